// The size, the shape and the rules of the board that is being edited.

import type { JSX } from "preact";
import type { Board, Shape, Swatch } from "../../engine";
import { Select, Switch, type Setting } from "../../ui/controls";
import { Card } from "../../ui/parts";
import { nameOf } from "../board/ColorName";
import { heightOf } from "../boards";
import { resize } from "./editing";
import { setRules } from "./importing";

/** A square with this side has the most cells that a game may have. */
const MAX_SIDE = 100;
const SHAPES: [Shape | "squares", string][] = [
  ["squares", "Squares"],
  ["hexagons", "Hexagons"],
  ["triangles", "Triangles"],
  ["mirrored-triangles", "Triangles as in KAMI 2"],
];

/** The choice of a side's length. A board that was read may have a longer side than the list offers. */
function Side({ label, value, onChange }: Setting<number>): JSX.Element {
  const sides = new Set([...Array.from({ length: MAX_SIDE }, (_, at) => at + 1), value]);
  const choices = [...sides].map((side) => [`${side}`, `${side}`] as const);
  return (
    <Select label={label} value={`${value}`} choices={choices} onChange={(to) => onChange(Number(to))} />
  );
}

export function BoardRules({ board, swatches }: { board: Board; swatches: Swatch[] }): JSX.Element {
  const { width, shape, diagonal, wrap, free, target } = board;
  const height = heightOf(board);
  const setSize = (columns: number, rows: number): void =>
    resize(Math.min(columns, MAX_SIDE), Math.min(rows, MAX_SIDE));
  const targets = swatches.map((swatch) => [swatch.label, nameOf(swatch)] as const);
  return (
    <Card title="Size and rules">
      <div class="fields">
        <Side label="Width" value={width} onChange={(to) => setSize(to, height)} />
        <Side label="Height" value={height} onChange={(to) => setSize(width, to)} />
      </div>
      <Select
        label="Shape"
        value={shape ?? "squares"}
        choices={SHAPES}
        onChange={(to) => setRules(to === "squares" ? { shape: undefined } : { shape: to, diagonal: false })}
      />
      <div class="wrap switches">
        <Switch
          label="Free moves"
          value={free ?? false}
          onChange={(on) => setRules({ free: on || undefined })}
        />
        <Switch label="Edges wrap" value={wrap} onChange={(on) => setRules({ wrap: on })} />
        {!shape && (
          <Switch label="Corners touch" value={diagonal} onChange={(on) => setRules({ diagonal: on })} />
        )}
      </div>
      {free && (
        <Select
          label="Must end in"
          value={target ?? ""}
          choices={[["", "any color"], ...targets]}
          onChange={(to) => setRules({ target: to || undefined })}
        />
      )}
    </Card>
  );
}
