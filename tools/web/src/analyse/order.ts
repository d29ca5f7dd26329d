import { isRight } from "fp-ts/lib/Either.js";
import type { Reviews } from "./session.ts";

/** The value of the address's `order` that puts the costliest board first. */
export const BY_COST = "cost";

/** The price that the list shows for a board. A wrong call that costs nothing still comes before no wrong call. */
const costOf = (review: Reviews[number]): number => {
  const costliest = review && isRight(review) ? review.right.summary.costliest[0] : undefined;
  return costliest ? (costliest.cost?.amount ?? 0) : -1;
};

/** The places of a file's boards, as they are listed and stepped through. */
export const placesInOrder = (count: number, reviews: Reviews, order: string): readonly number[] => {
  const places = Array.from({ length: count }, (_, place) => place);
  return order === BY_COST ? places.toSorted((a, b) => costOf(reviews[b]) - costOf(reviews[a])) : places;
};
