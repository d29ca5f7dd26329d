import { displayCall, SUITS, strainName, strainSymbol } from "@bidbox/core";
import type { System } from "@bidbox/router";
import type { ComponentChildren } from "preact";
import { titleOf } from "./card.ts";
import { type Box, boxesOf, type Row } from "./card-boxes.ts";
import { CHOICES_HEADING, choicesOf } from "./card-choices.ts";
import { type CardNotes, cardNotesOf, UNPLAYED } from "./card-notes.ts";
import { formatStatement } from "./card-statement.ts";
import { coloured, marking, onLines, page } from "./html.tsx";
import { spelled } from "./words.ts";

// A font that stands in for Arial may be wider, so each is scaled to the same height of small letters.
const STYLE = `@page{margin:7mm}body{font:6.5pt/1.05 "Arial Narrow",Arial,Helvetica,sans-serif;font-size-adjust:.5;max-width:202mm;margin:0 auto;color:#000;background:#fff;overflow-wrap:anywhere}
@media print{main{column-fill:auto}}@media screen{body{font-size:9pt;max-width:80rem;padding:1rem}}h1{font-size:1.7em;margin:0}p{margin:.2em 0 .4em}
main{columns:24em 3;column-gap:.7em}section{border:1px solid;margin-bottom:.5em;box-decoration-break:clone}
h2{font-size:1.1em;margin:0;padding:.15em .3em;background:#ddd;text-transform:uppercase;print-color-adjust:exact}
h3{font-size:1em;margin:.15em 0 0;padding:.1em .3em 0;border-top:1px solid #aaa;color:#124a8c}h2+h3{border:0}h2,h3{break-after:avoid}
.row{padding:.05em .2em .05em 1.6em;text-indent:-1.3em;break-inside:avoid}.row>b:first-child{display:inline-block;min-width:1.9em;text-indent:0}
.part{white-space:nowrap}.answer{margin-left:1.3em;font-style:italic}section p{padding:0 .3em}.red{color:#c21f2b}`;

const INTENTS: Readonly<Record<Row["intent"], string>> = {
  "forcing to game": "GF",
  forcing: "F",
  invitational: "INV",
  "sign-off": "S/O",
  "not forcing": "",
};

const KEY =
  "Agreements with nobody vulnerable, less what was shown before; a rare hand may depart from them. Points add length, and dummy or support points add shortness. “About” marks a matter of judgement. F forcing, GF forcing to game, INV invitational, S/O sign-off; other calls may be passed. * alert. (Opponents' calls.) Answers are in italics.";

const SYMBOLS = new Map<string, string>(SUITS.map((suit) => [strainName(suit), strainSymbol(suit)]));

const withSuitSymbols = (text: string): string =>
  text.replaceAll(/\b(club|diamond|heart|spade)s?\b/g, (word, suit) => SYMBOLS.get(`${suit}s`) ?? word);

/** A choice of suits, a range or a length is not broken across lines. */
const worded = marking(/([♣♦♥♠](?:\/[♣♦♥♠])+)/, "part", coloured);
const figured = marking(/(\d+(?:–\d+|\+)? (?:HCP|[♣♦♥♠][♣♦♥♠/]*)|\d+–\d+)/, "part", worded);

/** Room is short, so a row does not repeat in figures what its sentence spells out. */
const isSpelledOut = (phrase: string, says: string): boolean => {
  const words = phrase
    .replace(/^(\d)\+/, (_, cards) => `${spelled(Number(cards))} or more`)
    .replace(/^balanced$/, "a balanced hand");
  return says.toLowerCase().includes(words);
};

const line = (calls: string, words: string, after?: ComponentChildren, kind = "row"): ComponentChildren => (
  <div class={kind}>
    <b>{worded(calls)}</b> {worded(words)}
    {after}
  </div>
);

const rowHtml = ({ calls, says, hand, intent, alert, answers }: Row, kind?: string): ComponentChildren => {
  const shape = hand.shape.filter((phrase) => !isSpelledOut(phrase, says));
  const agreed = [formatStatement({ ...hand, shape }), INTENTS[intent]].filter((part) => part !== "").join(", ");
  const names = calls.map((call) => `${displayCall(call)}${alert ? "*" : ""}`).join(" ");
  return [
    line(names, `${says}. `, <b>{figured(withSuitSymbols(agreed))}</b>, kind),
    answers.map((answer) => rowHtml(answer, "row answer")),
  ];
};

const boxHtml = (
  { title, groups }: Box,
  preface?: ComponentChildren,
  ending?: ComponentChildren,
): ComponentChildren => (
  <section>
    <h2>{title}</h2>
    {preface}
    {groups.map(({ heading, rows }) => [<h3>{worded(heading)}</h3>, rows.map((row) => rowHtml(row))])}
    {ending}
  </section>
);

const choicesHtml = (system: System): ComponentChildren => {
  const rows = choicesOf(system).map(({ calls, shapes }) =>
    line(calls.map(displayCall).join(" or "), `${shapes.join("; ")}.`),
  );
  return rows.length > 0 && [<h3>{CHOICES_HEADING}</h3>, rows];
};

const paragraph = (text: string): ComponentChildren => text !== "" && <p>{onLines(text.split("\n").map(worded))}</p>;

const notesHtml = ({ title, author, description, sections }: CardNotes): ComponentChildren => (
  <section>
    <h2>{[title || "Our notes", author].filter(Boolean).join(", by ")}</h2>
    {paragraph(description)}
    {sections.map(({ heading, prose, rows }) => [
      heading !== "" && <h3>{worded(heading)}</h3>,
      prose.map(paragraph),
      rows.map(({ calls, words, played }) => line(calls, words, !played && ` ${UNPLAYED}`)),
    ])}
  </section>
);

/** A system's convention card, as a page that prints on two sides. Every meaning and range is read from its rules. */
export const formatCardHtml = (system: System): string => {
  const title = `Convention card: ${titleOf(system)}`;
  const { boxes, played } = boxesOf(system);
  const names = played.flatMap(({ name, tier }) => (tier === "convention" ? [name] : []));
  const approach = played
    .filter(({ tier, notes }) => tier === "natural" && notes.category === "Opening Bids")
    .map(({ notes }) => (
      <p>
        <b>When to open:</b> {worded(notes.whenUsed)} <b>How:</b> {worded(notes.howItWorks)}
      </p>
    ));
  return page(title, STYLE, [
    <h1>{title}</h1>,
    <p>
      <b>We play:</b> {names.join(", ") || "natural bidding"}.
    </p>,
    <p>{KEY}</p>,
    <main>
      {boxes.map((box, place) => (place === 0 ? boxHtml(box, approach, choicesHtml(system)) : boxHtml(box)))}
      {cardNotesOf(system).map(notesHtml)}
    </main>,
  ]);
};
