import {
  and,
  anyHand,
  balanced,
  type Constraint,
  hcp,
  length,
  option,
  or,
  parseSeat,
  type Result,
  type Seat,
  SUITS,
  type Suit,
  strainName,
  strainSymbol,
  unbalanced,
} from "@bidbox/core";
import { failure, quote, unknownName } from "@bidbox/core/internal";
import { flatMap, isLeft, map, right, traverseArray, traverseArrayWithIndex } from "fp-ts/lib/Either.js";
import * as t from "io-ts";

/** A teaching scenario, as in a bidding_scenarios.json file. */
export interface Scenario {
  readonly name: string;
  readonly level: string | undefined;
  readonly description: string | undefined;
  readonly seats: Readonly<Partial<Record<Seat, Constraint>>>;
  /** The conventions that seats must use. */
  readonly conventions: readonly { readonly seat: Seat; readonly name: string }[];
}

const VERSION = 1;

const Suits = t.union([t.array(t.string), t.string]);
const HAND_FIELDS = {
  hcp_range: option.range,
  is_balanced: option.flag,
  suit_length_req: t.union(
    [t.tuple([Suits, option.count, t.keyof({ any_of: null, all_of: null })]), t.tuple([Suits, option.count])],
    '[suits, minimum, "any_of" or "all_of"]',
  ),
};
const SETUP_FIELDS = {
  ...HAND_FIELDS,
  position: t.string,
  constraints: t.UnknownRecord,
  generate_for_convention: t.string,
};
const SCENARIO_FIELDS = { name: t.string, level: t.string, description: t.string, setup: t.UnknownArray };

const bad = (message: string): Result<never> => failure("bad-file", message);

/** Decodes an object whose fields are all optional. A null counts as absent; a stray field would be a silent loss. */
const fieldsOf = <Props extends t.Props>(
  props: Props,
  json: unknown,
  allowStray = false,
): Result<t.TypeOfPartialProps<Props>> => {
  if (!t.UnknownRecord.is(json)) return bad("expected an object");
  const given = Object.entries(json).filter(([, value]) => value !== null);
  for (const [name, value] of given) {
    const codec = Object.hasOwn(props, name) ? props[name] : undefined;
    if (!codec && !allowStray) return bad(unknownName("field", name, Object.keys(props)));
    if (codec && !codec.is(value)) return bad(`"${name}" must be ${codec.name}`);
  }
  return right(Object.fromEntries(given) as t.TypeOfPartialProps<Props>);
};

const parseSuit = (text: string): Result<Suit> => {
  const word = text.replaceAll("\uFE0F", "").trim().toLowerCase();
  const suit = SUITS.find(
    (each) =>
      word === strainSymbol(each) || word === "♧♢♡♤".charAt(each) || (word !== "" && strainName(each).startsWith(word)),
  );
  return suit === undefined ? bad(`${quote(text)} is not a suit`) : right(suit);
};

const handConstraint = (json: unknown): Result<Constraint> =>
  flatMap(fieldsOf(HAND_FIELDS, json), ({ hcp_range: range, is_balanced: isBalanced, suit_length_req: suitLength }) => {
    const [named = [], least = 0, mode = "any_of"] = suitLength ?? [];
    const words =
      typeof named !== "string"
        ? named
        : isLeft(parseSuit(named))
          ? Array.from(named.replaceAll(/[\s,]|\uFE0F/g, ""))
          : [named];
    return map((suits: readonly Suit[]) =>
      and(
        range ? hcp(...range) : anyHand,
        isBalanced === undefined ? anyHand : isBalanced ? balanced : unbalanced,
        suitLength ? (mode === "all_of" ? and : or)(...suits.map((suit) => length(suit, least))) : anyHand,
      ),
    )(traverseArray(parseSuit)(words));
  });

const setupOf = (
  json: unknown,
): Result<{ readonly seat: Seat; readonly hand: Constraint; readonly convention: string | undefined }> =>
  flatMap(fieldsOf(SETUP_FIELDS, json), ({ position, constraints, generate_for_convention: convention, ...inline }) =>
    flatMap(position === undefined ? bad('a setup entry has no "position"') : parseSeat(position), (seat) =>
      map((hands: readonly Constraint[]) => ({ seat, hand: and(...hands), convention }))(
        traverseArray(handConstraint)([constraints ?? {}, inline]),
      ),
    ),
  );

const scenarioOf = (index: number, json: unknown): Result<Scenario> => {
  const name = t.UnknownRecord.is(json) && t.string.is(json.name) ? json.name : `scenario ${index + 1}`;
  const scenario = flatMap(fieldsOf(SCENARIO_FIELDS, json, true), ({ level, description, setup }) =>
    flatMap(setup ? traverseArray(setupOf)(setup) : bad('it has no "setup"'), (entries): Result<Scenario> => {
      const seats: Partial<Record<Seat, Constraint>> = {};
      for (const { seat, hand } of entries) if (hand !== anyHand) seats[seat] = and(seats[seat] ?? anyHand, hand);
      return right({
        name,
        level,
        description,
        seats,
        conventions: entries.flatMap(({ seat, convention }) =>
          convention === undefined ? [] : [{ seat, name: convention }],
        ),
      });
    }),
  );
  return isLeft(scenario) ? bad(`${quote(name)}: ${scenario.left.message}`) : scenario;
};

/** Decodes a list of scenarios: bare, or under `scenarios` in an object that may give a `version`. */
export const decodeScenarios = (json: unknown): Result<readonly Scenario[]> => {
  const wrapper = t.UnknownRecord.is(json) ? json : undefined;
  if (wrapper && (wrapper.version ?? VERSION) !== VERSION)
    return bad(
      `scenario file version ${JSON.stringify(wrapper.version)} is not known; this release reads version ${VERSION}`,
    );
  const list = wrapper ? (wrapper.scenarios ?? [wrapper]) : json;
  return t.UnknownArray.is(list) && list.length > 0
    ? traverseArrayWithIndex(scenarioOf)(list)
    : bad("expected a list of scenarios");
};
