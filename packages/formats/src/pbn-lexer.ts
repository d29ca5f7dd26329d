/** One `[Name "value"]` pair. */
export interface Tag {
  readonly name: string;
  readonly value: string;
  readonly line: number;
  /** The lines that follow it, such as an auction or a table, without comments. */
  readonly section: readonly string[];
}

/** What one line of a PBN file holds, once comments are set aside. */
export interface LexedLine {
  readonly tags: readonly Tag[];
  /** What stands before the first tag, which belongs to an earlier one. */
  readonly text: string;
  /** Whether it is an empty line outside any comment, which ends a game. */
  readonly blank: boolean;
  /** The name of a tag that starts here and is not well formed. */
  readonly broken: string | undefined;
  /** Whether a `{` comment is still open at its end. */
  readonly inComment: boolean;
}

const TAG = /\[\s*(\w+)\s*"((?:[^"\\]|\\.)*\\?)"\s*\]/y;
/** Some programs do not escape the quotes within a value. */
const LOOSE_TAG = /\[\s*(\w+)\s*"(.*)"\s*\]/y;
const TAG_START = /\[\s*(\w+)\s*"/y;
const STRING = /"[^"]*"/y;

const matchAt = (pattern: RegExp, text: string, at: number): RegExpExecArray | null => {
  pattern.lastIndex = at;
  return pattern.exec(text);
};

export const lexLine = (text: string, line: number, startsInComment: boolean): LexedLine => {
  const found: Omit<Tag, "section">[] = [];
  const between = [""];
  const keep = (piece: string): void => {
    between[found.length] = (between[found.length] ?? "") + piece;
  };
  let inComment = startsInComment;
  let broken: string | undefined;
  for (let at = !inComment && text.startsWith("%") ? text.length : 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (inComment || character === "{") {
      inComment = character !== "}";
      keep(inComment ? "" : " ");
      continue;
    }
    if (character === ";") break;
    const [whole, name = "", value = ""] =
      (character === "[" && (matchAt(TAG, text, at) ?? matchAt(LOOSE_TAG, text, at))) || [];
    broken = character === "[" && whole === undefined ? matchAt(TAG_START, text, at)?.[1] : undefined;
    if (broken !== undefined) break;
    const piece = whole ?? (character === '"' ? matchAt(STRING, text, at)?.[0] : undefined) ?? character;
    if (whole === undefined) keep(piece);
    else found.push({ name, value: value.replaceAll(/\\(["\\])/g, "$1"), line });
    at += piece.length - 1;
  }
  const tags = found.map((tag, place) => ({ ...tag, section: [between[place + 1]?.trim() ?? ""].filter(Boolean) }));
  return { tags, text: between[0]?.trim() ?? "", blank: !startsInComment && text.trim() === "", broken, inComment };
};
