import {
  type Auction,
  type Contract,
  contractOf,
  type Deal,
  type Hand,
  type Seat,
  SUITS_DOWN,
  seatAfter,
  strainName,
  strainSymbol,
} from "@bidbox/core";
import type { Card } from "@bidbox/solver";
import { isLeft } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Spec } from "../address.ts";
import { contractName } from "../contract-words.ts";
import { useEngine } from "../engine.ts";
import { Suited } from "../table.tsx";
import { RankingSoFar, verdictSoFar } from "./ranking.tsx";
import { useRanking } from "./use-ranking.ts";
import { cardName, costOnDeal, rankName } from "./words.ts";

const RANKS_DOWN = Array.from({ length: 13 }, (_, place) => 12 - place);

const suitsOf = ({ holdings }: Hand): readonly (readonly Card[])[] =>
  SUITS_DOWN.map((suit) => RANKS_DOWN.filter((rank) => holdings[suit] & (1 << rank)).map((rank) => ({ suit, rank })));

interface ChoiceProps {
  readonly hand: Hand;
  readonly contract: Contract;
  readonly onLead: (card: Card) => void;
}

/** Radio buttons: one tab stop with arrow keys, and a slip of the finger leads nothing. */
const CardChoice = ({ hand, contract, onLead }: ChoiceProps): JSX.Element => {
  const [chosen, setChosen] = useState<Card>();
  const name = useId();
  const lead = (event: Event): void => {
    event.preventDefault();
    if (chosen) onLead(chosen);
  };
  return (
    <form onSubmit={lead}>
      <fieldset>
        <legend>
          <Suited text={`What do you lead against ${contractName(contract)}?`} />
        </legend>
        {suitsOf(hand).map((cards) => (
          <div class="lead-suit">
            {cards.map((card) => (
              <label>
                <input
                  type="radio"
                  name={name}
                  required
                  aria-label={`${rankName(card)} of ${strainName(card.suit)}`}
                  onChange={() => setChosen(card)}
                />
                <span aria-hidden="true">
                  <Suited text={strainSymbol(card.suit)} />
                  {rankName(card)}
                </span>
              </label>
            ))}
          </div>
        ))}
      </fieldset>
      <button type="submit">
        <Suited text={chosen ? `Lead ${cardName(chosen)}` : "Lead"} />
      </button>
    </form>
  );
};

export interface LeadQuestionProps {
  readonly spec: Spec;
  readonly deal: Deal;
  /** A finished auction. */
  readonly auction: Auction;
  readonly seat: Seat;
  readonly onAnswered?: ((card: Card) => void) | undefined;
}

/** Layouts are solved while the player thinks. */
const Asked = ({ spec, deal, auction, seat, onAnswered, contract }: LeadQuestionProps & { contract: Contract }) => {
  const [led, setLed] = useState<Card>();
  const progress = useRanking({ spec }, deal[seat], auction);
  const values = useEngine("leadsOnDeal", { spec }, led && { deal, contract });
  const heading = useRef<HTMLParagraphElement>(null);
  // The button that was pressed has gone, and would drop the focus.
  useLayoutEffect(() => heading.current?.focus(), [led]);
  const lead = (card: Card): void => {
    setLed(card);
    onAnswered?.(card);
  };
  const onDeal = (card: Card): string => {
    if (!values) return "";
    return isLeft(values) ? values.left.message : costOnDeal(values.right, contract, auction, card);
  };
  return (
    <section class="leads" aria-label="Opening lead">
      {led ? (
        <p class="lead-made" tabIndex={-1} ref={heading}>
          <Suited text={`You lead ${cardName(led)} against ${contractName(contract)}.`} />
        </p>
      ) : (
        <CardChoice hand={deal[seat]} contract={contract} onLead={lead} />
      )}
      <p role="status">{led && <Suited text={verdictSoFar(progress, led)} />}</p>
      <p role="status">{led && <Suited text={onDeal(led)} />}</p>
      {led && <RankingSoFar progress={progress} led={led} />}
    </section>
  );
};

export const Question = (props: LeadQuestionProps): JSX.Element | null => {
  const { spec, deal, auction, seat } = props;
  const contract = toUndefined(contractOf(auction));
  if (!contract || seatAfter(contract.declarer, 1) !== seat) return null;
  return <Asked key={JSON.stringify([spec, deal, auction])} {...props} contract={contract} />;
};
