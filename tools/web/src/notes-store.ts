// Notes are kept under a key made from their text, so a link works in every browser that has loaded the same notes.
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { StoredNotes } from "@bidbox/systems/internal";
import { right } from "fp-ts/lib/Either.js";
import { createStore, get, set } from "idb-keyval";
import * as t from "io-ts";

/** Notes as a system file holds them. */
export type WrittenNotes = t.TypeOf<typeof StoredNotes>;

const Kept = t.type({ version: t.literal(1), notes: StoredNotes });
export const store = createStore("bidbox", "notes");

const MISSING =
  "This system has a partnership's notes, and they are not in this browser. Load its system file under System.";

/** FNV-1a, since a page served over plain HTTP has no `crypto.subtle`. */
const keyOf = (notes: WrittenNotes): string =>
  new TextEncoder()
    .encode(JSON.stringify(notes))
    .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n)
    .toString(36);

/** Gives the key under which the notes are now kept. */
export const storeNotes = async (notes: WrittenNotes): Promise<Result<string>> => {
  const key = keyOf(notes);
  try {
    await set(key, Kept.encode({ version: 1, notes }), store);
    return right(key);
  } catch {
    return failure("bad-file", "This browser cannot keep its notes: storage is full or switched off.");
  }
};

export const storedNotes = async (key: string): Promise<Result<WrittenNotes>> => {
  try {
    const kept = await get<unknown>(key, store);
    return Kept.is(kept) ? right(kept.notes) : failure("bad-system", MISSING);
  } catch {
    return failure("bad-system", "This system has a partnership's notes, and this browser's storage cannot be read.");
  }
};
