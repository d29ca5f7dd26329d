import { isRight, map } from "fp-ts/lib/Either.js";
import { isSome, none, type Option, some } from "fp-ts/lib/Option.js";
import * as t from "io-ts";
import { isLegal } from "../bridge/auction.ts";
import { parseCalls } from "../bridge/auction-text.ts";
import type { Call } from "../bridge/call.ts";
import type { Result } from "../error.ts";
import { deepFreeze } from "../frozen.ts";
import { lazy } from "../lazy.ts";
import { type Constraint, isConstraint, isNoHand } from "../sets/clause.ts";
import { and, anyHand } from "../sets/constraint.ts";
import type { BidProposal, Features, Reader } from "./features.ts";
import { asPlayed, changeOptions, type Setting, type Settings } from "./options.ts";
import { atOnce } from "./promises.ts";
import { applies, Priority, type Rule, type Tier } from "./rule.ts";
import type { Situation } from "./situation.ts";

/** What a student needs to know about a plugin. */
export interface TeachingNotes {
  readonly background: string;
  readonly whenUsed: string;
  readonly howItWorks: string;
  readonly openerActions: string;
  readonly responderActions: string;
  readonly level: "Essential" | "Intermediate" | "Advanced";
  readonly category: "Opening Bids" | "Responses" | "Rebids" | "Overcalls" | "Conventions";
  /** Where the method is laid down. */
  readonly source: string;
  /** The address of a public page about it. */
  readonly link?: string | undefined;
}

/** One way for a plugin to come up: after this lead-up, these hands make this call. */
export interface HandRequest {
  readonly leadUp: readonly Call[];
  readonly call: Call;
  readonly rule: string;
  readonly hand: Constraint;
}

/** Finds the situation that some calls lead to in the caller's system. */
export type Locator = (leadUp: readonly Call[]) => Option<Situation>;

/**
 * The least that the router needs. A plugin that throws or returns nonsense gives a `plugin-failed` error that names it.
 *
 * Without `read`, it changes which call is made and never what a call means. It is refused a call that a convention or an
 * answer owns, and a pass of a force; with the `natural` tier, the natural rules' calls too. Partner reads its call as
 * the system would: by the natural rule or judgement's, whatever the hand holds. A call that no rule gives is read as:
 *
 * - in the opponents' suit below the seven level, a cuebid that forces for a round;
 * - in a new suit once trumps are agreed, below game or at the five level, a try that forces for a round;
 * - in partner's suit, two cards or more; in any other, four or more;
 * - in notrump, natural, though 5NT asks partner to choose a slam.
 *
 * No hands can be dealt for such a plugin, so the contract check bids it 4,000 random boards.
 */
export interface Plugin {
  readonly id: string;
  /** The call that it would like to make, if any. It must be pure, and cannot wait for a promise. */
  readonly propose: (features: Features) => Option<BidProposal>;
  readonly read?: Reader | undefined;
  readonly tier?: Tier | undefined;
  readonly priority?: number | undefined;
  /** The ids of the plugins whose auctions it carries on. `buildSystem` brings them in; `createSystem` refuses a list without them. */
  readonly requires?: readonly string[] | undefined;
  /** The questions of system that it settles, such as "the defence to 1NT". Two plugins that settle one are rivals. */
  readonly settles?: readonly string[] | undefined;
  /** The ids of the opponents' conventions that it is a defence to. The contract check has them played. */
  readonly against?: readonly string[] | undefined;
  /** The ids of the plugins without which it makes no sense. In a system that lacks one, it stands aside. */
  readonly needs?: readonly string[] | undefined;
  /**
   * It has no rules, and chooses among those of the other plugins with `features.cursor`. It may make any call whose
   * meaning the hand fits, whoever owns it, and no other.
   */
  readonly looksAhead?: boolean | undefined;
  /**
   * Like `looksAhead`, but it chooses at once, from `candidatesFor`, and bids no deal out. A plugin that looks ahead starts
   * from its choice.
   */
  readonly chooses?: boolean | undefined;
  /**
   * Only the laws bind it: it may pass a force, and make any legal call, whoever owns it and whatever it means. Beside other
   * plugins it needs a `priority` above theirs. Checks and audits hold it to purity and the laws, and not to meanings.
   */
  readonly lawsOnly?: boolean | undefined;
}

/** A plugin built from rules, with its notes, options and hand generator. */
export interface Convention<Options extends object = object> extends Plugin {
  readonly name: string;
  readonly read: Reader;
  readonly tier: Tier;
  readonly priority: number;
  /** Its notes with these options, and no other plugin in view. */
  readonly notes: TeachingNotes;
  /** Its notes in a system, given a test for whether that has a plugin. */
  readonly notesAmong: (plays: (id: string) => boolean) => TeachingNotes;
  readonly leadUps: readonly string[];
  /** For each lead-up and rule, the hands that make the call. `locator(system)` supplies the argument. */
  readonly constraints: (locate: Locator) => readonly HandRequest[];
  readonly options: Options;
  readonly optionsCodec: t.PartialC<t.Props>;
  /** What is played under each option's present value. */
  readonly optionNotes: Readonly<Record<string, string>>;
  /** The same convention with some options changed. */
  configure(this: void, options: Partial<Options>): Result<Convention<Options>>;
}

/** Rows under auction patterns. The `table` tag makes one. */
export interface BiddingTable {
  readerFor(id: string): Reader;
  leadUps(): readonly string[];
}

/** What an author writes: a table, rules, or both. The fields that it shares with `Plugin` are explained there. */
export interface Definition<Options extends object> {
  readonly id: string;
  /** By default, the id. */
  readonly name?: string;
  readonly tier?: Tier;
  readonly priority?: number;
  readonly requires?: readonly string[];
  readonly needs?: readonly string[];
  readonly settles?: readonly string[];
  readonly against?: readonly string[];
  /** Its options, each declared by `setting`. Their values are given to `table` and `rules`. */
  readonly settings?: Settings<Options>;
  readonly table?: BiddingTable | ((options: Options) => BiddingTable);
  /** For what a table cannot say. They come after its rows. */
  readonly rules?: (situation: Situation, options: Options) => readonly Rule[];
  /** Auctions after which `rules` has something to say, such as "1NT Pass". A table's are derived. */
  readonly leadUps?: readonly string[];
  /** Those that are left out are missing from cards and handouts. */
  readonly notes?: Partial<TeachingNotes>;
  /** The notes that depend on the options, or on which other plugins the system plays. They are laid over `notes`. */
  readonly notesFor?: (options: Options, plays: (id: string) => boolean) => Partial<TeachingNotes>;
}

const NO_NOTES: TeachingNotes = {
  background: "",
  whenUsed: "",
  howItWorks: "",
  openerActions: "",
  responderActions: "",
  level: "Intermediate",
  category: "Conventions",
  source: "",
};

const proposeFrom =
  (read: Reader) =>
  ({ hand, isOpen, rulesOf }: Features): Option<BidProposal> => {
    for (const rule of rulesOf(read)) {
      if (!applies(rule, hand) || !isOpen(rule.call)) continue;
      const { because, priority } = rule.terms;
      return some({ call: rule.call, rule: rule.name, priority, reason: because && (() => because(hand)) });
    }
    return none;
  };

const requestsAfter = (id: string, read: Reader, text: string, locate: Locator): readonly HandRequest[] => {
  const leadUp = parseCalls(text);
  const situation = isRight(leadUp) ? locate(leadUp.right) : none;
  if (!isRight(leadUp) || !isSome(situation)) return [];
  const rules = read(situation.value);
  // The router reports what is wrong with a list of rules; here it is only passed over.
  return (Array.isArray(rules as unknown) ? rules : [])
    .filter((each) => isConstraint(each?.shows) && !isNoHand(each.shows) && isLegal(situation.value, each.call))
    .filter(({ terms }) => !terms?.explainsOnly)
    .map(({ call, name, shows, terms }) => ({
      leadUp: leadUp.right,
      call,
      rule: `${id}/${name}`,
      hand: and(shows, terms.when ?? anyHand),
    }));
};

const mistakeIn = ({
  table,
  rules,
  leadUps,
}: Pick<Definition<never>, "table" | "rules" | "leadUps">): string | undefined => {
  if (table !== undefined && typeof table !== "function" && typeof table?.readerFor !== "function")
    return "a table must be made by the tag: table`…`";
  if (typeof rules !== "function" && (rules !== undefined || table === undefined))
    return "defineConvention needs rules: a function from a situation to a list of rules; or a table";
  return t.array(t.string).is(leadUps) || (table !== undefined && leadUps === undefined)
    ? undefined
    : 'defineConvention needs leadUps: a list of auctions, such as ["1NT P"]';
};

const joined = (first: readonly Rule[], second: readonly Rule[]): readonly Rule[] =>
  first.length === 0 ? second : first.concat(second);

/** A definition's rules and lead-ups under some options. A table is not read until it is needed. */
const sourceOf = <Options extends object>(
  definition: Definition<Options>,
  options: Options,
): { readonly read: Reader; readonly leadUps: () => readonly string[] } => {
  const { id, table, rules, leadUps = [] } = definition;
  const written: Reader = (situation) =>
    atOnce("rules", rules?.call(definition, situation, options) as readonly Rule[]);
  if (!table) return { read: written, leadUps: () => deepFreeze(leadUps) };
  const made = lazy(() => (typeof table === "function" ? table(options) : table));
  const tabled = lazy(() => made().readerFor(id));
  return {
    read: rules ? (situation) => joined(tabled()(situation), written(situation)) : (situation) => tabled()(situation),
    leadUps: lazy(() => deepFreeze([...new Set([...leadUps, ...made().leadUps()])])),
  };
};

/** Builds a plugin's `propose`, `read`, `constraints` and `configure` from its table and its rules. */
export const defineConvention = <Options extends object = Record<never, never>>(
  definition: Definition<Options>,
): Convention<Options> => {
  const { id, name = id, requires, needs, settles, tier = "convention", priority = Priority[tier] } = definition;
  const settings = Object.entries((definition.settings ?? {}) as Readonly<Record<string, Setting<unknown>>>);
  const pick = <A>(part: (setting: Setting<unknown>, key: string) => A): Record<string, A> =>
    Object.fromEntries(settings.map(([key, setting]) => [key, part(setting, key)]));
  const optionsCodec = t.partial<t.Props>(pick((setting) => setting.codec));
  const mistake = mistakeIn(definition);
  // Composing a system turns this into an error that names the plugin.
  const refuse = (): never => {
    throw new Error(mistake);
  };
  const withOptions = (options: Options): Convention<Options> => {
    const { read, leadUps } =
      mistake === undefined ? sourceOf(definition, options) : { read: refuse, leadUps: () => [] };
    const notesAmong = (plays: (id: string) => boolean): TeachingNotes =>
      deepFreeze({ ...NO_NOTES, ...definition.notes, ...definition.notesFor?.(options, plays) });
    return Object.freeze({
      id,
      name,
      tier,
      priority,
      requires: deepFreeze(requires),
      needs: deepFreeze(needs),
      settles: deepFreeze(settles),
      against: deepFreeze(definition.against),
      get leadUps() {
        return leadUps();
      },
      notes: notesAmong(() => false),
      notesAmong,
      options: deepFreeze(options),
      optionsCodec,
      optionNotes: deepFreeze(pick((setting, key) => asPlayed(setting, options[key as keyof Options]))),
      read,
      propose: Object.assign(proposeFrom(read), { follows: read }),
      constraints: (locate) =>
        mistake === undefined ? leadUps().flatMap((text) => requestsAfter(id, read, text, locate)) : refuse(),
      configure: (changes) => map(withOptions)(changeOptions(id, optionsCodec, options, changes)),
    } satisfies Convention<Options>);
  };
  return withOptions(pick((setting) => setting.initial) as Options);
};
