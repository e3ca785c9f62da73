import { useState } from "preact/hooks";
import { loadForTab, storeForTab, withDefaults } from "../storage";

/** By key. It outlasts a view even where storage is turned off. */
const kept = new Map<string, object>();

/** Some texts that are still there after a visit to another view, or a reload. `key` names their record. */
export function useKept<Name extends string>(
  key: string,
  defaults: Record<Name, string>,
): [Record<Name, string>, (some: Partial<Record<Name, string>>) => void] {
  const [, setLatest] = useState<object>();
  const kind = withDefaults("game", defaults);
  if (!kept.has(key)) {
    kept.set(key, loadForTab(key, kind) ?? defaults);
    // A default may be random, and must then be the same after a reload.
    storeForTab(key, kind, kept.get(key) as Record<Name, string>);
  }
  const current = (): Record<Name, string> => kept.get(key) as Record<Name, string>;
  const change = (some: Partial<Record<Name, string>>): void => {
    kept.set(key, { ...current(), ...some });
    storeForTab(key, kind, current());
    setLatest(current());
  };
  return [current(), change];
}
