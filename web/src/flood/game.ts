// The game in play: the libraries' session, kept in step with storage and with the searches.
// Par is the fewest moves that finish the board.

import { batch, computed, signal } from "@preact/signals";
import { run, wasm, type Board, type Finding, type GameState, type JudgedMove } from "../engine";
import { notify } from "../ui/notices";
import { messageOf } from "../ui/messages";
import { isAtSameMove, isSame } from "./boards";
import { keepFindings, keepMoves, leaveRecord, setOwnRecord } from "./library/keeping";
import { resultOf, type DatedGame, type KeptGame } from "./library/records";

/** Par is searched once for a board, so it gets as long as the command's default. */
const PAR_BUDGET = { time_limit: "30s" };
/** A review may need a search for every move, so each gets far less. */
const POSITION_BUDGET = { time_limit: "2s" };
/** The player waits for a hint, so it comes soon even if it is not proved. */
const HINT_BUDGET = { time_limit: "1s" };

let game: wasm.Game;
let backgroundSearch: AbortController | undefined;
let hintSearch: AbortController | undefined;

// `openFirstGame` fills these two before anything is drawn.
export const board = signal<Board>(undefined!);
export const state = signal<GameState>(undefined!);
/** The date, if this is a daily board. */
export const day = signal<string | undefined>(undefined);
export const swatches = computed(() => wasm.swatches(board.value));
/** With free moves, the color that the board must end in. */
export const target = computed(() => swatches.value.find(({ label }) => label === board.value.target));
/** What the background search is working on, or why it is not. */
export const search = signal<"par" | "position" | "stopped" | "done">("done");
export const hint = signal<"off" | "searching" | "shown">("off");

/** Puts another game in play. `record` is its record in the library, if it has one. */
export function replace(next: wasm.Game, date?: string, record?: KeptGame): void {
  stopSearch();
  game?.free();
  game = next;
  setOwnRecord(record);
  const opened = { ...game.saved(), day: date };
  batch(() => {
    board.value = opened.board;
    day.value = date;
    search.value = "done";
    refresh();
  });
  const isAsRecorded = record && isAtSameMove(record, opened);
  (isAsRecorded ? keepFindings : keepMoves)(opened, resultOf(state.value));
}

export function saved(): DatedGame {
  return { ...game.saved(), day: day.value };
}

export function review(): JudgedMove[] {
  return game.review();
}

export function play(move: number): void {
  if (game.play(move)) changed();
}

/** Puts the game where these moves lead. The game as it was stays in the library. */
export function playLine(moves: number[]): void {
  if (!isSame(moves, state.value.played)) leaveRecord();
  game.restart();
  moves.forEach((move) => game.play(move) || game.redo());
  changed();
}

export function undo(): void {
  game.undo();
  changed();
}

export function redo(): void {
  game.redo();
  changed();
}

export function restart(): void {
  game.restart();
  changed();
}

export function setSpare(spare: string): void {
  game.setSpare(spare);
  changed();
}

/** Follows each change that the player makes. */
function changed(): void {
  refresh();
  keepMoves(saved(), resultOf(state.value));
}

function refresh(): void {
  hintSearch?.abort();
  batch(() => {
    state.value = game.state();
    hint.value = "off";
    // A stopped search for par stays stopped, or each move would start it again. Any other may go on.
    if (search.value === "stopped" && state.value.par.isProved) search.value = "done";
    searchNext();
  });
}

/** Takes a search's result. A final one also closes its question, so that it is not searched again. */
function take(finding: Finding, isFinal = false): void {
  const claims = (): unknown[] => [resultOf(state.value), state.value.limit];
  const before = claims();
  game.take(finding, isFinal);
  state.value = game.state();
  if (!isSame(before, claims())) keepFindings(saved(), resultOf(state.value));
}

function searchFailed(error: unknown): void {
  stopSearch();
  hint.value = "off";
  const action = { label: "Try again", run: searchAgain };
  notify({ text: `The search ended early: ${messageOf(error)}.`, isProblem: true, action });
}

/** Gives a worker the session's next question, which is the position that it most wants searched. */
function searchNext(): void {
  if (backgroundSearch || search.value === "stopped") return;
  const question = game.question();
  search.value = !question ? "done" : question.played.length === 0 ? "par" : "position";
  if (!question) return;
  const budget = search.value === "par" ? PAR_BUDGET : POSITION_BUDGET;
  backgroundSearch = new AbortController();
  const options = { signal: backgroundSearch.signal, onReport: (best: unknown) => take(best as Finding) };
  run("game.improve", [board.value, question, budget], options).then((answer) => {
    backgroundSearch = undefined;
    take(answer, true);
    searchNext();
  }, searchFailed);
}

export function stopSearch(): void {
  backgroundSearch?.abort();
  backgroundSearch = undefined;
  search.value = "stopped";
}

export function searchAgain(): void {
  game.reopen();
  search.value = "done";
  searchNext();
}

/** An unproved position gets a short search of its own, since par may hold the other worker for long. */
export function askHint(): void {
  if (hint.value !== "off" || state.value.cellsLeft === 0) return;
  hint.value = state.value.outlook.isProved ? "shown" : "searching";
  if (hint.value === "shown") return;
  hintSearch = new AbortController();
  run("game.improve", [board.value, game.present(), HINT_BUDGET], hintSearch).then((answer) => {
    take(answer);
    hint.value = "shown";
  }, searchFailed);
}
