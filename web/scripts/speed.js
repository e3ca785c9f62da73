// Times the npm package beside one thread of the command, whose path is the argument.
// Both solve the same seeded boards by turns, and are timed by the search's own clock.

import { execFileSync } from "node:child_process";
import * as bestplay from "bestplay";

const ROUNDS = 5;
const [command] = process.argv.slice(2);

/** @type {(args: string, input?: string) => string[]} */
const flood = (args, input) =>
  execFileSync(command, ["flood", ...args.split(" ")], { input, encoding: "utf8" })
    .trim()
    .split("\n");

/** @type {(answers: { seconds: number }[]) => number} */
const total = (answers) => answers.reduce((sum, { seconds }) => sum + seconds, 0);

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

console.log("| Boards | One native thread | WebAssembly | Ratio |\n|---|--:|--:|--:|");
for (const [spec, count] of [
  ["14x14c6", 500],
  ["24x24c6", 20],
]) {
  const lines = flood(`generate ${spec} --count ${count} --seed 1 --to lines`);
  const native = [];
  const page = [];
  while (page.length < ROUNDS) {
    const theirs = flood("solve --format lines --threads 1 --stats --json", lines.join("\n")).map((line) =>
      JSON.parse(line),
    );
    const ours = [];
    for (const line of lines) ours.push(await bestplay.flood.solve(line, { format: "lines", stats: true }));
    if (ours.some(({ moves }, at) => `${moves}` !== `${theirs[at].moves}`))
      throw new Error("the moves differ");
    native.push(total(theirs));
    page.push(total(ours));
  }
  const [ours, theirs] = [page, native].map((times) => (1000 * median(times)) / count);
  console.log(
    `| ${count} of ${spec} | ${theirs.toFixed(2)} ms | ${ours.toFixed(2)} ms | ${(ours / theirs).toFixed(1)} |`,
  );
}
