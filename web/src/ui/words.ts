// Counts, chances and arithmetic as the page words them.

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A chance to four places, never rounded to none or all. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 5e-7) return "<0.0001%";
  if (chance < 1 && chance > 1 - 5e-7) return ">99.9999%";
  return `${decimal(100 * chance)}%`;
}

/** Like `percent`, for a chance whose 0 or 1 may have been rounded. Only its exact fraction can tell. */
export function chanceOf(chance: number, fraction?: string): string {
  if ((chance > 0 && chance < 1) || fraction === `${chance}`) return percent(chance);
  return fraction === undefined ? `about ${percent(chance)}` : percent(chance === 0 ? 1e-9 : 1 - 1e-9);
}

export function decimal(value: number): string {
  return value.toLocaleString("en", {
    maximumFractionDigits: 4,
    maximumSignificantDigits: 15,
    roundingPriority: "lessPrecision",
  });
}

/** Arithmetic in the signs that people write. */
export function arithmetic(ascii: string): string {
  return ascii.replaceAll("*", "×").replaceAll("-", "−");
}
