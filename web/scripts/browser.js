// Which browsers the tests and the measurements drive.

import { existsSync } from "node:fs";
import path from "node:path";

const folders = (process.env.PATH ?? "").split(path.delimiter);

/** @type {(names: string[]) => string | undefined} */
export const findProgram = (names) =>
  names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);

/** With no path, Playwright uses the browser that `npx playwright install chromium` brings. */
export const launchOptions = {
  executablePath:
    process.env.BESTPLAY_CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
