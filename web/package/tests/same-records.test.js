// The package has every job of the command, and gives the same records and refusals.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { flood, numbers } from "bestplay";

const PROGRAM =
  process.env.BESTPLAY_COMMAND ?? path.join(import.meta.dirname, "../../../target/debug/bestplay");
const B = "1231/2231/3312";
const onNote = () => {};

function command(line, input) {
  const { error, stdout, stderr } = spawnSync(PROGRAM, line.split(" ").filter(Boolean), { input });
  assert.ifError(error);
  return { bytes: stdout, text: `${stdout}`, messages: `${stderr}` };
}

function records(line, input) {
  const withoutTimes = (key, value) => (key === "seconds_per_board" ? undefined : value);
  return command(`${line} --json`, input)
    .text.trim()
    .split("\n")
    .map((text) => JSON.parse(text, withoutTimes));
}

const CALLS = {
  [`flood solve ${B}`]: () => flood.solve(B),
  [`flood solve ${B} --strategy cells:2 --start center --neighbors 8 --wrap`]: () =>
    flood.solve([[1, 2, 3, 1], "2231", Uint8Array.of(3, 3, 1, 2)], {
      strategy: "cells:2",
      start: "center",
      neighbors: 8,
      wrap: true,
    }),
  "flood solve 9x7c5m2#abc": () => flood.solve(new Blob(["9x7c5m2#abc"])),
  "flood solve 14x14c6#a --strategy learned --explain": () =>
    flood.solve("14x14c6#a", { strategy: "learned", explain: true }),
  "flood solve ab.a/bcbc --hole . --neighbors 6": () =>
    flood.solve(Buffer.from("ab.a\nbcbc"), { hole: ".", neighbors: 6 }),
  "flood analyze 123/312/231 --list 3": () => flood.analyze("123/312/231", { list: 3 }),
  [`flood verify ${B} --moves 2,2,3`]: () => flood.verify(B, [2, 2, 3]),
  "flood review 6x6c4#a --moves 0,1,1,2,3,0,1": () => flood.review("6x6c4#a", "0,1,1,2,3,0,1"),
  "flood generate 6x6c4 --seed 1 --par 7-8 --solution": () =>
    flood.generate("6x6c4", { seed: 1, par: "7-8", solution: true }),
  "flood generate 5x5c3 --seed a --free --neighbors 3 --target 1": () =>
    flood.generate("5x5c3", { seed: "a", free: true, neighbors: 3, target: 1 }),
  "flood generate --like ab.a/bcbc --hole . --seed a": () =>
    flood.generate({ like: "ab.a/bcbc" }, { hole: ".", seed: "a" }),
  "flood counterexample --strategy share --colors 3 --seed 4": () =>
    flood.counterexample("share", { colors: 3, seed: 4 }),
  "flood solve aba/bcb --free --target c": () => flood.free.solve("aba/bcb", { target: "c" }),
  "flood analyze aba/bcb --free": () => flood.free.analyze("aba/bcb"),
  "flood review aba/bcb --free --moves 1,1,b;2,2,b": () =>
    flood.free.review("aba/bcb", [{ row: 1, column: 1, color: "b" }, "2,2,b"]),
  "flood verify aba/bcb --free --moves 2,2,b;2,2,a": () => flood.free.verify("aba/bcb", "2,2,b 2,2,a"),
  "can-i-win 20 100 --used 7,20,3 --moves": () => numbers.canIWin(20, 100, { used: [7, 20, 3], moves: true }),
  "can-i-win --pool 1,1,2,5,8,13 21": () => numbers.canIWin([1, 1, 2, 5, 8, 13], 21),
  "can-i-win 10 40 --explain": () => numbers.canIWin(10, 40, { explain: true }),
  "can-i-win 6 --table": () => numbers.losingTargets(6),
  "24 A 2 3 4 --all --merge algebraic --rate": () =>
    numbers.game24(["A", 2, 3, 4], { all: true, merge: "algebraic", rate: true }),
  "24 100 3 7 --target 952 --rules countdown": () =>
    numbers.game24("100 3 7", { target: 952, rules: "countdown" }),
  "24 3 3 8 8 --explain": () => numbers.game24([3, 3, 8, 8], { explain: true }),
  "24 check 4 3 4 6 --answer 4/6": () => numbers.check24([4, 3, 4, 6], "4/6"),
  "new21 --limit 9 --stop-at 7 --die 1,2,5:3 --exact --distribution": () =>
    numbers.new21({ limit: 9, stopAt: 7, die: "1,2,5:3" }, { exact: true, distribution: true }),
  "new21 --limit 9 --stop-at 7 --die 6:1 --simulate 100 --seed a": () =>
    numbers.new21({ limit: 9, stopAt: 7, die: [6] }, { simulate: 100, seed: "a" }),
  "new21 --limit 9 --die 2,3 --compare": () => numbers.stoppingPoints({ limit: 9, die: new Set([2, 3]) }),
  "flowers 3 9 1 2 --explain": () => numbers.flowers([3, 9, 1, 2], { explain: true }),
  "mice 2 5 --exact --explain": () => numbers.mice(2, 5, { exact: true, explain: true }),
  "mice 1e18 1e9": () => numbers.mice(10n ** 18n, 1e9),
};

for (const [line, call] of Object.entries(CALLS))
  test(line, async () => assert.deepEqual([await call()], records(line)));

/** Those whose results have another form than the command's lines. */
const OTHERS = {
  "flood convert": async () => {
    assert.equal(
      await flood.convert("5x5c4#a", "tatham-save"),
      command("flood convert 5x5c4#a --to tatham-save").text,
    );
    assert.deepEqual(await flood.read("ab\nba\n\n12\n21"), [
      [
        ["a", "b"],
        ["b", "a"],
      ],
      [
        [1, 2],
        [2, 1],
      ],
    ]);
  },
  "flood render": async () => {
    for (const to of ["svg", "png", "gif"]) {
      const theirs = (flags) => command(`flood render ${B} -o - --to ${to} ${flags}`).bytes;
      assert.deepEqual(Buffer.from(await flood.render(B, { to, moves: [2] })), theirs("--moves 2"));
      assert.deepEqual(
        Buffer.from(await flood.free.render(B, { to, noMarks: true })),
        theirs("--free --no-marks"),
      );
    }
  },
  "flood compare": async () => {
    const line = "flood compare --random 8x7c5 --count 20 --seed 5 --strategies cells,learned";
    const options = { strategies: ["cells", "learned"], perBoard: true, onNote };
    const { summaries, boards } = await flood.compare({ random: "8x7c5", count: 20, seed: 5 }, options);
    summaries.forEach((summary) => delete summary.seconds_per_board);
    assert.deepEqual([summaries, boards], [records(line), records(`${line} --per-board`)]);
    assert.equal((await flood.compare([B, "12\n21\n\n12\n22"], options)).boards.length, 3);
  },
  "flood vertex-cover": async () => {
    const text = "a b\nb c\nc d\n";
    for (const edges of [
      text,
      [
        ["a", "b"],
        ["b", "c"],
        ["c", "d"],
      ],
    ])
      assert.deepEqual([await flood.vertexCover(edges)], records("flood vertex-cover", text));
  },
  "24 deal": async () => {
    const { hands } = await numbers.deal({ seed: "abc", count: 4, difficulty: "hard", unsolvable: 0.5 });
    assert.deepEqual(hands, records("24 deal --seed abc --count 4 --difficulty hard --unsolvable 0.5"));
  },
  "24 census": async () => {
    const { lines, ...totals } = await numbers.census({ maxCard: 4, all: true, by: "hand" });
    const line = "24 census --max-card 4 --all";
    assert.deepEqual([[totals], lines], [records(line), records(`${line} --by hand`)]);
  },
  "24 grade": async () => {
    const row = { cards: [3, 3, 8, 8], answer: "So: <answer>8/(3-8/3)</answer>" };
    const [theirs] = records("24 grade - --cards-from cards --answer-from answer", JSON.stringify(row));
    const ofTheFile = { row: 1, standard_level: "hard" };
    assert.deepEqual({ ...(await numbers.grade24(row.cards, row.answer)), ...ofTheFile }, theirs);
    assert.equal(theirs.correct, true);
  },
};

for (const [name, check] of Object.entries(OTHERS)) test(name, check);

test("every job of the command is tested above", () => {
  const NO_JOBS = ["help", "man", "completions", "play", "countdown", "krypto"];
  const below = (name) => {
    const listed = /Commands:\n(.*?)\n\n/s.exec(command(`${name} --help`).text)?.[1] ?? "";
    const words = (listed.match(/^ {2}\S+/gm) ?? [])
      .map((word) => word.trim())
      .filter((word) => !NO_JOBS.includes(word));
    return words.map((word) => `${name} ${word}`.trim()).flatMap((own) => [own, ...below(own)]);
  };
  const tested = Object.keys({ ...CALLS, ...OTHERS });
  assert.ok(below("").includes("24 census"));
  assert.deepEqual(
    below("").filter((job) => !tested.some((line) => `${line} `.startsWith(`${job} `))),
    [],
  );
});

const REFUSALS = {
  "flood solve 123/12 --format grid": () => flood.solve("123/12", { format: "grid" }),
  [`flood solve ${B} --strategy best`]: () => flood.solve(B, { strategy: "best" }),
  [`flood solve ${B} --time-limit -1`]: () => flood.solve(B, { timeLimit: -1 }),
  [`flood verify ${B} --moves 2,7`]: () => flood.verify(B, [2, 7]),
  "flood generate 3x3 --par 50": () => flood.generate("3x3", { par: 50 }),
  "can-i-win 5 9 --used 2,2": () => numbers.canIWin(5, 9, { used: [2, 2] }),
  "24 3 3 8 Z": () => numbers.game24([3, 3, 8, "Z"]),
  "new21 --limit 1 --stop-at 1 --die 0": () => numbers.new21({ limit: 1, stopAt: 1, die: 0 }),
  "mice 1e6 1e6 --exact": () => numbers.mice(1e6, 1e6, { exact: true }),
};

for (const [line, call] of Object.entries(REFUSALS)) {
  test(`refused: ${line}`, async () => {
    // Each front end words the place in its own terms.
    const cause = command(line)
      .messages.split("\n")
      .find((text) => text.startsWith("error"))
      .split(": ")
      .at(-1);
    await assert.rejects(call, (error) => error.name === "BestplayError" && error.message.endsWith(cause));
  });
}
