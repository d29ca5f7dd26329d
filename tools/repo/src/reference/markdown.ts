export const code = (text: string): string => `\`${text}\``;

export const fence = (language: string, text: string): string => `\`\`\`${language}\n${text.trim()}\n\`\`\``;

export const table = (heads: readonly string[], rows: readonly (readonly string[])[]): string =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export const page = (title: string, ...blocks: readonly string[]): string =>
  `${[`# ${title}`, "<!-- `pnpm api` writes this page from the code. -->", ...blocks].join("\n\n")}\n`;
