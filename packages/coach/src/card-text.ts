import { type Card, notesOf } from "./card.ts";
import { CHOICES_HEADING } from "./card-choices.ts";
import { UNPLAYED } from "./card-notes.ts";
import { oneLine } from "./words.ts";

/** Marks that Markdown would act on, including those that turn a bare address into a link. */
const escapeMarkdown = (text: string): string => text.replaceAll(/[\\`*_[\]<>&|#~$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&");

const isAddress = (link: string): boolean => /^https?:\/\/[^\s<>\p{Cc}]+$/u.test(link);

/** A card's notes and rules, as plain text or Markdown. */
export const formatCard = (card: Card, format: "text" | "markdown"): string => {
  const isMarkdown = format === "markdown";
  const plain = (text: string): string => (isMarkdown ? escapeMarkdown(oneLine(text)) : oneLine(text));
  const heading = (depth: number, text: string): string =>
    isMarkdown
      ? `${"#".repeat(depth)} ${plain(text)}\n`
      : `${plain(text)}\n${(depth === 1 ? "=" : "-").repeat(plain(text).length)}`;
  const item = (label: string, written: string): string =>
    isMarkdown ? `- **${plain(label)}:** ${written}` : `  ${plain(label)}: ${written}`;
  const paragraphs = (texts: readonly string[]): readonly string[] =>
    texts.filter(Boolean).flatMap((text) => [...text.split("\n").map(plain), ""]);
  const linked = (label: string, link: string): string =>
    isMarkdown && isAddress(link) ? `[${plain(label)}](<${link.replaceAll("\\", "%5C")}>)` : plain(label);
  return [
    heading(1, `Convention card: ${card.title}`),
    ...(card.notes ?? []).flatMap(({ title, author, description, sections }) => [
      "",
      heading(2, [title || "Our notes", author].filter(Boolean).join(", by ")),
      ...paragraphs([description]),
      ...sections.flatMap(({ heading: name, prose, rows }) => [
        ...(name === "" ? [] : ["", heading(3, name)]),
        ...paragraphs(prose),
        ...rows.map(({ calls, words, played }) => item(calls, plain(played ? words : `${words} ${UNPLAYED}`))),
      ]),
    ]),
    ...(card.openings.length > 0 ? ["", heading(2, CHOICES_HEADING)] : []),
    ...card.openings.map(({ calls, shapes }) => item(calls, plain(shapes.join("; ")))),
    ...Object.values(card.conventions).flatMap((entry) => [
      "",
      heading(2, `${entry.name} (${entry.level})`),
      ...notesOf(entry).map(([label, text]) => item(label, plain(text))),
      ...(entry.link ? [item("Read more", linked(entry.link, entry.link))] : []),
    ]),
    ...Object.entries(card.rules).flatMap(([category, rules]) => [
      "",
      heading(2, `Rules: ${category}`),
      ...rules.map(({ example, description, range, id, link = "" }) =>
        item(example, `${plain(range ? `${description} [${range}]` : description)} (${linked(id, link)})`),
      ),
    ]),
    "",
  ].join("\n");
};
