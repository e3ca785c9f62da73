export { BestplayError } from "./error.js";
export * as flood from "./flood.js";
export * as numbers from "./numbers.js";
export type { Budget } from "./options.js";
