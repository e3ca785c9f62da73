// The board as a link, and the game in other programs' notations.

import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useJob } from "../../engine/useJob";
import { Button, Select } from "../../ui/controls";
import { Busy, Dialog, Problem } from "../../ui/parts";
import { sentence } from "../../ui/messages";
import { unplayed } from "../boards";
import { saved, state } from "../game";
import { writeLink } from "../link";

/** Some formats need a solution, which the player waits for. */
const TIME_LIMIT = "3s";
const LINK_NOTE = "It opens this board before its first move, with your move limit.";
const OPENING_NOTE = "This is the board before its first move. A save also has your moves.";
const FREE_NOTE = "It does not say that the moves are free. A link or a save does.";
/** A browser may start on a download some time after the click, and then needs its address. */
const DOWNLOAD_MS = 60_000;
const FORMATS = [
  ["link", "A link to this page"],
  ["save", "A save of this game"],
  ["json", "JSON"],
  ["grid", "A grid of labels"],
  ["tatham", "A game ID for Simon Tatham's Flood"],
  ["tatham-link", "A link to Simon Tatham's Flood"],
  ["tatham-save", "A save that plays the solution there"],
] as const;

function download(text: string, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([text])),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export function Share({ onClose }: { onClose: () => void }): JSX.Element {
  const game = useMemo(saved, []);
  const field = useRef<HTMLTextAreaElement>(null);
  const [format, setFormat] = useState<(typeof FORMATS)[number][0]>("link");
  const [copied, setCopied] = useState<[text: string, outcome: string]>();
  const settings = { to: format, time_limit: TIME_LIMIT };
  const opening = { ...unplayed(game.board, game.limit), best: game.best };
  const isConverted = format !== "link" && format !== "save";
  // Tatham's save can hold moves, and then has the solution from where they end.
  const hasMoves = format === "tatham-save" && state.value.cellsLeft > 0;
  const converted = useJob("flood.convertGame", isConverted ? [hasMoves ? game : opening, settings] : null);
  const save = useJob("flood.writeSave", format === "save" ? [game] : null);
  const written = format === "save" ? save : converted;
  const text = format === "link" ? writeLink(game.board, game.limit) : (written.value?.text ?? "");
  const notes = [
    format === "link" && LINK_NOTE,
    isConverted && text && game.at > 0 && !hasMoves && OPENING_NOTE,
    isConverted && text && game.board.free && FREE_NOTE,
    ...(written.value?.notes?.map(sentence) ?? []),
  ].flatMap((note) => note || []);
  // Tatham's game has a fixed start.
  const choices = FORMATS.filter(([name]) => !game.board.free || !name.startsWith("tatham"));
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied([text, "Copied."]);
    } catch {
      setCopied([text, "The browser would not copy. The text is selected for you."]);
    }
  };
  return (
    <Dialog title="Share" onClose={onClose}>
      <Select label="Share as" value={format} onChange={setFormat} choices={choices} />
      <textarea ref={field} aria-label="Text to share" readOnly rows={5} value={text} />
      {written.isBusy && <Busy>Writing</Busy>}
      <Problem {...written} />
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
      <div class="buttons">
        <Button label="Copy" icon={Copy} look="primary" isOff={!text} onClick={() => void copy()} />
        {format.endsWith("save") && (
          <Button
            label="Download"
            icon={Download}
            isOff={!text}
            onClick={() => download(text, text.startsWith("{") ? "flood.json" : "flood.sav")}
          />
        )}
      </div>
      <small role="status">{copied?.[0] === text && copied[1]}</small>
    </Dialog>
  );
}
