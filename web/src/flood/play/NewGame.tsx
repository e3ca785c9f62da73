// The choice of the next board.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { change, settings } from "../../settings";
import { Field, Segments, Select, Switch } from "../../ui/controls";
import { Form } from "../../ui/Form";
import { Dialog } from "../../ui/parts";
import { deal, type Deal } from "../opening";
import { spareChoices } from "./MoveLimit";

const GAMES = { flood: "Flood", free: "Free moves, as in KAMI" };
const SHAPES = ["squares", "hexagons", "triangles"].map((name) => [name, name] as const);
const PLAIN = { shape: "squares", holes: false, target: false };

/** Each has its name, size, spare moves, and what else is not plain. The first seven are Simon Tatham's. */
const PRESETS: Record<keyof typeof GAMES, [string, string, string, Partial<Deal>?][]> = {
  flood: [
    ["12×12 Easy", "12x12c6", "5"],
    ["12×12 Medium", "12x12c6", "2"],
    ["12×12 Hard", "12x12c6", "0"],
    ["16×16 Medium", "16x16c6", "2"],
    ["16×16 Hard", "16x16c6", "0"],
    ["12×12, 3 colors", "12x12c3", "0"],
    ["12×12, 4 colors", "12x12c4", "0"],
    ["14×14 Classic", "14x14c6", "5"],
    ["Hexagons", "12x14c6", "2", { shape: "hexagons" }],
    ["Triangles", "10x17c4", "2", { shape: "triangles" }],
  ],
  free: [
    ["Easy squares", "10x10c3", "1", { areas: "20" }],
    ["Hard squares", "14x14c4", "0", { areas: "70" }],
    ["Easy triangles", "10x17c3", "1", { shape: "triangles", areas: "20" }],
    ["Hard triangles", "12x21c4", "0", { shape: "triangles", areas: "60" }],
    ["Hexagons", "12x14c4", "1", { shape: "hexagons", areas: "50" }],
    ["Holes and a target", "12x12c4", "1", { holes: true, target: true, areas: "40" }],
  ],
};

export function NewGame({ onClose }: { onClose: () => void }): JSX.Element {
  const last = settings.value;
  const [kind, setKind] = useState<keyof typeof GAMES>(last.free ? "free" : "flood");
  const [holes, setHoles] = useState(last.holes);
  const [target, setTarget] = useState(last.target);
  const free = kind === "free";
  const [width = "", height = "", colors = ""] = last.spec.split(/[xc]/);
  const initial = { width, height, colors, areas: last.areas, shape: last.shape, spare: last.spare };
  const start = (choice: Deal): void => {
    deal(choice);
    change(choice);
    onClose();
  };
  const startOwn = ({ spare, shape, areas, ...size }: typeof initial): void => {
    const bad = Object.entries(size).find(([, text]) => !/^\s*\d+\s*$/.test(text));
    if (bad) throw new Error(`${bad[0]}: expected a whole number`);
    const spec = `${size.width.trim()}x${size.height.trim()}c${size.colors.trim()}`;
    start({ spec, spare, shape, areas: free ? areas : last.areas, holes, free, target });
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <Segments label="Game" value={kind} onChange={setKind} names={GAMES} />
      <div class="presets">
        {PRESETS[kind].map(([name, spec, spare, others]) => {
          const choice: Deal = { ...PLAIN, areas: last.areas, spec, spare, free, ...others };
          const isLast = Object.entries(choice).every(([key, value]) => last[key as keyof Deal] === value);
          return (
            <button
              key={name}
              type="button"
              class="button"
              aria-current={isLast}
              onClick={() => start(choice)}
            >
              {name} <small>par + {spare}</small>
            </button>
          );
        })}
      </div>
      <Form initial={initial} action="Start" look="primary" onSubmit={startOwn}>
        {(field) => (
          <>
            <h3>Your own choice</h3>
            <div class="fields">
              <Field {...field("width")} />
              <Field {...field("height")} />
              <Field {...field("colors")} />
              {free && <Field {...field("areas")} />}
            </div>
            <div class="fields">
              <Select {...field("shape")} choices={SHAPES} />
              <Select {...field("spare")} label="Spare moves" choices={spareChoices(field("spare").value)} />
            </div>
            <div class="spread">
              <Switch label="Holes" value={holes} onChange={setHoles} />
              {free && <Switch label="A target color" value={target} onChange={setTarget} />}
            </div>
            <small>
              {free
                ? "Areas is how many one-color parts the board is cut into. With hundreds, par may stay unproved."
                : "Up to 10,000 cells and 64 colors. Past about 32×32, par may stay unproved."}
            </small>
          </>
        )}
      </Form>
    </Dialog>
  );
}
