// The default system without the catalogue, so that a program can start with this and load the rest when asked.

import { convention as advances } from "@bidbox/advances";
import { convention as blackwood } from "@bidbox/blackwood";
import { convention as cappelletti } from "@bidbox/cappelletti";
import { convention as controlBids } from "@bidbox/control-bids";
import { convention as experience } from "@bidbox/experience";
import { convention as fourthSuitForcing } from "@bidbox/fourth-suit-forcing";
import { convention as gerber } from "@bidbox/gerber";
import { convention as grandSlamForce } from "@bidbox/grand-slam-force";
import { convention as jacoby } from "@bidbox/jacoby";
import { convention as jacoby2nt } from "@bidbox/jacoby-2nt";
import { convention as jordan2nt } from "@bidbox/jordan-2nt";
import { convention as judgement } from "@bidbox/judgement";
import { convention as michaels } from "@bidbox/michaels";
import { convention as minorBust } from "@bidbox/minor-bust";
import { convention as negativeDouble } from "@bidbox/negative-double";
import { convention as openerRebids } from "@bidbox/opener-rebids";
import { convention as openings } from "@bidbox/openings";
import { convention as overcalls } from "@bidbox/overcalls";
import { convention as preempts } from "@bidbox/preempts";
import { convention as responderRebids } from "@bidbox/responder-rebids";
import { convention as responses } from "@bidbox/responses";
import { convention as responsiveDouble } from "@bidbox/responsive-double";
import type { System } from "@bidbox/router";
import { assemble } from "@bidbox/router/internal";
import { convention as splinter } from "@bidbox/splinter";
import { convention as stayman } from "@bidbox/stayman";
import { convention as strongTwoClubs } from "@bidbox/strong-two-clubs";
import { convention as takeoutDouble } from "@bidbox/takeout-double";
import { convention as unusualNotrump } from "@bidbox/unusual-notrump";

export const STANDARD = "sayc";

/** The same as `preset(STANDARD)`. */
export const standardSystem = (): System =>
  assemble(STANDARD, [
    openings,
    responses,
    openerRebids,
    responderRebids,
    overcalls,
    advances,
    judgement,
    experience,
    stayman,
    jacoby,
    blackwood,
    preempts,
    strongTwoClubs,
    takeoutDouble,
    negativeDouble,
    responsiveDouble,
    michaels,
    unusualNotrump,
    splinter,
    controlBids,
    fourthSuitForcing,
    jacoby2nt,
    gerber,
    minorBust,
    jordan2nt,
    grandSlamForce,
    cappelletti,
  ]);
