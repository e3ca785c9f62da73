// One hand, played by joining two cards at a time or by typing an answer.

import { Eye, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hand } from "../../engine";
import { useJob } from "../../engine/useJob";
import { Button, Field, type Setting } from "../../ui/controls";
import { submitting } from "../../ui/Form";
import { Busy, Problem, Verdict, type Said } from "../../ui/parts";
import { useKeys } from "../../ui/useKeys";
import { sentence } from "../../ui/messages";
import { arithmetic } from "../../ui/words";
import { attempt, wasm } from "../engine";
import { settingsOf } from "./hand";
import { after, positionsOf } from "./positions";
import { hintOf, praiseIfNearest } from "./remarks";
import { Solution } from "./Solution";

const OPERATORS = [
  ["+", "+", "plus"],
  ["-", "−", "minus"],
  ["*", "×", "times"],
  ["/", "÷", "divided by"],
] as const;

/** What the player last asked about. An answer that is not final is remarked on only if it wins. */
type Asked = "hint" | { answer: string; isFinal: boolean } | { refusal: string };

/** A longer fraction is too small to read on one line of a card. */
const ONE_LINE = 7;

function linesOf(value: string): string[] {
  return value.length > ONE_LINE ? value.replace("/", "/ ").split(" ") : [value];
}

function longestLine(value: string): number {
  return Math.max(...linesOf(value).map((line) => line.length));
}

interface Props {
  hand: Hand;
  /** As `positionsOf` takes them. */
  steps: string;
  onSteps: (steps: string) => void;
  /** The answer as far as it is typed. */
  typed: Setting<string>;
  onNext: () => void;
}

export function Round({ hand, steps, onSteps, typed, onNext }: Props): JSX.Element {
  const positions = positionsOf(hand, steps);
  const played = steps.split(" ").slice(0, positions.length - 1);
  const { tiles, made } = positions.at(-1)!;
  const left = tiles.flatMap((tile) => tile?.value ?? []);
  // A step's result is picked for the player, who may not notice and tap it too. That must not let it go.
  const [choice, setChoice] = useState<{ at: number; isByPlayer: boolean }>();
  const picked = choice?.at;
  const [operator, setOperator] = useState<string>();
  const [asked, setAsked] = useState<Asked | undefined>(
    made && { answer: made.formula, isFinal: left.length === 1 },
  );
  const [isShown, setShown] = useState(false);
  const needsBest = asked === "hint" || (asked !== undefined && hand.rules === "countdown");
  const best = useJob("numbers.solveHand", needsBest ? [settingsOf(hand)] : null);
  const rest = useJob("numbers.solveHand", asked === "hint" ? [settingsOf({ ...hand, cards: left })] : null);

  const won = (title: string, text: string): Said => [
    "good",
    <div class="spread">
      <p>
        <strong>{title}</strong> {text}
      </p>
      <Button label="Next hand" onClick={onNext} />
    </div>,
  ];
  const remark = (): Said | undefined => {
    if (asked === "hint") {
      if (best.isBusy || rest.isBusy) return ["plain", <Busy>Looking for a step</Busy>];
      return rest.value && best.value && hintOf(hand, rest.value, best.value);
    }
    if (!asked || "refusal" in asked) return asked && ["bad", asked.refusal];
    const { value: check, error } = attempt(() =>
      wasm.checkAnswer({ ...settingsOf(hand), answer: asked.answer }),
    );
    if (!check) return ["bad", error];
    if (check.correct) return won("Solved!", sentence(check.reason));
    const praise = praiseIfNearest(hand, check, best.value);
    if (praise) return won("The best possible!", praise);
    if (!asked.isFinal) return undefined;
    return best.isBusy ? ["plain", <Busy>Checking</Busy>] : ["bad", `Not yet: ${arithmetic(check.reason)}.`];
  };
  const join = (step: string, at: number): void => {
    const { value: next, error } = attempt(() => after(hand, positions.at(-1)!, step));
    if (!next) return setAsked({ refusal: error! });
    onSteps([...played, step].join(" "));
    setChoice({ at, isByPlayer: false });
    setAsked({ answer: next.made!.formula, isFinal: left.length === 2 });
  };
  const pick = (at: number): void => {
    setOperator(undefined);
    if (picked !== undefined && operator && at !== picked) return join(`${picked}${operator}${at}`, at);
    setChoice(at === picked && choice?.isByPlayer ? undefined : { at, isByPlayer: true });
    // In Countdown any tile may be the answer. A hint stays until then, since it is being followed.
    const answer = { answer: tiles[at]!.formula, isFinal: left.length === 1 };
    const isFollowingHint = asked === "hint" && rest.value !== undefined && rest.value.steps.length > 0;
    if (!isFollowingHint || tiles[at]!.value === hand.target) setAsked(answer);
  };
  const back = (kept: number): void => {
    onSteps(played.slice(0, Math.max(kept, 0)).join(" "));
    [setChoice, setOperator, setAsked].forEach((set) => set(undefined));
  };
  const undo = (): void => back(played.length - 1);
  const isAtStart = played.length === 0;
  const choose = (sign: string): void =>
    setOperator(picked === undefined || sign === operator ? undefined : sign);
  useKeys({
    ...Object.fromEntries(OPERATORS.map(([sign]) => [sign, () => choose(sign)])),
    u: undo,
    h: () => setAsked("hint"),
  });
  const prompt =
    picked === undefined ? "Pick a number." : operator ? "Pick the second number." : "Pick an operation.";
  const [tone, words] = remark() ?? ["plain", prompt];

  return (
    <>
      <div class="card stack">
        <p class="target">
          Make <strong>{arithmetic(hand.target)}</strong>
        </p>
        <div
          class="cards wrap"
          role="group"
          aria-label="Cards"
          tabIndex={-1}
          data-focus
          style={{ "--count": tiles.length }}
        >
          {tiles.map((tile, at) =>
            tile ? (
              <button
                key={at}
                type="button"
                style={{ "--length": longestLine(tile.value) }}
                aria-pressed={at === picked}
                onClick={() => pick(at)}
              >
                <span>
                  {linesOf(arithmetic(tile.value)).flatMap((line, at) =>
                    at > 0 ? [<wbr key={at} />, line] : line,
                  )}
                </span>
              </button>
            ) : (
              <span key={at} />
            ),
          )}
        </div>
        <div class="operators wrap" role="group" aria-label="Operations">
          {OPERATORS.map(([sign, shown, name]) => (
            <button
              key={sign}
              type="button"
              aria-label={name}
              aria-pressed={sign === operator}
              aria-disabled={picked === undefined}
              onClick={() => choose(sign)}
            >
              {shown}
            </button>
          ))}
        </div>
        <Verdict tone={tone}>
          {words}
          <small class="taken wrap">
            {positions.map(({ step }, at) => step && <span key={at}>{step}</span>)}
          </small>
        </Verdict>
        <Problem {...(best.error ? best : rest)} />
        <div class="tools">
          <Button label="Undo" icon={Undo2} shortcut="U" isOff={isAtStart} onClick={undo} />
          <Button label="Restart" icon={RotateCcw} isOff={isAtStart} onClick={() => back(0)} />
          <Button label="Hint" icon={Lightbulb} shortcut="H" onClick={() => setAsked("hint")} />
          <Button label={isShown ? "Hide" : "Solve"} icon={Eye} onClick={() => setShown(!isShown)} />
        </div>
        <form class="entry" onSubmit={submitting(() => setAsked({ answer: typed.value, isFinal: true }))}>
          <Field {...typed} placeholder="Such as (1 + 2) × 8" label="Or type your answer" />
          <Button label="Check" />
        </form>
      </div>
      {isShown && <Solution hand={hand} />}
    </>
  );
}
