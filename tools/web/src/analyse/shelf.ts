import { createStore, delMany, getMany, keys, set, update } from "idb-keyval";
import * as t from "io-ts";

const VERSION = 1;
const MOST_GROUPS = 50;
const INDEX = "index";
/** The groups that are kept, the latest used first. */
const Index = t.type({ version: t.literal(VERSION), groups: t.array(t.type({ name: t.string, size: t.number })) });
type Groups = t.TypeOf<typeof Index>["groups"];

/** Numbered items in named groups. All can be had again, so a browser that refuses to store them only keeps nothing. */
export interface Shelf<A> {
  /** Makes room for a group by dropping those longest unused. */
  readonly reserve: (name: string, size: number) => Promise<void>;
  /** A group's first items, with a gap for each that is missing, damaged or of another version. */
  readonly read: (name: string, count: number) => Promise<readonly (A | undefined)[]>;
  readonly write: (name: string, place: number, item: A) => Promise<void>;
}

const within = (room: number, [first, ...rest]: Groups): Groups =>
  first && first.size <= room ? [first, ...within(room - first.size, rest)] : [];

const orElse = async <A>(fallback: A, use: () => Promise<A>): Promise<A> => {
  try {
    return await use();
  } catch {
    return fallback;
  }
};

/** A database of the browser's, whose groups' sizes never add up to more than `room`. */
export const shelf = <A>(database: string, isItem: (stored: unknown) => stored is A, room: number): Shelf<A> => {
  const store = createStore(database, "items");
  const Kept = t.type({ version: t.literal(VERSION), item: t.unknown });
  const reserve = async (name: string, size: number): Promise<void> => {
    let groups: Groups = [];
    await update<unknown>(
      INDEX,
      (index) => {
        const others = Index.is(index) ? index.groups.filter((group) => group.name !== name) : [];
        groups = within(room, [{ name, size }, ...others].slice(0, MOST_GROUPS));
        return Index.encode({ version: VERSION, groups });
      },
      store,
    );
    const isDropped = (key: IDBValidKey): boolean =>
      Array.isArray(key) && groups.every((group) => group.name !== key[0]);
    await delMany((await keys(store)).filter(isDropped), store);
  };
  const read = async (name: string, count: number): Promise<readonly (A | undefined)[]> => {
    const places = Array.from({ length: count }, (_, place) => [name, place]);
    const stored = await getMany<unknown>(places, store);
    return stored.map((kept) => (Kept.is(kept) && isItem(kept.item) ? kept.item : undefined));
  };
  return {
    reserve: (name, size) => orElse(undefined, () => reserve(name, size)),
    read: (name, count) => orElse([], () => read(name, count)),
    write: (name, place, item) => orElse(undefined, () => set([name, place], { version: VERSION, item }, store)),
  };
};
