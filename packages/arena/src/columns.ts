import { getBorderCharacters, table } from "table";

/** Text with its control characters blanked, so that it cannot break a line or steer a terminal. */
export const oneLine = (text: string): string => text.replaceAll(/\p{Cc}/gu, " ");

/** A table for the terminal, a line for each row. `sides` has "l" or "r" for each column. Wide characters count as two. */
export const inColumns = (sides: string, rows: readonly (readonly (string | number)[])[]): readonly string[] =>
  rows.length === 0
    ? []
    : table(
        rows.map((row) => row.map((cell) => oneLine(String(cell)))),
        {
          border: getBorderCharacters("void"),
          drawHorizontalLine: () => false,
          columnDefault: { paddingLeft: 0, paddingRight: 2 },
          columns: Array.from(sides, (side) => ({ alignment: side === "r" ? "right" : "left" })),
        },
      )
        .split("\n", rows.length)
        .map((line) => line.trimEnd());

/** Lines as the text of a report. */
export const asReport = (lines: readonly string[]): string => lines.map((line) => `${oneLine(line)}\n`).join("");
