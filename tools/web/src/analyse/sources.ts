import * as t from "io-ts";
import { useEffect, useState } from "preact/hooks";
import { digestOf } from "./digest.ts";
import { shelf } from "./shelf.ts";

const MOST_KEPT_CHARACTERS = 15_000_000;

const Source = t.intersection([t.type({ text: t.string }), t.partial({ name: t.string })]);
/** The boards of a file, or pasted ones, which have no name. */
export type Source = Readonly<t.TypeOf<typeof Source>>;

const stored = shelf<Source>("bidbox-files", Source.is, MOST_KEPT_CHARACTERS);
/** Those of this visit, which need no wait and no storage. */
const atHand = new Map<string, Source>();

/** Keeps a source, and gives its key: the address holds that and the open board alone. */
export const keep = (source: Source): string => {
  const key = digestOf(source);
  atHand.set(key, source);
  void stored.reserve(key, source.text.length);
  void stored.write(key, 0, source);
  return key;
};

const fetchKept = async (key: string): Promise<void> => {
  const [source] = await stored.read(key, 1);
  if (source) atHand.set(key, source);
  if (source) await stored.reserve(key, source.text.length);
};

/** The source with this key, which after a reload has to come from the browser's storage. */
export const useSource = (key: string): { readonly source: Source | undefined; readonly isAwaited: boolean } => {
  const [sought, setSought] = useState<readonly string[]>([]);
  const source = atHand.get(key);
  const isAwaited = key !== "" && !source && !sought.includes(key);
  useEffect(() => {
    if (isAwaited) void fetchKept(key).then(() => setSought((earlier) => [...earlier, key]));
  }, [key]);
  return { source, isAwaited };
};
