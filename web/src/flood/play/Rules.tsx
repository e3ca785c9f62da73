// How to play.

import type { JSX } from "preact";
import { Dialog } from "../../ui/parts";

export function Rules({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Rules" onClose={onClose}>
      <p>Make the whole board one color, in as few moves as you can.</p>
      <h3>Flood</h3>
      <p>
        The flood is the outlined area, which starts at the ring. Pick a color, or a cell of that color. The
        flood turns that color, and takes in the cells of that color that touch it.
      </p>
      <h3>Free moves</h3>
      <p>
        Pick a color, and then any patch: an area of one color. The patch turns that color, and joins those of
        that color that touch it. Some boards name the color that they must end in. Choose this game under New
        game.
      </p>
      <h3>Par and the move limit</h3>
      <p>
        Par is the fewest moves that can finish the board. You win if you finish within par plus your spare
        moves. A move counts even if it gains nothing, and Undo takes it back.
      </p>
    </Dialog>
  );
}
