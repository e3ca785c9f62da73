// What bestplay's own page needs beyond the jobs: a game in play, charts and lessons.
// Nothing here is promised to stay the same from one release to the next.

import initGame from "../wasm/game/bestplay.js";
import initNumbers from "../wasm/numbers/bestplay.js";
import { compiled } from "./modules.js";

export * as game from "../wasm/game/bestplay.js";
export * as numbers from "../wasm/numbers/bestplay.js";
export type * from "../wasm/game/bestplay.js";
export { randomSeed, type RunOptions } from "./options.js";
export { run } from "./pool.js";
export type { Arguments, JobName, Result } from "./protocol.js";

/** Makes a module's functions callable on this thread. Only quick ones should be called there. */
export async function load(name: "game" | "numbers"): Promise<void> {
  await (name === "game" ? initGame : initNumbers)({ module_or_path: await compiled(name) });
}
