import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (program: string): readonly string[] =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));

const installed = (...programs: readonly string[]): string | undefined => programs.flatMap(onPath).find(existsSync);

/** Launch options for the installed Chromium, which keep it off the network. */
export const CHROMIUM = {
  // The headless shell comes first, since the whole browser builds a window and its toolbar for every visitor.
  executablePath: process.env.BIDBOX_CHROMIUM ?? installed("chromium-headless-shell", "chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // No page lasts long enough to repay the top compiler's work.
    "--js-flags=--no-turbofan",
  ],
};

/** Launch options for the installed Firefox, driven over WebDriver BiDi. It looks up no name, so it stays off the network. */
export const FIREFOX = {
  channel: "moz-firefox",
  executablePath: process.env.BIDBOX_FIREFOX ?? installed("firefox-esr", "firefox"),
  firefoxUserPrefs: {
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    // Spare processes only cost time.
    "dom.ipc.processPrelaunch.enabled": false,
    "browser.newtab.preload": false,
  },
};

/** Tests that need a browser are skipped without it, unless every test is demanded. */
export const canRunChromium = Boolean(CHROMIUM.executablePath ?? process.env.BIDBOX_TEST_EVERYTHING);
export const canRunFirefox = Boolean(FIREFOX.executablePath ?? process.env.BIDBOX_TEST_EVERYTHING);
