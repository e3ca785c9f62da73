import { render } from "preact";
import { App } from "./App";
import { load } from "./engine";
import { loadEditedBoard } from "./flood/editor/editing";
import { listenForBoards } from "./flood/incoming";
import { openFirstGame } from "./flood/opening";
import { workOffline } from "./offline";
import { catchLostFocus } from "./ui/focus";
import { detailsOf, messageOf } from "./ui/messages";

const root = document.getElementById("app")!;

load("game").then(
  () => {
    openFirstGame();
    loadEditedBoard();
    listenForBoards();
    root.replaceChildren();
    render(<App />, root);
    catchLostFocus(root);
    workOffline();
  },
  (error: unknown) => {
    root.firstElementChild!.textContent =
      detailsOf(error)?.kind === "unsupported"
        ? "bestplay needs a newer browser, one with WebAssembly SIMD."
        : `bestplay could not start: ${messageOf(error)}. Try reloading.`;
  },
);
