// The front page: a game of Flood.

import { CalendarDays, Lightbulb, Plus, Redo2, RotateCcw, Share2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { go } from "../../route";
import { change, settings } from "../../settings";
import { Button, Switch } from "../../ui/controls";
import { Stat } from "../../ui/parts";
import { useKeys } from "../../ui/useKeys";
import { BoardView } from "../board/BoardView";
import { ColorName } from "../board/ColorName";
import { colorOf, describe, freeMove, HOLE, titleOf } from "../boards";
import * as game from "../game";
import { dealNext, openDaily } from "../opening";
import { MoveLimitSelect } from "./MoveLimit";
import { NewGame } from "./NewGame";
import { Palette } from "../Palette";
import { ParStat, ParSearch, useShowsPar } from "../ParStat";
import { Result } from "./Result";
import { Rules } from "./Rules";
import { Share } from "./Share";
import { Status } from "./Status";

const KEYS = {
  "0–9": "colors",
  U: "undo",
  R: "redo",
  H: "hint",
  N: "new",
  M: "marks",
  V: "review",
  "?": "rules",
};

export function Play(): JSX.Element {
  const [dialog, setDialog] = useState<"new" | "share" | "rules">();
  const board = game.board.value;
  const swatches = game.swatches.value;
  const { marks, parSignal } = settings.value;
  const toggleMarks = (): void => change({ marks: !marks });
  const toggleParSignal = (): void => change({ parSignal: !parSignal });
  const { played, color, canRedo, cellsLeft, limit, moveLimit, hint } = game.state.value;
  const hinted = game.hint.value === "shown" ? (hint ?? undefined) : undefined;
  const isLimitKnown = useShowsPar() || limit.kind !== "spare";
  const cells = board.cells.filter((cell) => cell !== HOLE).length;
  const percent = Math.floor((100 * (cells - cellsLeft)) / cells);
  const target = game.target.value;
  const { undo } = game;
  const close = (): void => setDialog(undefined);
  // A free move takes a color, and then a cell.
  const [chosen, setBrush] = useState<number>();
  const brush = chosen !== undefined && chosen < swatches.length ? chosen : undefined;
  useEffect(() => setBrush(undefined), [board]);
  useEffect(() => void (hinted !== undefined && setBrush(colorOf(hinted))), [hinted]);
  const pickCell = (cell: number): void => {
    if (!board.free) game.play(board.cells[cell]!);
    else if (brush !== undefined) game.play(freeMove(cell, brush));
  };
  const isAtStart = played.length === 0;
  const isFinished = cellsLeft === 0;
  useEffect(() => void scrollTo(0, 0), [board]);
  useKeys({
    h: game.askHint,
    u: undo,
    "Ctrl+z": undo,
    r: game.redo,
    "Ctrl+y": game.redo,
    "Ctrl+Shift+z": game.redo,
    Home: game.restart,
    Backspace: game.restart,
    n: dealNext,
    "?": () => setDialog("rules"),
    m: toggleMarks,
    p: toggleParSignal,
    v: () => go("flood/review"),
  });

  return (
    <div class="board-layout">
      <div class="top">
        <div class="title">
          <h1 class="caption">
            {titleOf(board, game.day.value)} · {describe(board)}
            {target && (
              <>
                , to end in <ColorName swatch={target} />
              </>
            )}
          </h1>
          <button type="button" class="link" onClick={() => setDialog("rules")}>
            Rules
          </button>
        </div>
        <div class="stats">
          <Stat
            title="Moves"
            note={moveLimit == null ? "no limit" : `of ${isLimitKnown ? moveLimit : "…"} allowed`}
          >
            {played.length}
          </Stat>
          <ParStat />
          <Stat
            title={board.free ? "Same color" : "Flooded"}
            note={`${cellsLeft.toLocaleString("en")} to go`}
          >
            {percent}%
          </Stat>
        </div>
      </div>
      <BoardView
        label={`The board, ${describe(board)}`}
        board={board}
        moves={played}
        nextMove={hinted}
        onPick={pickCell}
      >
        {isFinished && !isAtStart && <Result />}
      </BoardView>
      <div class="side stack">
        <Palette
          label={board.free ? "Color to paint with" : "Play a color"}
          swatches={swatches}
          hinted={hinted === undefined ? undefined : colorOf(hinted)}
          floodColor={color ?? undefined}
          brush={board.free ? (brush ?? null) : undefined}
          isOff={isFinished}
          onPick={board.free ? setBrush : game.play}
        />
        <div class="tools">
          <Button label="Undo" icon={Undo2} shortcut="U" isOff={isAtStart} onClick={undo} />
          <Button label="Redo" icon={Redo2} shortcut="R" isOff={!canRedo} onClick={game.redo} />
          <Button label="Restart" icon={RotateCcw} shortcut="Home" isOff={isAtStart} onClick={game.restart} />
          <Button label="Hint" icon={Lightbulb} shortcut="H" isOff={isFinished} onClick={game.askHint} />
        </div>
        <Status hasBrush={brush !== undefined} />
        <ParSearch />
        <div class="buttons">
          <Button label="New game" icon={Plus} look="primary" onClick={() => setDialog("new")} />
          <Button label="Daily" icon={CalendarDays} onClick={() => openDaily()} />
          <Button label="Share" icon={Share2} onClick={() => setDialog("share")} />
        </div>
        <div class="card options">
          <div class="stack">
            <Switch label="Marks on cells" value={marks} onChange={toggleMarks} />
            <Switch label="Show if still on par" value={parSignal} onChange={toggleParSignal} />
          </div>
          <MoveLimitSelect />
        </div>
        <p class="keys">
          {Object.entries(KEYS).map(([key, action]) => (
            <span key={key}>
              <kbd>{key}</kbd> {action}
            </span>
          ))}
        </p>
      </div>
      {dialog === "new" && <NewGame onClose={close} />}
      {dialog === "share" && <Share onClose={close} />}
      {dialog === "rules" && <Rules onClose={close} />}
    </div>
  );
}
