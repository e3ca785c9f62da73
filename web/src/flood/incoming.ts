// Boards that come from outside, on any view: a link in the address, or a dropped or pasted file.

import { effect, untracked } from "@preact/signals";
import { dropQuery, go, route } from "../route";
import { notify } from "../ui/notices";
import { messageOf } from "../ui/messages";
import { importBoard, preferred } from "./editor/importing";
import { readLink } from "./link";
import { openGiven } from "./opening";

function openLink(query: string): void {
  try {
    if (openGiven(readLink(query), () => true))
      notify({ text: "You have played this board already, so your moves are on it." });
  } catch (error) {
    notify({
      text: `This link could not be opened: ${messageOf(error)}. Ask for it again.`,
      isProblem: true,
    });
  }
  dropQuery();
}

function receive(event: Event, data: DataTransfer | null): void {
  const given = preferred(data?.files[0], data?.getData("text/plain") ?? "");
  const isField = event.target instanceof Element && event.target.matches("input, textarea");
  const takesText = !isField && route.value.view.startsWith("flood");
  const input = typeof given !== "string" || takesText ? given : undefined;
  if (!input) return;
  event.preventDefault();
  importBoard(input);
  go("flood/board");
}

export function listenForBoards(): void {
  effect(() => {
    const { view, query } = route.value;
    if (view === "flood" && query) untracked(() => openLink(query));
  });
  // A browser allows a drop only where the drag's default is prevented.
  addEventListener("dragover", (drag) => drag.dataTransfer?.types.includes("Files") && drag.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
