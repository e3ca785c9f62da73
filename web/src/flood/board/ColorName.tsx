// A color or a move, in words and as a small tile.

import type { JSX } from "preact";
import type { Board, Swatch } from "../../engine";
import { cellOf, colorOf, placeOf } from "../boards";

/** The shade's name with the player's own label, unless they are the same. */
export function nameOf({ name, label }: Swatch): string {
  const shade = name?.replace("-", " ");
  return !shade ? label : name === label.toLowerCase() ? shade : `${shade} (${label})`;
}

export function css(rgb: Swatch["shade"]): string {
  return `rgb(${rgb.join(" ")})`;
}

export function styleOf({ shade, ink }: Swatch): { background: string; color: string } {
  return { background: css(shade), color: css(ink) };
}

export function ColorName({ swatch }: { swatch: Swatch }): JSX.Element {
  return (
    <b class="color-name">
      <i style={styleOf(swatch)} /> {nameOf(swatch)}
    </b>
  );
}

/** What follows a move's color: for a free move, where it is played. */
export function whereOf(board: Board, move: number): string {
  return board.free ? ` on ${placeOf(board, cellOf(move))}` : "";
}

export function MoveName(props: { board: Board; swatches: Swatch[]; move: number }): JSX.Element {
  return (
    <>
      <ColorName swatch={props.swatches[colorOf(props.move)]!} />
      {whereOf(props.board, props.move)}
    </>
  );
}
