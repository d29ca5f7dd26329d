import { ENGINE_URL } from "../engine-url.ts";
import { digestOf } from "./digest.ts";

const IMPORTED = /(?<=["'`]\.\/)[\w.-]+\.js(?=["'`])/g;

const scriptAt = async (url: string): Promise<string> => {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} did not load`);
  return response.text();
};

/** Some scripts and all that they import, since a convention's rules may be in any part. */
const scriptsFrom = async (urls: readonly string[], seen: readonly string[]): Promise<readonly string[]> => {
  const scripts = await Promise.all(urls.map(scriptAt));
  const known = [...seen, ...urls];
  const more = [...new Set(scripts.join().match(IMPORTED))].filter((url) => !known.includes(url));
  return more.length === 0 ? scripts : [...scripts, ...(await scriptsFrom(more, known))];
};

let build: string | undefined;

/** What tells this engine from every other: a digest of its code. Undefined while that cannot be fetched. */
export const engineBuild = async (): Promise<string | undefined> => {
  build ??= await scriptsFrom([ENGINE_URL], []).then(digestOf, () => undefined);
  return build;
};
