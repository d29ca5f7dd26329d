// Changes to the shelf of systems, and their undoing.
import { playAlike, type Saved, type Shelf, type Step } from "./record.ts";

export const MOST_STEPS = 200;

const isSame = (one: Saved, other: Saved): boolean =>
  one.address.name === other.address.name && one.draft === other.draft && playAlike(one.address, other.address);

/** The name itself if it is free, or else the name with a number. */
const freeName = (others: readonly Saved[], name: string): string => {
  const isFree = (each: string): boolean => others.every(({ address }) => address.name !== each);
  const numbered = Array.from({ length: others.length + 1 }, (_, place) => `${name || "System"} ${place + 2}`);
  return [name, ...numbered].find(isFree) ?? name;
};

/** A step replaces only the very system that it started from. If that is gone or has changed, it adds another. */
const taken = (shelf: Shelf, { what, before, after }: Step): readonly [Shelf, Step] => {
  const old = shelf.systems.find((each) => before && isSame(each, before));
  const others = shelf.systems.filter((each) => each !== old);
  const made = after && { ...after, address: { ...after.address, name: freeName(others, after.address.name) } };
  const systems = made ? [...others, made] : others;
  const current = (made ?? others.at(-1))?.address.name ?? "";
  return [
    { ...shelf, systems, current },
    { what, before: old, after: made },
  ];
};

const reversed = ({ what, before, after }: Step): Step => ({ what, before: after, after: before });

export const changed =
  (step: Step) =>
  (shelf: Shelf): Shelf => {
    const [next, done] = taken(shelf, step);
    if (done.before && done.after && isSame(done.before, done.after)) return next;
    return { ...next, past: [...shelf.past, done].slice(-MOST_STEPS), future: [] };
  };

export const undone = (shelf: Shelf): Shelf => {
  const step = shelf.past.at(-1);
  if (!step) return shelf;
  const [next, done] = taken(shelf, reversed(step));
  return { ...next, past: shelf.past.slice(0, -1), future: [...shelf.future, reversed(done)] };
};

export const redone = (shelf: Shelf): Shelf => {
  const step = shelf.future.at(-1);
  if (!step) return shelf;
  const [next, done] = taken(shelf, step);
  return { ...next, past: [...shelf.past, done], future: shelf.future.slice(0, -1) };
};

/** The keys of the drafts that a system has, or could have again by undoing. */
export const draftsIn = ({ systems, past, future }: Shelf): readonly string[] =>
  [...systems, ...[...past, ...future].flatMap(({ before, after }) => [before, after])].flatMap(
    (saved) => saved?.draft ?? [],
  );
