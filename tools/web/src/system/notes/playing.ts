import { rowsNotPlayed } from "@bidbox/systems/internal";
import { flatMap, isLeft } from "fp-ts/lib/Either.js";
import type { Choice } from "../../choice.ts";
import { laidOver } from "../../notes-laying.ts";
import { storedNotes } from "../../notes-store.ts";

export const withStoredNotes = async (choice: Choice, key: string): Promise<Choice> => {
  const system = flatMap(await storedNotes(key), (notes) => laidOver(choice.base, choice.spec, notes));
  return isLeft(system)
    ? { ...choice, lack: system.left.message }
    : { ...choice, system: system.right, unplayed: rowsNotPlayed(system.right).length };
};
