// From the system that an address asks for to the nearest one that can be played, with what was wrong in words.
import type { BidboxError } from "@bidbox/core";
import { quote } from "@bidbox/core/internal";
import { presetNames } from "@bidbox/systems";
import { buildFromCatalogue, restated, STANDARD } from "@bidbox/systems/internal";
import { isLeft, isRight, tryCatch } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { listIn, type Spec } from "../address.ts";
import { type Choice, fieldsOf, NO_PRESET } from "../choice.ts";
import type { SystemFields } from "./shelf/record.ts";
import { displacesOpenings, idsIn, inWords, lackedBy, nameOf, playing, pluginOf, switchOf } from "./specs.ts";

const MOST_NAMED = 3;

const Options = t.record(t.string, t.UnknownRecord);

const supported = (ids: readonly string[]): readonly string[] => {
  const met = ids.filter((id) => lackedBy(id, ids).length === 0);
  return met.length === ids.length ? ids : supported(met);
};

const unknown = (what: string, names: readonly string[]): readonly string[] =>
  names.length === 0
    ? []
    : [
        `There is no ${what} ${names.slice(0, MOST_NAMED).map(quote).join(" or ")}${names.length > MOST_NAMED ? ", among others" : ""}.`,
      ];

/** What is asked for, less the parts that mean nothing. */
const read = (fields: SystemFields): { readonly asked: Spec; readonly ignored: readonly string[] } => {
  const [on, off] = [listIn(fields.on.toLowerCase()), listIn(fields.off.toLowerCase())];
  const isEmpty = fields.system === NO_PRESET && (on.some(pluginOf) || fields.notes !== "");
  const isKnown = isEmpty || presetNames.includes(fields.system.toLowerCase());
  const base = {
    name: fields.name || undefined,
    notes: fields.notes || undefined,
    extends: isEmpty ? undefined : isKnown ? fields.system.toLowerCase() : STANDARD,
  };
  const json = tryCatch((): unknown => JSON.parse(fields.options || "{}"), String);
  const table = isRight(json) && Options.is(json.right) ? json.right : undefined;
  const given = Object.entries(table ?? {}).map(([id, values]) => [id.toLowerCase(), values] as const);
  const kept = idsIn({ ...base, without: off });
  const barred = on.filter((id) => displacesOpenings(id, kept));
  const changes = { with: on.filter((id) => switchOf(id) && !barred.includes(id)), without: off };
  const configured = given.map(([id]) => id);
  const ids = idsIn({ ...base, ...restated(base.extends ?? NO_PRESET, changes, configured) });
  // The options of a convention that is not played lie idle, as they may after a change of preset.
  const sound = given.filter(([id, values]) => {
    const plugin = switchOf(id);
    return plugin && isRight<unknown>(plugin.configure(values));
  });
  return {
    asked: playing({ ...base, options: Object.fromEntries(sound) }, ids),
    ignored: [
      ...(isKnown ? [] : [`There is no system ${quote(fields.system)}, so this is ${STANDARD}.`]),
      ...unknown(
        "convention",
        [...on, ...off].filter((id) => !switchOf(id)),
      ),
      ...(barred.length > 0 ? [`${inWords(barred.map(nameOf))} cannot be played with these opening bids.`] : []),
      ...(table ? [] : ["The options could not be read."]),
      ...given
        .filter((entry) => !sound.includes(entry))
        .slice(0, MOST_NAMED)
        .map(([id]) => `The options given for ${nameOf(id)} cannot be used.`),
    ],
  };
};

const clashIn = ({ code, message }: BidboxError): { readonly reason: string; readonly clashing: readonly string[] } => {
  const [, one = "", other = "", call] = /^([\w-]+)\/.* and ([\w-]+)\/.* both claim (.*?);/.exec(message) ?? [];
  return code === "conflict" && call
    ? { reason: `${nameOf(one)} and ${nameOf(other)} both use ${call}.`, clashing: [one, other] }
    : { reason: "These choices do not work together.", clashing: [] };
};

/** The choice without its notes, which `useChoice` fetches. */
export const choiceOf = (fields: SystemFields): Choice => {
  const { asked, ignored } = read(fields);
  const ids = idsIn(asked);
  const kept = supported(ids);
  const stranded = ids.filter((id) => !kept.includes(id));
  const wants = ids
    .filter((id) => lackedBy(id, ids).length > 0)
    .map((id) => `${nameOf(id)} needs ${inWords(lackedBy(id, ids).map(nameOf))}.`)
    .join(" ");
  const spec = playing(asked, kept);
  const built = buildFromCatalogue({ ...spec, notes: undefined });
  // Dropping a part of the natural bidding would leave hands with no call.
  if (isRight(built) && stranded.every((id) => pluginOf(id)?.tier === "convention")) {
    const fault = wants && `${wants} For now, the system is played without ${inWords(stranded.map(nameOf))}.`;
    return { asked, spec, system: built.right, base: built.right, ignored, stranded, ...(fault && { fault }) };
  }
  const plain = choiceOf(fieldsOf({ extends: asked.extends ?? STANDARD }));
  const { reason, clashing } = isLeft(built) ? clashIn(built.left) : { reason: wants, clashing: [] };
  return {
    ...plain,
    spec: { ...plain.spec, notes: asked.notes },
    asked,
    ignored,
    clashing,
    fault: `${reason} For now, plain ${plain.system.name} is played${asked.notes ? " under your notes" : ""}.`,
  };
};
