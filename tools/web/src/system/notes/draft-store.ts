// A draft is written over at each keystroke, and is deleted once no system has it, nor could again by undoing.
import type { Result } from "@bidbox/core";
import { right } from "fp-ts/lib/Either.js";
import { delMany, promisifyRequest } from "idb-keyval";
import { store, storedNotes, type WrittenNotes } from "../../notes-store.ts";

/** Drafts that the browser would not store. They last as long as the tab. */
const unstored = new Map<string, WrittenNotes>();

export const newDraftKey = (): string => `draft-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

/** Says whether it was stored. */
export const keepDraft = async (key: string, notes: WrittenNotes): Promise<boolean> => {
  try {
    await store("readwrite", (records) => {
      records.put({ version: 1, notes }, key);
      // Without this, a reload straight after a keystroke would abandon the write.
      records.transaction.commit();
      return promisifyRequest(records.transaction);
    });
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, notes);
    return false;
  }
};

export const keptNotes = async (key: string): Promise<Result<WrittenNotes>> => {
  const notes = unstored.get(key);
  return notes === undefined ? storedNotes(key) : right(notes);
};

export const forgetDrafts = (keys: readonly string[]): void => {
  if (keys.length > 0) delMany([...keys], store).catch(() => undefined);
};
