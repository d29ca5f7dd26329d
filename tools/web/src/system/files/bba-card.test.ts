import { preset, readBbsa, writeBbsa } from "@bidbox/systems";
import { expect, test } from "vitest";
import { fieldsOf } from "../../choice.ts";
import { choiceOf } from "../choosing.ts";
import { readBbaCard } from "./bba-card.ts";

const agreements = ({ plugins }) => plugins.map(({ id, options }) => [id, options]);

test.each(["weak-notrump", "acol", "precision"])(
  "the page plays the card of %s just as the library reads it",
  (name) => {
    const { text } = writeBbsa(preset(name).right).right;
    const { system, ignored, fault } = choiceOf(fieldsOf(readBbaCard(text, "Ours").right.spec));
    expect([ignored, fault]).toEqual([[], undefined]);
    expect(agreements(system)).toEqual(agreements(readBbsa(text).right.system));
  },
);
