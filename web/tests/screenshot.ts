// A screenshot of a board in another game.

import { readFileSync } from "node:fs";

export const BOARD = readFileSync(new URL("../../boards/14x14.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

/** Names colors by their first appearance, so that boards in different labels compare. */
export function pattern(cells) {
  return [...cells].map((own) => [...new Set(cells)].indexOf(own));
}

export const SHADES = ["238, 0, 0", "238, 238, 0", "0, 204, 0", "51, 51, 255", "255, 136, 0", "136, 0, 187"];

/** A screenshot of the board in another game, with `extra` HTML on top of it. */
export async function screenshot(browser, type, extra = "") {
  const other = await browser.newPage({ viewport: { width: 600, height: 560 } });
  const tiles = pattern(BOARD.join("")).map(
    (color) => `<i style="height:30px;background:rgb(${SHADES[color]})"></i>`,
  );
  await other.setContent(
    `<h1>Another game</h1><div style="position:relative;display:grid;grid-template-columns:repeat(14,30px);gap:2px">${tiles.join("")}${extra}</div>`,
  );
  const picture = await other.screenshot({ type });
  await other.close();
  return picture;
}
