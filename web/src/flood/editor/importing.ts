// Reads pasted text or a file into the board that is being edited.

import { signal } from "@preact/signals";
import { run, type Board, type ReadGame, type Remedy, type SavedGame, type Settings } from "../../engine";
import { detailsOf, isRetryable, messageOf, sentence } from "../../ui/messages";
import { isSame } from "../boards";
import { queryOf, readLink } from "../link";
import { boardAfter, edit, edited, show, undo } from "./editing";

/** A file is read whole and then copied to a worker, so a huge one is refused first. */
const MAX_BYTES = 64 << 20;

export const input = signal<string | File>("");
/** The fields under "How to read it". */
export const options = signal({ format: "auto", size: "", case: "auto", hole: "" });

interface Outcome {
  isBusy?: boolean;
  format?: string;
  notes?: string[];
  problem?: string;
  retry?: () => void;
  /** A value for one of the options, which would make the input readable. */
  remedy?: Remedy;
  /** Shows the new reading. It is set while that waits for the player to give up their corrections. */
  replace?: () => void;
}

export const outcome = signal<Outcome>({});

let reading: AbortController | undefined;
/** The board that the input was last read as, before any correction. */
let asRead: Board | undefined;
/** The rules that the player has set. Typing on does not take them back. */
const chosenRules = new Set<keyof Board>();

export function setRules(some: Partial<Board>): void {
  Object.keys(some).forEach((rule) => chosenRules.add(rule as keyof Board));
  edit(some);
}

/** A game with the rules that the player has set, unless it has moves or rules of its own. */
function withChosenRules(game: SavedGame): SavedGame {
  const { board, moves } = game;
  const hasOwn = board.shape ?? board.free ?? (board.wrap || board.diagonal || board.start > 0);
  if (hasOwn || moves.length > 0 || chosenRules.size === 0) return game;
  const mine = edited.value.board;
  const fits = (rule: keyof Board): boolean => {
    if (rule === "target") return board.labels.includes(mine.target ?? "");
    return rule !== "start" || (mine.width === board.width && mine.cells.length === board.cells.length);
  };
  const rules = Object.fromEntries([...chosenRules].filter(fits).map((rule) => [rule, mine[rule]]));
  return { ...game, board: { ...board, ...rules }, best: [] };
}

/** The options that the player has set. */
export function readSettings(): Settings {
  const texts = Object.entries(options.value).map(
    ([name, text]) => [name, text.replaceAll(" ", "")] as const,
  );
  return Object.fromEntries(texts.filter(([, text]) => text !== "" && text !== "auto"));
}

async function read(given: string | File, signal: AbortSignal): Promise<ReadGame> {
  const query = typeof given === "string" ? queryOf(given) : undefined;
  if (query !== undefined) {
    try {
      return { saved: readLink(query), format: "link", notes: [], doubtful: [] };
    } catch (error) {
      throw new Error(`the link could not be opened: ${messageOf(error)}`, { cause: error });
    }
  }
  const blob = new Blob([given]);
  if (blob.size > MAX_BYTES) throw new Error(`it is larger than the limit of ${MAX_BYTES >> 20} MB`);
  return run("flood.readGame", [new Uint8Array(await blob.arrayBuffer()), readSettings()], { signal });
}

function accept({ saved: given, format, notes, doubtful }: ReadGame): void {
  const saved = withChosenRules(given);
  const board = boardAfter(saved);
  const read = { format, notes: notes.map(sentence) };
  const replace = (): void => {
    show({ board, source: saved, doubtful });
    asRead = board;
    outcome.value = read;
  };
  const isCorrected = asRead !== undefined && ![asRead, board].some((own) => isSame(own, edited.value.board));
  if (!isCorrected) replace();
  else outcome.value = isSame(asRead, board) ? read : { ...read, replace };
}

function refuse(given: string | File, error: unknown): void {
  const details = detailsOf(error);
  const remedy = details?.remedy;
  // A size seldom helps unless the reader names one, so the page leaves that advice out.
  const cause = remedy?.setting === "size" && !remedy.value ? { ...details, remedy: null } : error;
  outcome.value = {
    problem: `${typeof given === "string" ? "This text" : given.name} could not be read: ${messageOf(cause)}.`,
    retry: isRetryable(error) ? readInput : undefined,
    remedy: remedy?.value && remedy.setting in options.value ? remedy : undefined,
  };
}

function readInput(): void {
  reading?.abort();
  const { signal } = (reading = new AbortController());
  const given = input.value;
  const isEmpty = typeof given === "string" && given.trim() === "";
  outcome.value = { isBusy: !isEmpty };
  if (isEmpty) return;
  read(given, signal)
    .then((game) => signal.aborted || accept(game))
    .catch((error: unknown) => signal.aborted || refuse(given, error));
}

export function importBoard(given: string | File): void {
  // A size belongs to one picture, and would make the next one unreadable.
  if (input.value instanceof File) options.value = { ...options.value, size: "" };
  // So do its rules. Those set before any input are meant for the first.
  if (input.value !== "" && [input.value, given].some((own) => own instanceof File)) chosenRules.clear();
  input.value = given;
  asRead = undefined;
  readInput();
}

/** Undoing the reading of a file also drops the file, whose picture would stand beside another board. */
export function undoEdit(): void {
  const dropsFile = input.value instanceof File && edited.value.board === asRead;
  undo();
  if (dropsFile && edited.value.board !== asRead) importBoard("");
}

/** Changes an option, and reads the input again. */
export function setOption(name: string, text: string): void {
  options.value = { ...options.value, [name]: text };
  readInput();
}

/** What to read of a drop or a paste, which may bring both a file and a text. */
export function preferred(file: File | undefined, text: string): File | string {
  // A spreadsheet gives its cells and a picture of them, and the text is more exact. A file manager
  // gives the file and its name, and a browser a picture and its address.
  const isTable = /[\t\n]/.test(text.trim()) && !(file && text.includes(file.name));
  return file && !isTable ? file : text;
}
