import type { JSX } from "preact";

interface Props {
  /** The boards' places, as they are listed. */
  readonly places: readonly number[];
  readonly open: number;
  readonly onOpen: (place: number) => void;
}

/** Previous and next. At either end a button keeps the focus, and does nothing. */
export const BoardSteps = ({ places, open, onOpen }: Props): JSX.Element => {
  const at = places.indexOf(open);
  const step = (label: string, place: number | undefined): JSX.Element => (
    <button type="button" aria-disabled={place === undefined} onClick={() => place === undefined || onOpen(place)}>
      {label}
    </button>
  );
  return (
    <div class="controls board-steps">
      {step("Previous board", places[at - 1])}
      {step("Next board", places[at + 1])}
      <span role="status">
        {at + 1} of {places.length}
      </span>
    </div>
  );
};
