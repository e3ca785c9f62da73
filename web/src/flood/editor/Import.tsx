// Where a board is picked, pasted or dropped.

import { ClipboardPaste, ImageUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { wasm } from "../../engine";
import { Button, Field, Select, type Setting } from "../../ui/controls";
import { notify } from "../../ui/notices";
import { Busy, Card, Problem } from "../../ui/parts";
import { labelOf } from "../../ui/messages";
import { importBoard, input, options, outcome, preferred, readSettings, setOption } from "./importing";

const EXAMPLE = "Or type rows such as RGGB/GBRR, a game ID or a link";
const CASES: [string, string][] = [
  ["auto", "auto"],
  ["match", "match: g ≠ G"],
  ["ignore", "ignore: g = G"],
];

/** A phone has no key for pasting a picture. */
async function paste(): Promise<void> {
  try {
    const [item] = await navigator.clipboard.read();
    const text = item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "";
    const picture = item?.types.includes("image/png")
      ? new File([await item.getType("image/png")], "The picture")
      : undefined;
    if (text || picture) importBoard(preferred(picture, text));
    else notify({ text: "There is no picture or text to paste. Copy a screenshot first." });
  } catch {
    notify({ text: "The browser would not paste. Use Choose a screenshot, or paste into the text box." });
  }
}

export function Import({ isFirstStep }: { isFirstStep: boolean }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const panel = useRef<HTMLDetailsElement>(null);
  const given = input.value;
  const { isBusy, format: found, notes, problem, retry, remedy, replace } = outcome.value;
  const mayBlameSize = problem && !retry && !remedy && readSettings().size !== undefined;
  const needsPanel =
    Object.keys(readSettings()).length > 0 || (Boolean(problem) && typeof given === "string");
  useEffect(() => void (panel.current!.open ||= needsPanel), [needsPanel]);
  const formats = useMemo(wasm.formats, []);
  const orAuto = (names: string[]): [string, string][] => ["auto", ...names].map((name) => [name, name]);
  const field = (name: keyof typeof options.value): Setting<string> => ({
    label: labelOf(name),
    value: options.value[name],
    onChange: (text) => setOption(name, text),
  });
  const pick = (chooser: HTMLInputElement): void => {
    if (chooser.files?.[0]) importBoard(chooser.files[0]);
    // Otherwise choosing the same file again would not count as a change.
    chooser.value = "";
  };
  return (
    <Card title="Stuck in another game?">
      {isFirstStep && (
        <p>
          Pick, paste or drop a screenshot of a Flood game or of KAMI 2, or a saved game. It stays on this
          device.
        </p>
      )}
      <div class="buttons">
        <Button
          label="Choose a screenshot"
          icon={ImageUp}
          look={isFirstStep ? "primary" : undefined}
          onClick={() => picker.current?.click()}
        />
        <Button label="Paste" icon={ClipboardPaste} onClick={() => void paste()} />
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      <textarea
        aria-label="Board as text"
        rows={typeof given === "string" && given.includes("\n") ? 4 : 2}
        wrap={given && typeof given === "string" ? "off" : "soft"}
        spellcheck={false}
        autocapitalize="off"
        placeholder={EXAMPLE}
        value={typeof given === "string" ? given : ""}
        onInput={(event) => importBoard(event.currentTarget.value)}
      />
      <div class="notes" role="status">
        {isBusy && <Busy>Reading</Busy>}
        {found && !replace && <p>Read as {found}. Check the board, and paint over any wrong cell.</p>}
        {!replace && notes?.map((note) => <small key={note}>{note}</small>)}
      </div>
      <Problem error={problem} retry={retry} />
      {remedy && (
        <Button
          label={`Read it with ${labelOf(remedy.setting)} ${remedy.value}`}
          onClick={() => setOption(remedy.setting, remedy.value!)}
        />
      )}
      {mayBlameSize && <Button label="Read it with no Size" onClick={() => setOption("size", "")} />}
      {problem && !retry && !mayBlameSize && given instanceof File && (
        <small>
          A screenshot works best if it shows the whole board with nothing over it. You can also set the width
          and height below, and paint the board.
        </small>
      )}
      {replace && (
        <div class="verdict stack" role="alert">
          <p>Read this way, it is another board. Should that replace the one that you have corrected?</p>
          <div class="buttons">
            <Button label="Keep mine" onClick={() => (outcome.value = { format: found })} />
            <Button label="Replace it" onClick={replace} />
          </div>
        </div>
      )}
      <details ref={panel}>
        <summary>How to read it</summary>
        <div class="fields pairs">
          <Select {...field("format")} choices={orAuto(formats)} />
          <Select {...field("case")} choices={CASES} />
          <Field {...field("size")} placeholder="14x14" />
          <Field {...field("hole")} placeholder="." />
        </div>
        <small>
          Size helps with a picture that is cropped to the board's edge, or whose board is taken for an icon.
        </small>
      </details>
    </Card>
  );
}
