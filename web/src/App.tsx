// The frame around every view.

import { Moon, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { Compare } from "./flood/Compare";
import { Editor } from "./flood/editor/Editor";
import { Games } from "./flood/library/Games";
import { Play } from "./flood/play/Play";
import { Review } from "./flood/Review";
import { Steps } from "./flood/Steps";
import { numberGame } from "./numbers/onDemand";
import { route } from "./route";
import { isDark, switchTheme } from "./settings";
import { Button } from "./ui/controls";
import { Notices } from "./ui/notices";
import { Intro, Problem } from "./ui/parts";
import { messageOf } from "./ui/messages";

type View = readonly [path: string, name: string, show: () => JSX.Element];

const GAMES: View[] = [
  ["flood", "Flood", Play],
  ["24", "24", numberGame("Classic24")],
  ["countdown", "Countdown", numberGame("Countdown")],
  ["can-i-win", "Can I Win", numberGame("CanIWin")],
  ["flowers", "Flowers", numberGame("Flowers")],
  ["new21", "New 21", numberGame("New21")],
  ["mice", "Mice", numberGame("Mice")],
];

const FLOOD: View[] = [
  ["flood", "Play", Play],
  ["flood/board", "Solve my board", Editor],
  ["flood/review", "Review", Review],
  ["flood/compare", "Compare", Compare],
  ["flood/games", "Games", Games],
];

/** It is reached from Solve my board, and has no link of its own. */
const STEPS: View = ["flood/steps", "Steps", Steps];

const MISSING: View = ["", "No such page", Missing];

/** On a narrow screen the links scroll, and the current one is kept in the middle. */
function Links({ label, views, current }: { label: string; views: View[]; current?: string }): JSX.Element {
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const link = nav.current?.querySelector<HTMLElement>("[aria-current]");
    if (link)
      nav.current?.scrollTo({ left: link.offsetLeft + (link.offsetWidth - nav.current.offsetWidth) / 2 });
  }, [current]);
  return (
    <nav ref={nav} aria-label={label}>
      {views.map(([path, name]) => (
        <a key={path} href={`#/${path}`} aria-current={path === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

function Missing(): JSX.Element {
  return (
    <Intro title="No such page">
      This link may be damaged. <a href="#/flood">Play Flood</a>, or pick a game above.
    </Intro>
  );
}

/** Keeps the rest of the page usable if one view fails. */
function ErrorBoundary({ children }: { children: JSX.Element }): JSX.Element {
  const [error] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  return error ? <Problem error={`This view failed: ${messageOf(error)}. Try reloading.`} /> : children;
}

export function App(): JSX.Element {
  const { view } = route.value;
  const [, name, Shown] = [...GAMES, ...FLOOD, STEPS].find(([path]) => path === view) ?? MISSING;
  const game = view.split("/")[0];
  useLayoutEffect(() => {
    document.title = `${name} · bestplay`;
    scrollTo(0, 0);
  }, [name]);
  return (
    <>
      <header>
        <a class="brand" href="#/flood" aria-label="bestplay">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>bestplay</span>
        </a>
        <Links label="All games" views={GAMES} current={game} />
        <Button
          label={isDark() ? "Light theme" : "Dark theme"}
          icon={isDark() ? Sun : Moon}
          look="icon"
          onClick={switchTheme}
        />
      </header>
      <main tabIndex={-1}>
        {game === "flood" && (
          <Links label="Flood" views={FLOOD} current={view === STEPS[0] ? "flood/board" : view} />
        )}
        <ErrorBoundary key={view}>
          <Shown />
        </ErrorBoundary>
        <Notices />
      </main>
    </>
  );
}
