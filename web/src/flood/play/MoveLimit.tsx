// The move limit, which can be changed in mid-game. Spare moves are those allowed beyond par.

import type { JSX } from "preact";
import { change, settings } from "../../settings";
import { Select } from "../../ui/controls";
import { setSpare, state } from "../game";

const USUAL_SPARES = [0, 1, 2, 3, 4, 5, 7, 10, 15, 20];

/** The usual numbers of spare moves, and `also` if it is another. */
export function spareChoices(also: string): [string, string][] {
  const counts = new Set([...USUAL_SPARES, Number(also) || 0].sort((a, b) => a - b));
  return [
    ...[...counts].map((count): [string, string] => [`${count}`, `Par + ${count}`]),
    ["none", "No limit"],
  ];
}

export function MoveLimitSelect(): JSX.Element {
  const { limit, cellsLeft } = state.value;
  // A finished game keeps its limit, and so its result.
  if (cellsLeft === 0) {
    const { spare } = settings.value;
    return (
      <Select
        label="Next board's limit"
        choices={spareChoices(spare)}
        value={spare}
        onChange={(spare) => change({ spare })}
      />
    );
  }
  const value = limit.kind === "spare" ? `${limit.moves}` : limit.kind;
  // A board from another game may come with a limit of its own.
  const own: [string, string][] = limit.kind === "total" ? [["total", `${limit.moves} in all`]] : [];
  const onChange = (spare: string): void => {
    change({ spare });
    setSpare(spare);
  };
  return <Select label="Spare moves" choices={[...own, ...spareChoices(value)]} {...{ value, onChange }} />;
}
