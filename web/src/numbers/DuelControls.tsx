// The controls that both games against the opponent have.

import { RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button, Segments, Switch } from "../ui/controls";
import type { Duel, Side } from "./useDuel";

const SIDES = { first: "First", second: "Second" };

export function SideChoice({ duel, onChange }: { duel: Duel; onChange: (you: Side) => void }): JSX.Element {
  return <Segments label="You play" value={duel.you} onChange={onChange} names={SIDES} />;
}

/** The keyboard's focus would stay on what was just taken, so it goes on to something that can be. */
function focusOpenToken(): void {
  const taken = document.querySelector(".token:is(.yours, .theirs):focus");
  const open = taken?.parentElement?.querySelector<HTMLElement>(".token[aria-disabled=false]");
  open?.focus({ preventScroll: true });
}

export function DuelTools({ duel }: { duel: Duel }): JSX.Element {
  useEffect(focusOpenToken);
  return (
    <div class="spread">
      <Switch label="Show move values" value={duel.hasValues} onChange={duel.showValues} />
      <div class="buttons">
        <Button label="Undo" icon={Undo2} isOff={!duel.canUndo} onClick={duel.undo} />
        <Button label="Restart" icon={RotateCcw} isOff={!duel.canUndo} onClick={() => duel.restart()} />
      </div>
    </div>
  );
}
