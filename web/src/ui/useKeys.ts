import { useLayoutEffect } from "preact/hooks";

const TEXT = "input:not([type=checkbox], [type=radio]), textarea";

/** The controls that need this key for themselves. A choice can do with the up and down arrows. */
function controlsUsing(key: string): string {
  if (key === "ArrowLeft" || key === "ArrowRight") return TEXT;
  return `${TEXT}, select`;
}

/**
 * Binds keys such as `h`, `ArrowLeft` or `Ctrl+Shift+z` for a whole view. They do nothing while
 * the player types in a field or has a dialog open.
 */
export function useKeys(keys: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.matches(controlsUsing(event.key));
      if (isTyping || event.altKey || event.defaultPrevented || document.querySelector("dialog[open]"))
        return;
      const held = event.ctrlKey || event.metaKey ? (event.shiftKey ? "Ctrl+Shift+" : "Ctrl+") : "";
      const action = keys[held + (event.key.length === 1 ? event.key.toLowerCase() : event.key)];
      if (action) {
        event.preventDefault();
        action();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
