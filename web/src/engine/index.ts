// The package `bestplay`, as the page uses it. Quick calls run on this thread through `wasm`, and
// anything that may take longer than a frame goes to a worker through `run`.

import { run as runJob, type Arguments, type JobName, type Result, type RunOptions } from "bestplay/unstable";

export { game as wasm, load, randomSeed } from "bestplay/unstable";
export type * from "bestplay/unstable";

/** The page cancels only jobs whose answers it no longer wants, so their promises never settle. */
export function run<Name extends JobName>(
  name: Name,
  args: Arguments<Name>,
  options: RunOptions = {},
): Promise<Result<Name>> {
  return new Promise((resolve, reject) => {
    const isWanted = (): boolean => !options.signal?.aborted;
    runJob(name, args, options).then(
      (value) => isWanted() && resolve(value),
      (error: Error) => isWanted() && reject(error),
    );
  });
}
