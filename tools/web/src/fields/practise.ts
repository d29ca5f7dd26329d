/** The changes that let go of the practice board's cards and calls. `retry` numbers a later attempt at a missed board. */
export const UNDEALT = { cards: "", auction: "", mine: "", retry: "" };

/** Practise's part of the address, with the defaults. A copied address gives away all of it. `as` is the student's seat. */
export const PRACTISE_FIELDS = { topic: "stayman", as: "", lesson: "", deal: "", seed: "", ...UNDEALT };
