/** One `[Name "value"]` pair. */
export interface Tag {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

/** What one line of a PBN file holds, once comments are set aside. */
export interface LexedLine {
  readonly tags: readonly Tag[];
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
  const tags: Tag[] = [];
  let inComment = startsInComment;
  let broken: string | undefined;
  for (let at = !inComment && text.startsWith("%") ? text.length : 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (inComment) inComment = character !== "}";
    else if (character === "{") inComment = true;
    else if (character === ";") break;
    else if (character === '"') at += (matchAt(STRING, text, at)?.[0].length ?? 1) - 1;
    else if (character === "[") {
      const [whole, name = "", value = ""] = matchAt(TAG, text, at) ?? matchAt(LOOSE_TAG, text, at) ?? [];
      if (whole === undefined) {
        broken = matchAt(TAG_START, text, at)?.[1];
        if (broken === undefined) continue;
        break;
      }
      tags.push({ name, value: value.replaceAll(/\\(["\\])/g, "$1"), line });
      at += whole.length - 1;
    }
  }
  return { tags, blank: !startsInComment && text.trim() === "", broken, inComment };
};
