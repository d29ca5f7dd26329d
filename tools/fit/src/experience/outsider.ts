import type { Call } from "@bidbox/core";
import type { Opponent, Request } from "../tune/opponent.ts";
import type { Outsider } from "./rows.ts";

/** Gathers the requests that many tables make, and puts them to a program in batches. */
export const inBatches = (opponent: Opponent): Outsider => {
  let open: { readonly requests: Request[]; readonly replies: Promise<readonly (Call | undefined)[]> } | undefined;
  let previous: Promise<unknown> = Promise.resolve();
  return async (request) => {
    if (!open) {
      const requests: Request[] = [];
      const replies = previous
        .then(() => new Promise(setImmediate))
        .then(() => {
          open = undefined;
          return opponent.ask(requests);
        });
      previous = replies;
      open = { requests, replies };
    }
    const place = open.requests.push(request) - 1;
    return (await open.replies)[place];
  };
};
