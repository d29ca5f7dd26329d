import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (program: string): readonly string[] =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));

/** Launch options for the installed Chromium, which keep it off the network. */
export const CHROMIUM = {
  // The headless shell comes first, since the whole browser builds a window and its toolbar for every visitor.
  executablePath:
    process.env.BIDBOX_CHROMIUM ?? ["chromium-headless-shell", "chromium"].flatMap(onPath).find(existsSync),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** Tests that need Chromium are skipped without it, unless every test is demanded. */
export const canRunChromium = Boolean(CHROMIUM.executablePath ?? process.env.BIDBOX_TEST_EVERYTHING);
