// The number games' quick calls, which run on this thread once `onDemand.tsx` has loaded them.

import { sentence } from "../ui/messages";

export { numbers as wasm } from "bestplay/unstable";

/** A call's value, or else why it refused. */
export function attempt<Value>(call: () => Value): { value?: Value; error?: string } {
  try {
    return { value: call() };
  } catch (error) {
    return { error: sentence(error) };
  }
}
