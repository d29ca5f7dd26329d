// Each change is made to the record as it stands at that moment, so tabs never write over one another.
import { isRight, tryCatch } from "fp-ts/lib/Either.js";
import { forgetDrafts } from "../notes/draft-store.ts";
import { KEY, type Reading, readRecord, type Shelf, VERSION } from "./record.ts";
import { draftsIn } from "./steps.ts";

export type Change = (shelf: Shelf) => Shelf;

const DAMAGED = `${KEY}.damaged`;
const UNTIL_CLOSED = "Changes last only until you reload or close this tab, so save to a file.";
const TROUBLES = {
  newer: `Your systems were saved by a newer bidbox, and are left untouched. ${UNTIL_CLOSED}`,
  damaged: "The record of your systems is damaged. Those that could be read are here, and a copy of it will be kept.",
  refused: `Not saved: this browser's storage is full or switched off. ${UNTIL_CLOSED}`,
};

/** Changes that could not be written. They are tried again with the next one. */
let pending: readonly Change[] = [];

const withPending = ({ shelf }: Reading): Shelf => pending.reduce((sofar, change) => change(sofar), shelf);

/** The systems, and what the user should know about their safety. */
export const shelfNow = (): { readonly shelf: Shelf; readonly trouble: string | undefined } => {
  const reading = readRecord();
  const state = reading.state !== "newer" && pending.length > 0 ? "refused" : reading.state;
  return { shelf: withPending(reading), trouble: state === "sound" ? undefined : TROUBLES[state] };
};

const write = ({ state, text }: Reading, { systems, current, past, future }: Shelf): void => {
  if (state === "damaged") {
    const earlier = localStorage.getItem(DAMAGED) ?? "";
    if (!earlier.includes(text)) localStorage.setItem(DAMAGED, `${earlier}${text}\n`);
  }
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, systems, current, past, future }));
};

export const changeShelf = (change: Change): Shelf => {
  const reading = readRecord();
  pending = [...pending, change];
  const shelf = withPending(reading);
  if (reading.state !== "newer" && isRight(tryCatch(() => write(reading, shelf), String))) {
    pending = [];
    const wanted = draftsIn(shelf);
    forgetDrafts(draftsIn(reading.shelf).filter((key) => !wanted.includes(key)));
  }
  return shelf;
};
