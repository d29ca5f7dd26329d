// How a system's conventions bear on one another, in words for their switches.
import { type Call, type Convention, displayCall } from "@bidbox/core";
import { locator, type System } from "@bidbox/router";
import { takingPart } from "@bidbox/router/internal";
import { isNone } from "fp-ts/lib/Option.js";
import { inWords, nameOf } from "../specs.ts";

export const conventionsIn = (plugins: System["plugins"]): readonly Convention[] =>
  plugins.filter((plugin): plugin is Convention => "notes" in plugin);

interface Takeover {
  readonly from: string;
  readonly by: string;
  readonly call: Call;
  readonly leadUp: readonly Call[];
}

/** The first place, among each convention's own lead-ups, where it takes a call for which another has a rule. */
const takeoversIn = (system: System, active: readonly Convention[]): readonly Takeover[] => {
  const locate = locator(system);
  // Natural bidding has the most lead-ups, and overrides nothing.
  const all = active
    .filter(({ tier }) => tier === "convention")
    .flatMap(({ id: by, constraints, read }) =>
      [...new Set(constraints(locate).map(({ leadUp }) => leadUp))].flatMap((leadUp) => {
        const situation = locate(leadUp);
        if (isNone(situation)) return [];
        return read(situation.value).flatMap(({ call, terms }) =>
          active
            .filter((other) => terms.overrides?.includes(other.id))
            .filter((other) => other.read(situation.value).some((rule) => rule.call === call))
            .map(({ id: from }) => ({ from, by, call, leadUp })),
        );
      }),
    );
  return all.filter((each) => each === all.find(({ from, by }) => from === each.from && by === each.by));
};

/** For a convention's id, what it takes over, gives way to or stands aside for. */
export const remarksOn = (system: System): ((id: string) => readonly string[]) => {
  const active = conventionsIn(takingPart(system.plugins));
  const takeovers = takeoversIn(system, active);
  return (id) => {
    const needs = system.plugins.find((plugin) => plugin.id === id)?.needs ?? [];
    const unmet = needs.filter((needed) => !active.some((plugin) => plugin.id === needed));
    const takers = takeovers.filter(({ from }) => from === id).map(({ by }) => nameOf(by));
    return [
      ...(unmet.length > 0 ? [`Stands aside without ${inWords(unmet.map(nameOf))}.`] : []),
      ...takeovers
        .filter(({ by }) => by === id)
        .map(
          ({ from, call, leadUp }) =>
            `Takes over from ${nameOf(from)}, as with ${displayCall(call)}${leadUp.length > 0 ? ` after ${leadUp.map(displayCall).join(" ")}` : ""}.`,
        ),
      ...(takers.length > 0 ? [`Gives way to ${inWords(takers)}.`] : []),
    ];
  };
};
