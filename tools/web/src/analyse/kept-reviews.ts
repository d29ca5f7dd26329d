import type { BoardResult } from "@bidbox/formats";
import * as t from "io-ts";
import type { Review } from "../jobs/analyse.ts";
import { digestOf } from "./digest.ts";
import { engineBuild } from "./engine-build.ts";
import { shelf } from "./shelf.ts";
import type { Seating } from "./work.ts";

const MOST_KEPT_BOARDS = 3000;

const nullable = t.union([t.string, t.null]);

const Cost = t.type({
  amount: t.number,
  plain: t.number,
  doubled: t.number,
  tricks: t.literal("estimated"),
  scoring: t.keyof({ IMP: null, MP: null }),
  severity: t.keyof({ slip: null, error: null, blunder: null }),
});

const GradedCall = t.intersection([
  t.type({
    seat: t.keyof({ N: null, E: null, S: null, W: null }),
    turn: t.number,
    call: t.string,
    best: t.string,
    grade: t.keyof({ best: null, acceptable: null, wrong: null }),
    reason: t.string,
  }),
  t.partial({ cost: Cost, topic: t.string, alert: t.string, unjudged: t.literal(true) }),
]);

const KeptReview = t.type({
  calls: t.array(GradedCall),
  summary: t.type({
    boards: t.number,
    grades: t.type({ best: t.number, acceptable: t.number, wrong: t.number }),
    costliest: t.array(t.intersection([GradedCall, t.type({ board: t.union([t.number, t.string]) })])),
    topics: t.array(t.type({ topic: t.string, calls: t.number, cost: t.number })),
    contract: nullable,
    systemContract: nullable,
  }),
});

const reviews = shelf<Review>("bidbox-grades", KeptReview.is, MOST_KEPT_BOARDS);

/** The reviews that the browser has of some boards, by their places, and the way to add one. */
export interface KeptReviews {
  readonly known: readonly (Review | undefined)[];
  readonly keep?: (place: number, review: Review) => Promise<void>;
}

/** They are filed under all that a grade depends on, so none can be stale. A lone board is not worth the room. */
export const keptReviews = async (
  { systems, graded, scoring }: Seating,
  records: readonly BoardResult[],
): Promise<KeptReviews> => {
  const build = records.length > 1 ? await engineBuild() : undefined;
  if (build === undefined) return { known: [] };
  const name = digestOf({ build, systems, graded, scoring, records });
  await reviews.reserve(name, records.length);
  return {
    known: await reviews.read(name, records.length),
    keep: (place, review) => reviews.write(name, place, review),
  };
};
