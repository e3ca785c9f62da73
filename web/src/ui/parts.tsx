// The pieces that every view is laid out with.

import { X } from "lucide-preact";
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";

type Titled = RenderableProps<{ title: string }>;

export function Intro({ title, children }: Titled): JSX.Element {
  return (
    <div class="intro">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

export function Card({ title, children }: Titled): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Stat({ title, note, children }: Titled & { note?: ComponentChildren }): JSX.Element {
  return (
    <div class="stat" role="group" aria-label={title}>
      <span aria-hidden>{title}</span>
      <strong>{children}</strong>
      {note !== undefined && <small>{note}</small>}
    </div>
  );
}

export type Tone = "good" | "bad" | "plain";
/** Something to tell the player, and in which tone. */
export type Said = [Tone, ComponentChildren];

/** A view's main message. It is always there, so that a screen reader hears it change. */
export function Verdict({ tone = "plain", children }: RenderableProps<{ tone?: Tone }>): JSX.Element {
  return (
    <div class={`verdict ${tone}`} role="status">
      <div>{children}</div>
    </div>
  );
}

/** It takes a job as it is. */
export function Problem({ error, retry }: { error?: string; retry?: () => void }): JSX.Element | null {
  return error ? (
    <div class="verdict bad brief spread" role="alert">
      <p>{error}</p>
      {retry && <Button label="Try again" onClick={retry} />}
    </div>
  ) : null;
}

export function Busy({ children }: { children: ComponentChildren }): JSX.Element {
  return <span class="busy">{children}</span>;
}

export function Dialog({ title, children, onClose }: Titled & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // A dialog that is removed, and not closed, does not hand the focus back by itself.
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="spread">
          <h2>{title}</h2>
          <Button label="Close" icon={X} look="icon" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
