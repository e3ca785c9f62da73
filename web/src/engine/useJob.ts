import { useEffect, useState } from "preact/hooks";
import { isRetryable, sentence } from "../ui/messages";
import { run, type Arguments, type JobName, type Result } from ".";

export interface Job<Value> {
  /** The answer to the present arguments. */
  value?: Value;
  /** The newest answer to any, which keeps a view from blinking while the next is on its way. */
  last?: Value;
  error?: string;
  /** Runs the job again. It is there only after a failure that was not the input's fault. */
  retry?: () => void;
  isBusy: boolean;
}

/** Runs a job whenever its arguments change, and cancels the one before. With `null` it runs none. */
export function useJob<Name extends JobName>(
  name: Name,
  args: Arguments<Name> | null,
  onReport?: (record: unknown) => void,
): Job<Result<Name>> {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([args, tries]);
  const [done, setDone] = useState<{ key: string; value?: Result<Name>; error?: unknown }>();
  useEffect(() => {
    const control = new AbortController();
    if (args) {
      run(name, args, { signal: control.signal, onReport }).then(
        (value) => setDone({ key, value }),
        (error: unknown) => setDone({ key, error }),
      );
    }
    return () => control.abort();
  }, [name, key]);
  const own = done?.key === key ? done : undefined;
  return {
    value: own?.value,
    last: done?.value,
    error: own?.error ? sentence(own.error) : undefined,
    retry: isRetryable(own?.error) ? () => setTries(tries + 1) : undefined,
    isBusy: args !== null && !own,
  };
}
