// Sends each file that arrives to its reader. A system or a card never replaces a system: it is added beside the others.
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { textOf } from "@bidbox/text";
import { isLeft } from "fp-ts/lib/Either.js";
import { useRef, useState } from "preact/hooks";
import { type Arrival, useDrop } from "../../arriving.ts";
import { fieldsOf } from "../../choice.ts";
import type { Editor } from "../editor.ts";
import { type Loaded, readSystemFile } from "./system-file.ts";

const MOST_BYTES = 8_000_000;
const MOST_FILES = 500;

/** The texts of some files of notes, by path. */
export type Texts = ReadonlyMap<string, string>;

export interface FileDesk {
  readonly isOver: boolean;
  readonly said: readonly string[];
  readonly say: (lines: readonly string[]) => void;
  readonly load: (arrivals: readonly Arrival[]) => void;
  /** Notes that have arrived, until their panel takes them. */
  readonly notes: Texts | undefined;
  readonly onNotesTaken: () => void;
}

const read = async ({ file }: Arrival): Promise<string> => textOf(new Uint8Array(await file.arrayBuffer()));

const isSystem = ({ path }: Arrival): boolean => /^[^/]*\.(jsonc?|bbsa)(\.txt)?$/i.test(path);
const isNotes = (arrival: Arrival): boolean => !isSystem(arrival) && /\.(bml|txt)$/i.test(arrival.path);

const systemIn = async (arrival: Arrival): Promise<Result<Loaded>> => {
  const [text, stem] = [await read(arrival), arrival.path.replace(/\.\w+(\.txt)?$/i, "")];
  return /\.bbsa(\.txt)?$/i.test(arrival.path)
    ? (await import("./bba-card.ts")).readBbaCard(text, stem)
    : readSystemFile(text);
};

export const useFiles = (editor: Editor): FileDesk => {
  const latest = useRef(editor);
  latest.current = editor;
  const [said, say] = useState<readonly string[]>([]);
  const [notes, setNotes] = useState<Texts>();

  const addSystem = async (arrival: Arrival): Promise<readonly string[]> => {
    const loaded = await systemIn(arrival).catch(() => failure("bad-file", "It could not be read."));
    if (isLeft(loaded)) return [`${arrival.path} was not loaded. ${loaded.left.message}`];
    const { spec, aside, remarks = [] } = loaded.right;
    const name = spec.name || arrival.path.replace(/\.[^.]*$/, "");
    const { address } = latest.current.systems.add(`Loaded ${arrival.path}`, { address: fieldsOf({ ...spec, name }) });
    return [`Loaded ${arrival.path}${aside ? `, ${aside}` : ""}. It is saved as “${address.name}”.`, ...remarks];
  };
  const sortOut = async (arrivals: readonly Arrival[]): Promise<readonly string[]> => {
    const [systems, texts] = [arrivals.filter(isSystem), arrivals.filter(isNotes)];
    const wanted = [...systems, ...texts];
    if (wanted.length === 0)
      return ["Nothing was loaded. Choose a system (.json), a BBA card (.bbsa) or notes (.bml)."];
    if (wanted.length > MOST_FILES || wanted.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES)
      return [`Nothing was loaded. The limit is ${MOST_BYTES / 1e6} MB, and ${MOST_FILES} files.`];
    const lines = (await Promise.all(systems.map(addSystem))).flat();
    if (texts.length > 0)
      setNotes(new Map(await Promise.all(texts.map(async (each) => [each.path, await read(each)] as const))));
    const strays = arrivals.filter((each) => !wanted.includes(each) && !each.path.includes("/"));
    return [...lines, ...strays.map(({ path }) => `${path} was not loaded. It is not a .json, .bbsa or .bml file.`)];
  };
  const take = (arrivals: Promise<readonly Arrival[]>): void =>
    void arrivals.then(sortOut).then(say, () => say(["The files could not be read."]));
  return {
    isOver: useDrop(take),
    said,
    say,
    load: (arrivals) => take(Promise.resolve(arrivals)),
    notes,
    onNotesTaken: () => setNotes(undefined),
  };
};
