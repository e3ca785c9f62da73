// The player's own board: read, painted or both, and checked beside its screenshot.

import { CircleDot, Eraser, Plus, SquareDashed, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { wasm } from "../../engine";
import { go } from "../../route";
import { Button } from "../../ui/controls";
import { reveal } from "../../ui/focus";
import { Problem } from "../../ui/parts";
import { useKeys } from "../../ui/useKeys";
import { counted } from "../../ui/words";
import { BoardView } from "../board/BoardView";
import { heightOf, HOLE, MAX_COLORS } from "../boards";
import { boardChoice } from "../Compare";
import { isFinished } from "../library/records";
import { openGiven } from "../opening";
import { Palette } from "../Palette";
import { BoardRules } from "./BoardRules";
import * as editing from "./editing";
import { Import } from "./Import";
import { input, outcome, setRules, undoEdit } from "./importing";

/** The brush that moves the start. The others are the colors, and `HOLE`. */
const START = -2;

function Screenshot({ file }: { file: File }): JSX.Element | null {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  const [broken, setBroken] = useState<string>();
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return broken === url ? null : (
    <img class="original" src={url} alt="Your screenshot" onError={() => setBroken(url)} />
  );
}

/** What to do with the board. A press during a reading waits for its board, and is dropped if there is none. */
function Actions({ isBlank }: { isBlank: boolean }): JSX.Element {
  const waiting = useRef<(() => void) | undefined>(undefined);
  const { isBusy, problem, replace } = outcome.value;
  const { error } = editing.editedBoard.value;
  useEffect(() => {
    if (isBusy) return;
    if (!error && !problem && !replace) waiting.current?.();
    waiting.current = undefined;
  }, [outcome.value]);
  const when = (action: () => void) => (): void =>
    void (outcome.value.isBusy ? (waiting.current = action) : action());
  const play = (): void => {
    openGiven(editing.asGame(), (kept) => !isFinished(kept));
    go("flood");
  };
  const compare = (): void => {
    boardChoice.value = "edited";
    go("flood/compare");
  };
  const isOff = !isBusy && Boolean(error);
  return (
    <div class="actions stack">
      <Problem error={error} />
      <div class="buttons">
        <Button
          label="Solve"
          look={isBlank ? undefined : "primary"}
          isOff={isOff}
          onClick={when(() => go("flood/steps"))}
        />
        <Button label="Play this board" isOff={isOff} onClick={when(play)} />
        {!editing.edited.value.board.free && (
          <Button label="Compare rules" isOff={isOff} onClick={when(compare)} />
        )}
      </div>
    </div>
  );
}

function advice(brush: number | undefined): string {
  if (brush === undefined) return "To paint, pick a color first.";
  return brush === START ? "Pick the cell that the flood starts from." : "Click or drag to paint.";
}

export function Editor(): JSX.Element {
  const { board, source, doubtful } = editing.edited.value;
  const swatches = useMemo(() => wasm.swatches(board), [board.labels, board.shades]);
  // While no brush is chosen, a swipe over the board scrolls and cannot spoil a cell.
  const [chosen, setBrush] = useState<number>();
  useEffect(() => source && setBrush(undefined), [source]);
  const brush =
    chosen === undefined || chosen >= swatches.length || (chosen === START && board.free)
      ? undefined
      : chosen;
  const toggle = (other: number): void => setBrush(other === brush ? undefined : other);
  useKeys({ u: undoEdit, "Ctrl+z": undoEdit });
  const beginStroke = brush === undefined || brush === START ? undefined : () => editing.beginStroke(brush);
  const pick = (cell: number): void =>
    brush === START ? setRules({ start: cell }) : beginStroke?.().paint(cell);
  const addColor = (): void => {
    editing.addColor();
    setBrush(swatches.length);
  };
  const tool = (label: string, Icon: typeof Plus, onClick: () => void, isPressed?: boolean): JSX.Element => (
    <button type="button" aria-label={label} title={label} aria-pressed={isPressed} onClick={onClick}>
      <Icon aria-hidden />
    </button>
  );

  const { format, problem } = outcome.value;
  const file = input.value instanceof File ? input.value : undefined;
  const picture = format === "screenshot" || problem ? file : undefined;
  const check = useRef<HTMLDivElement>(null);
  useEffect(() => void (file && format && reveal(check.current)), [file, format]);
  const isBlank = !source && board.cells.every((cell) => cell === 0);
  const extras = [
    source?.at && `${counted(source.at, "move")} played`,
    source?.limit.kind === "total" && `a limit of ${source.limit.moves}`,
  ].filter(Boolean);

  return (
    <div class="board-layout editor">
      <div class="top stack">
        <h1 class="unseen">Solve my board</h1>
        <Import isFirstStep={isBlank && !file} />
      </div>
      <div ref={check} class="main stack">
        {doubtful && doubtful.length > 0 && (
          <div class="verdict bad spread" role="status">
            <p>
              {counted(doubtful.length, "cell")} could not be read for sure. Check each ?, and paint over any
              that is wrong.
            </p>
            <Button label="They are right" onClick={editing.acceptGuesses} />
          </div>
        )}
        {problem && !isBlank && (
          <p class="verdict brief">Nothing new was read, so this board is as it was.</p>
        )}
        <Palette label="Brush" swatches={swatches} brush={brush ?? null} onPick={toggle}>
          {swatches.length < MAX_COLORS && tool("Add a color", Plus, addColor)}
          {tool("Make holes", SquareDashed, () => toggle(HOLE), brush === HOLE)}
          {!board.free && tool("Move the start", CircleDot, () => toggle(START), brush === START)}
        </Palette>
        <div class={brush === undefined ? "check" : "check painting"}>
          <BoardView label="The board to paint" {...{ board, doubtful, beginStroke }} onPick={pick} />
          {picture && <Screenshot file={picture} />}
        </div>
        <div class="spread">
          <small>
            {board.width}×{heightOf(board)}. {advice(brush)}
          </small>
          <div class="buttons">
            <Button
              label="Undo"
              icon={Undo2}
              look="icon"
              shortcut="U"
              isOff={editing.undoSteps.value.length === 0}
              onClick={undoEdit}
            />
            <Button label="Clear" icon={Eraser} look="icon" onClick={editing.clear} />
          </div>
        </div>
        {extras.length > 0 && (
          <small>
            This game comes with {extras.join(" and ")}. An edit starts it afresh from this position.
          </small>
        )}
        <Actions isBlank={isBlank} />
      </div>
      <div class="side stack">
        <BoardRules {...{ board, swatches }} />
      </div>
    </div>
  );
}
