import { convention as acolTwos } from "@bidbox/acol-twos";
import { convention as advancer2nt } from "@bidbox/advancer-2nt";
import { convention as advances } from "@bidbox/advances";
import { convention as askingBids } from "@bidbox/asking-bids";
import { convention as benjamin } from "@bidbox/benjamin";
import { convention as bergen } from "@bidbox/bergen";
import { convention as blackwood } from "@bidbox/blackwood";
import { convention as bromad } from "@bidbox/bromad";
import { convention as cappelletti } from "@bidbox/cappelletti";
import { convention as checkback } from "@bidbox/checkback";
import { convention as competitiveJumpShifts } from "@bidbox/competitive-jump-shifts";
import { convention as controlBids } from "@bidbox/control-bids";
import type { Convention } from "@bidbox/core";
import { convention as cuebidRaise } from "@bidbox/cuebid-raise";
import { convention as dont } from "@bidbox/dont";
import { convention as drury } from "@bidbox/drury";
import { convention as exclusion } from "@bidbox/exclusion";
import { convention as fitJumps } from "@bidbox/fit-jumps";
import { convention as flannery } from "@bidbox/flannery";
import { convention as forcingNotrump } from "@bidbox/forcing-notrump";
import { convention as fourthSuitForcing } from "@bidbox/fourth-suit-forcing";
import { convention as gambling3nt } from "@bidbox/gambling-3nt";
import { convention as gameForcingTwoOverOne } from "@bidbox/game-forcing-two-over-one";
import { convention as gazzilli } from "@bidbox/gazzilli";
import { convention as gerber } from "@bidbox/gerber";
import { convention as ghestem } from "@bidbox/ghestem";
import { convention as grandSlamForce } from "@bidbox/grand-slam-force";
import { convention as impossible2s } from "@bidbox/impossible-2s";
import { convention as invertedMinors } from "@bidbox/inverted-minors";
import { convention as invitationalJumpShifts } from "@bidbox/invitational-jump-shifts";
import { convention as jacoby } from "@bidbox/jacoby";
import { convention as jacoby2nt } from "@bidbox/jacoby-2nt";
import { convention as jordan2nt } from "@bidbox/jordan-2nt";
import { convention as judgement } from "@bidbox/judgement";
import { convention as jumpCuebid } from "@bidbox/jump-cuebid";
import { convention as kickback } from "@bidbox/kickback";
import { convention as kokish } from "@bidbox/kokish";
import { convention as landy } from "@bidbox/landy";
import { convention as leapingMichaels } from "@bidbox/leaping-michaels";
import { convention as lebensohl } from "@bidbox/lebensohl";
import { convention as lebensohlReverse } from "@bidbox/lebensohl-reverse";
import { convention as lebensohlWeakTwos } from "@bidbox/lebensohl-weak-twos";
import { convention as limitedOpenings } from "@bidbox/limited-openings";
import { convention as maximalDouble } from "@bidbox/maximal-double";
import { convention as michaels } from "@bidbox/michaels";
import { convention as miniSplinter } from "@bidbox/mini-splinter";
import { convention as minorBust } from "@bidbox/minor-bust";
import { convention as minorSuitStayman } from "@bidbox/minor-suit-stayman";
import { convention as minorTransfers } from "@bidbox/minor-transfers";
import { convention as minorwood } from "@bidbox/minorwood";
import { convention as mixedRaise } from "@bidbox/mixed-raise";
import { convention as muiderberg } from "@bidbox/muiderberg";
import { convention as multi } from "@bidbox/multi";
import { convention as multiDefence } from "@bidbox/multi-defence";
import { convention as multiLandy } from "@bidbox/multi-landy";
import { convention as namyats } from "@bidbox/namyats";
import { convention as naturalTwoClubs } from "@bidbox/natural-two-clubs";
import { convention as negativeDouble } from "@bidbox/negative-double";
import { convention as newMinorForcing } from "@bidbox/new-minor-forcing";
import { convention as notrumpEscape } from "@bidbox/notrump-escape";
import { convention as notrumpSplinters } from "@bidbox/notrump-splinters";
import { convention as notrumpTakeoutDouble } from "@bidbox/notrump-takeout-double";
import { convention as ogust } from "@bidbox/ogust";
import { convention as openerRebids } from "@bidbox/opener-rebids";
import { convention as openings } from "@bidbox/openings";
import { convention as overcalls } from "@bidbox/overcalls";
import { convention as pickASlam } from "@bidbox/pick-a-slam";
import { convention as preempts } from "@bidbox/preempts";
import { convention as puppetStayman } from "@bidbox/puppet-stayman";
import { convention as raptor } from "@bidbox/raptor";
import { convention as responderRebids } from "@bidbox/responder-rebids";
import { convention as responses } from "@bidbox/responses";
import { convention as responsiveDouble } from "@bidbox/responsive-double";
import { convention as romanKeyCard } from "@bidbox/roman-key-card";
import { convention as rubensohl } from "@bidbox/rubensohl";
import { convention as secondNegative } from "@bidbox/second-negative";
import { convention as serious3nt } from "@bidbox/serious-3nt";
import { convention as smolen } from "@bidbox/smolen";
import { convention as snapdragonDouble } from "@bidbox/snapdragon-double";
import { convention as solowayJumpShifts } from "@bidbox/soloway-jump-shifts";
import { convention as splinter } from "@bidbox/splinter";
import { convention as standardEnglish } from "@bidbox/standard-english";
import { convention as stayman } from "@bidbox/stayman";
import { convention as strongClub } from "@bidbox/strong-club";
import { convention as strongTwoClubs } from "@bidbox/strong-two-clubs";
import { convention as supportDouble } from "@bidbox/support-double";
import { convention as systemsOn } from "@bidbox/systems-on";
import { convention as takeoutDouble } from "@bidbox/takeout-double";
import { convention as texas } from "@bidbox/texas";
import { convention as threeSuitedTwoDiamonds } from "@bidbox/three-suited-two-diamonds";
import { convention as twoHeartsBust } from "@bidbox/two-hearts-bust";
import { convention as twoSuitDouble } from "@bidbox/two-suit-double";
import { convention as twoWayGameTries } from "@bidbox/two-way-game-tries";
import { convention as twoWayNewMinor } from "@bidbox/two-way-new-minor";
import { convention as unusual1nt } from "@bidbox/unusual-1nt";
import { convention as unusualNotrump } from "@bidbox/unusual-notrump";
import { convention as unusualVsUnusual } from "@bidbox/unusual-vs-unusual";
import { convention as walsh } from "@bidbox/walsh";
import { convention as weakJumpShifts } from "@bidbox/weak-jump-shifts";

/** Every plugin that ships with bidbox and declares rules, with its default options. `experience` and the look-ahead declare none. */
export const catalogue: readonly Convention[] = Object.freeze([
  acolTwos,
  advancer2nt,
  advances,
  askingBids,
  benjamin,
  bergen,
  blackwood,
  bromad,
  cappelletti,
  checkback,
  competitiveJumpShifts,
  controlBids,
  cuebidRaise,
  dont,
  drury,
  exclusion,
  fitJumps,
  flannery,
  forcingNotrump,
  fourthSuitForcing,
  gambling3nt,
  gameForcingTwoOverOne,
  gazzilli,
  gerber,
  ghestem,
  grandSlamForce,
  impossible2s,
  invertedMinors,
  invitationalJumpShifts,
  jacoby,
  jacoby2nt,
  jordan2nt,
  judgement,
  jumpCuebid,
  kickback,
  kokish,
  landy,
  leapingMichaels,
  lebensohl,
  lebensohlReverse,
  lebensohlWeakTwos,
  limitedOpenings,
  maximalDouble,
  michaels,
  miniSplinter,
  minorBust,
  minorSuitStayman,
  minorTransfers,
  minorwood,
  mixedRaise,
  muiderberg,
  multi,
  multiDefence,
  multiLandy,
  namyats,
  naturalTwoClubs,
  negativeDouble,
  newMinorForcing,
  notrumpEscape,
  notrumpSplinters,
  notrumpTakeoutDouble,
  ogust,
  openerRebids,
  openings,
  overcalls,
  pickASlam,
  preempts,
  puppetStayman,
  raptor,
  responderRebids,
  responses,
  responsiveDouble,
  romanKeyCard,
  rubensohl,
  secondNegative,
  serious3nt,
  smolen,
  snapdragonDouble,
  solowayJumpShifts,
  splinter,
  standardEnglish,
  stayman,
  strongClub,
  strongTwoClubs,
  supportDouble,
  systemsOn,
  takeoutDouble,
  texas,
  threeSuitedTwoDiamonds,
  twoSuitDouble,
  twoHeartsBust,
  twoWayGameTries,
  twoWayNewMinor,
  unusual1nt,
  unusualNotrump,
  unusualVsUnusual,
  walsh,
  weakJumpShifts,
]);
