import type { Choice } from "../choice.ts";
import type { Systems } from "./shelf/use-shelf.ts";

/** What each panel of the view is given. */
export interface Editor {
  readonly choice: Choice;
  readonly systems: Systems;
}

/** Whether the system that is built is the one asked for, notes and all, and so is fit to print. */
export const isWhole = ({ spec, unplayed, fault }: Choice): boolean =>
  fault === undefined && (spec.notes === undefined || unplayed !== undefined);
