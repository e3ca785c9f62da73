// The number games and their solver are loaded when the first of them is opened.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { load } from "../engine";
import { Busy, Problem } from "../ui/parts";
import type * as Views from "./views";

const views = signal<typeof Views | undefined>(undefined);

function Loading(): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    Promise.all([import("./views"), load("numbers")]).then(
      ([loaded]) => (views.value = loaded),
      () => setFailed(true),
    );
  }, []);
  // A browser remembers a failed import until the page is loaded again.
  return hasFailed ? (
    <Problem error="The number games did not load. Check the connection." retry={() => location.reload()} />
  ) : (
    <Busy>Loading</Busy>
  );
}

export function numberGame(name: keyof typeof Views): () => JSX.Element {
  return function NumberGame() {
    const View = views.value?.[name] ?? Loading;
    return <View />;
  };
}
