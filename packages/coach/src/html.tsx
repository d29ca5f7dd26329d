import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";

/** A whole page that needs no other file. The style is our own, and is the only text that is not escaped. */
export const page = (title: string, style: string, body: ComponentChildren): string =>
  `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>{body}</body>
    </html>,
  )}\n`;

/** Text in which what a pattern's one group matches has a class. Every piece is shown by `inner`. */
export const marking =
  (pattern: RegExp, name: string, inner = (piece: string): ComponentChildren => piece) =>
  (text: string): ComponentChildren =>
    text
      .split(pattern)
      .map((piece, place) => (place % 2 === 0 ? inner(piece) : <span class={name}>{inner(piece)}</span>));

export const coloured = marking(/([♥♦])/, "red");

export const onLines = (lines: readonly ComponentChildren[]): ComponentChildren =>
  lines.map((line, place) => [place > 0 && <br />, line]);
