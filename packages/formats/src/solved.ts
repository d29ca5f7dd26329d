import { type Deal, parseDeal, type Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { map } from "fp-ts/lib/Either.js";

/** Reads a PBN deal, a tab, and 20 hex digits of tricks: declarers N E S W, each with strains ♣ ♦ ♥ ♠ NT. */
export const parseSolvedLine = (line: string): Result<{ readonly deal: Deal; readonly tricks: readonly number[] }> => {
  const [text = "", digits = ""] = line.trim().split("\t");
  if (!/^[0-9a-d]{20}$/i.test(digits)) return failure("bad-file", "expected a deal, a tab and 20 hex digits of tricks");
  return map((deal: Deal) => ({ deal, tricks: Array.from(digits, (digit) => Number.parseInt(digit, 16)) }))(
    parseDeal(text),
  );
};
