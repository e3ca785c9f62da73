// Keeping the keyboard's focus, and the player's eye, where they are of use.

/**
 * When the focused element is removed, a browser leaves the focus nowhere. This then gives it to the
 * view's element with `data-focus`, or else to the view as a whole.
 */
export function catchLostFocus(root: HTMLElement): void {
  let focused: EventTarget | null = null;
  root.addEventListener("focusin", ({ target }) => (focused = target));
  const check = (): void => {
    if (!(focused instanceof Node) || focused.isConnected || document.activeElement !== document.body) return;
    const home = root.querySelector<HTMLElement>("[data-focus]") ?? root.querySelector("main");
    home?.focus({ preventScroll: true });
  };
  new MutationObserver(check).observe(root, { childList: true, subtree: true });
}

/** Scrolls as little as it takes to show an element, or its top if it is taller than the screen. */
export function reveal(element: Element | null): void {
  if (!element) return;
  element.scrollIntoView({
    block: element.getBoundingClientRect().height > innerHeight ? "start" : "nearest",
  });
}
