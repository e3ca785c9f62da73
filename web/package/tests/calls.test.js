// What is particular to JavaScript: workers, canceling, and values that would be misread.

import assert from "node:assert/strict";
import test from "node:test";
import { BestplayError, flood, numbers } from "bestplay";

const HARD = "90x90c6#big";
const FOREVER = { timeLimit: Infinity };

test("a search runs beside the caller and other jobs, reports, and is canceled", async () => {
  const control = new AbortController();
  let onProgress;
  const reported = new Promise((resolve) => (onProgress = resolve));
  const search = flood.solve(HARD, { ...FOREVER, signal: control.signal, onProgress });
  const { length, lower_bound } = await reported;
  assert.ok(length > lower_bound);
  assert.equal((await flood.solve("12/21")).length, 2);
  control.abort(new Error("enough"));
  await assert.rejects(search, /enough/);
});

test("many calls wait their turn, and canceled ones give theirs up", async () => {
  const control = new AbortController();
  const stuck = Array.from({ length: 6 }, () => flood.solve(HARD, { ...FOREVER, signal: control.signal }));
  const outcomes = Promise.allSettled(stuck);
  const quick = Array.from({ length: 200 }, (_, at) => numbers.flowers([at, 0]));
  setTimeout(() => control.abort(), 300);
  assert.deepEqual(
    (await Promise.all(quick)).map(({ margin }) => margin),
    [...quick.keys()],
  );
  assert.ok((await outcomes).every(({ reason }) => reason.name === "AbortError"));
  await assert.rejects(flood.solve("12/21", { signal: control.signal }), { name: "AbortError" });
});

test("many calls share a signal without a warning", async ({ mock }) => {
  const warn = mock.method(process, "emitWarning");
  const { signal } = new AbortController();
  await Promise.all(Array.from({ length: 20 }, () => numbers.mice(1, 1, { signal })));
  assert.equal(warn.mock.callCount(), 0);
});

test("at a time limit, a job that has no best so far is refused", async () => {
  await assert.rejects(flood.generate("14x14c6", { par: 33, timeLimit: 0.1 }), { kind: "time-limit" });
});

test("at a time limit, the best found comes with its bound", async () => {
  const answer = await flood.solve(HARD, { timeLimit: 0.2 });
  assert.deepEqual([answer.optimal, answer.stopped], [false, "time-limit"]);
  assert.equal((await flood.verify(HARD, answer.moves)).solved, true);
});

test("an error in a listener ends the call with that error", async () => {
  await assert.rejects(flood.solve(HARD, { ...FOREVER, onProgress: () => assert.fail("mine") }), /mine/);
});

test("a note on the reading goes to its listener, or else to the console", async ({ mock }) => {
  const warn = mock.method(console, "warn", () => {});
  const notes = [];
  await flood.solve("ab/Ba", { onNote: (note) => notes.push(note) });
  assert.match(notes[0], /use case: "ignore"/);
  await flood.generate({ like: "ab/Ba" }, { onNote: (note) => notes.push(note) });
  assert.equal(notes[1], notes[0]);
  assert.equal(warn.mock.callCount(), 0);
  await flood.solve("ab/Ba");
  assert.deepEqual(warn.mock.calls[0].arguments, [`bestplay: ${notes[0]}`]);
});

test("what would be misread or rounded is refused", async () => {
  const circular = [];
  circular.push(circular);
  for (const [call, message] of [
    [
      () => flood.solve("12/21", { time_limit: 1 }),
      /there is no option time_limit; this call takes timeLimit/,
    ],
    [() => flood.solve("12/21", "greedy"), /must be an object/],
    [() => flood.solve("12/21", { timeLimit: NaN }), /^timeLimit: .* found NaN/],
    [() => flood.solve("boards/mine.txt"), /file's name/],
    [
      () =>
        flood.solve([
          [1, undefined],
          [2, 1],
        ]),
      /found undefined/,
    ],
    [() => flood.solve(1221), /a board is text/],
    [() => flood.solve(Int32Array.of(1, 2)), /a board is text/],
    [() => flood.verify("12/21"), /^moves:/],
    [() => flood.free.verify("12/21"), /^moves:/],
    [() => flood.compare("12/21"), /expected an array of boards/],
    [() => numbers.flowers([1, "", 2]), /must be one value/],
    [() => numbers.flowers([2n ** 60n, 1]), /would pass 2\^53/],
    [() => numbers.flowers([2 ** 60, 2 ** 60]), /2\^53/],
    [() => numbers.new21({ stopAt: "1e18", die: 2 }, { distribution: true }), /would pass 2\^53/],
    [() => numbers.stoppingPoints({ limit: 2n ** 53n + 3n, die: 2 }), /would pass 2\^53/],
    [() => flood.solve(flood.generate("4x4c3")), /^board: this is a promise/],
    [() => flood.solve(new Set([1, 2])), /type Set/],
    [() => flood.solve({}), /hold no rows/],
    [() => flood.solve([[]]), /hold no rows/],
    [() => flood.solve(circular), /contains itself/],
    [() => flood.solve("12/21", new AbortController().signal), /must be an object/],
    [() => flood.solve("12/21", { signal: new AbortController() }), /^signal: .* found AbortController/],
    [() => flood.solve("12/21", { onProgress: 5 }), /^onProgress: .* found Number/],
    [() => flood.render("12/21", null), /must be an object/],
    [() => flood.free.render("12/21", 5), /must be an object/],
  ]) {
    await assert.rejects(
      call,
      (error) => error instanceof BestplayError && message.test(error.message),
      `${message}`,
    );
  }
});

test("a count past 2^53 is given as a lower bound", async () => {
  // Twenty colors lie along the start's row, and can be played in any order.
  const { count, count_is_exact } = await flood.analyze(["0".repeat(20), "abcdefghijklmnopqrst"], {
    count: true,
    onNote() {},
  });
  assert.deepEqual([count, count_is_exact], [Number.MAX_SAFE_INTEGER, false]);
});
