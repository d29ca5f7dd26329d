import * as b from "@bidbox/core";

const { invite, game, slamTry } = b.notrumpSteps;

const oneNotrump = b.callThat(["1N"], ({ terms: { notrumpBase: base } }) => base?.level === 1 && base.conventions);
const majorsFree = ({ situation }: b.At) => !b.enemySuits(situation).some(b.isMajor);
/** With five-five, a hand going to game starts with spades, so that it can show hearts cheaply next. */
const spadesFirst = (at: b.At) =>
  b.or(b.longerThan(b.Spades, b.Hearts), b.and(b.asLongAs(b.Spades, b.Hearts), b.hcp(invite()(at) || 0)));
const STAYMAN = "Stayman: asks for a four-card major";

export const table = b.table`
  ${oneNotrump}-(2C!)-
  #EACH ${majorsFree}, ART, F1, asks 'four-card-major', as slam ask, ${{ overrides: ["notrump-takeout-double"] }}
  D = [stayman] !${STAYMAN}: ${invite()}+ HCP, 4M, 0-4!h, 0-4!s
  D = [stayman] !${STAYMAN}: ${game()}+ HCP, 4M
  #EACH ${majorsFree}, ART, F1, ${{ overrides: ["stayman", "lebensohl", "rubensohl"] }}
  2H = [transfer] !A transfer to spades: 5+!s, ${spadesFirst}, asks 'transfer' in !s
  2D = [transfer] !A transfer to hearts: 5+!h, asks 'transfer' in !h
  #EACH ${majorsFree}, 0-3!h, 0-3!s, ${{ overrides: ["lebensohl"] }}
  3N = [3nt] Enough for game: ${game()}-${slamTry(-1)} HCP, S/O
  2N = [invite] Asks partner to bid 3NT with a maximum: ${invite()}-${game(-1)} HCP, INV
`;
