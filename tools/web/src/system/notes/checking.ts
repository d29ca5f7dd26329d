// Runs in the worker, so that long notes do not hold up typing.
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { readNotes } from "@bidbox/formats";
import { type NotesSurvey, surveyNotes } from "@bidbox/kit";
import type { System } from "@bidbox/router";
import { flatMap, map } from "fp-ts/lib/Either.js";
import type { Spec } from "../../address.ts";
import { laidOver } from "../../notes-laying.ts";
import type { WrittenNotes } from "../../notes-store.ts";
import { type Draft, draftOf, fileFor, writtenOf } from "./draft.ts";

export interface Checked {
  /** The notes, with each file under the path by which it is included. */
  readonly notes: WrittenNotes;
  readonly survey: NotesSurvey;
}

const withPaths = (draft: Draft): Result<Draft> => {
  const { main, texts } = draft;
  const paths = new Map([[main, main]]);
  const files = (path: string): string | undefined | Result<string> => {
    const file = fileFor(texts, path);
    if (file === undefined) return undefined;
    const taken = paths.get(file) ?? path;
    if (taken !== path) return failure("bad-file", `${taken} has the same name, so load their whole folder`);
    paths.set(file, path);
    return texts.get(file);
  };
  return map(() => ({ ...draft, texts: new Map([...texts].map(([file, text]) => [paths.get(file) ?? file, text])) }))(
    readNotes(texts.get(main) ?? "", { file: main, files }),
  );
};

export const checkNotes = (base: System, spec: Spec, written: WrittenNotes): Result<Checked> =>
  flatMap(map(writtenOf)(withPaths(draftOf(written))), (notes) =>
    map((survey: NotesSurvey) => ({ notes, survey }))(flatMap(laidOver(base, spec, notes), surveyNotes)),
  );
