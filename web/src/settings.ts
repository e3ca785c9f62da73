// The player's choices that outlast a game.

import { effect, signal } from "@preact/signals";
import { load, store, watch, withDefaults } from "./storage";

const DEFAULTS = {
  /** `light`, `dark`, or `system` to follow the device. */
  theme: "system",
  marks: false,
  /** Whether to say after each move if the game can still end on par. */
  parSignal: false,
  /** The next board's size and colors. */
  spec: "12x12c6",
  /** The moves allowed beyond par, or `none`. */
  spare: "2",
  /** The rest of the next board, as `Game.deal` takes it. */
  shape: "squares",
  holes: false,
  free: false,
  target: false,
  areas: "30",
};

export type Settings = typeof DEFAULTS;

const KIND = withDefaults("settings", DEFAULTS);

export const settings = signal(load("settings", KIND) ?? DEFAULTS);

// Otherwise a change here would put back what another tab has changed.
watch("settings", () => (settings.value = load("settings", KIND) ?? settings.value));

export function change(some: Partial<Settings>): void {
  settings.value = { ...settings.value, ...some };
  store("settings", KIND, settings.value);
}

const device = matchMedia("(prefers-color-scheme: dark)");
const isDeviceDark = signal(device.matches);
device.addEventListener("change", () => (isDeviceDark.value = device.matches));

export function isDark(): boolean {
  return settings.value.theme === "dark" || (settings.value.theme !== "light" && isDeviceDark.value);
}

/** Choosing what the device shows goes back to following it. */
export function switchTheme(): void {
  change({ theme: isDark() !== isDeviceDark.value ? "system" : isDark() ? "light" : "dark" });
}

effect(() => {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
});
