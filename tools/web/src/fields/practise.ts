/** Practise's part of the address, with the defaults. A copied address gives away all of it. */
export const PRACTISE_FIELDS = { topic: "stayman", deal: "", seed: "", cards: "", auction: "", mine: "" };

/** The changes that let go of the practice board's cards and calls. */
export const UNDEALT = { cards: "", auction: "", mine: "" };
