import { type Auction, type Contract, type Deal, SEATS, STRAINS, seatName, strainSymbol } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import type { Spec } from "./address.ts";
import { contractName, signedScore } from "./contract-words.ts";
import { useEngine } from "./engine.ts";
import { Suited } from "./table.tsx";

interface Props {
  readonly spec: Spec;
  readonly deal: Deal;
  readonly auction: Auction;
}

const levelMade = (tricks = 0): string => (tricks > 6 ? String(tricks - 6) : "–");

/** A contract that either partner can play is named once: "4♥ by North or South". */
const parNames = (contracts: readonly Contract[]): readonly string[] =>
  contracts.flatMap((contract) => {
    const [first, ...others] = contracts.filter(
      ({ level, strain, risk }) => level === contract.level && strain === contract.strain && risk === contract.risk,
    );
    const declarers = others.map(({ declarer }) => seatName(declarer));
    return first === contract ? [[contractName(contract), ...declarers].join(" or ")] : [];
  });

/** The highest level that each declarer makes in each strain, and par. */
export const Makeable = ({ spec, deal, auction: { dealer, vulnerable } }: Props): JSX.Element => {
  const answer = useEngine("makeable", { spec }, { deal, dealer, vulnerable });
  if (!answer) return <p class="aside">Solving the deal…</p>;
  if (isLeft(answer)) return <p>{answer.left.message}</p>;
  const { tricks, par } = answer.right;
  const contracts = parNames(par.contracts);
  const score = `${signedScore(par.score)} for North–South`;
  return (
    <>
      <table class="makeable">
        <caption>Makeable contracts, double dummy</caption>
        <tbody>
          <tr>
            <th scope="col">By</th>
            {STRAINS.map((strain) => (
              <th scope="col">
                <Suited text={strainSymbol(strain)} />
              </th>
            ))}
          </tr>
          {SEATS.map((seat, row) => (
            <tr>
              <th scope="row">{seatName(seat)}</th>
              {STRAINS.map((strain) => (
                <td>{levelMade(tricks[STRAINS.length * row + strain])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <Suited text={contracts.length > 0 ? `Par: ${contracts.join(", ")}; ${score}.` : "Par: passed out."} />
      </p>
    </>
  );
};
