import * as b from "@bidbox/core";
import { type At, atLevel, table, turnWhen } from "@bidbox/core";

/** They have outbid a suit that partner came in with after passing over their opening, and advancer has not acted. */
const outbidLateEntry = turnWhen([], ({ role, me, partner, opening, ourContract, risk }) => {
  if (role !== "advancer" || !opening || ourContract || risk !== "" || me.actions.length > 0) return false;
  const [entry, another] = partner.actions;
  if (!entry || another || entry.turn - opening.turn <= 3 || entry.terms.artificial || entry.terms.kind) return false;
  const x = b.suitOf(entry.call);
  return x !== undefined && { x };
});

const toCompete = ({ call }: At) => (b.levelOf(call) === 2 ? 7 : 9);
const noGame = ({ situation, x }: At) => b.or(b.hcp(0, 12), b.not(b.gameValues(situation, x)));

/** Partner has bid our points already, so it takes a fourth trump to push them again. */
export const lateRaise = table`
  ${outbidLateEntry}-
    cheapest x = [late-raise] A competitive raise: ${atLevel(2, 3)}, 3+x, 5+ dummy points in x, raise;
        when 4+x, ${toCompete}+ dummy points in x, ${noGame}
`;
