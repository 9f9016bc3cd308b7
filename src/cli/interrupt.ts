const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** A job that has not wound up by then is ended where it stands, which it is made to survive. */
const PATIENCE_MS = 2500;

export interface Interruption {
  readonly signal: AbortSignal;
  /** From now on a signal ends the process at once. For work that keeps the event loop from hearing of one. */
  release(): void;
}

/** Lets Ctrl-C wind the job up, and then dies of the same signal, as a shell expects. A second one ends it at once. */
export async function interruptible<T>(job: (interruption: Interruption) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const die = () => process.kill(process.pid, stop.signal.reason);
  function release(): void {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  function interrupt(name: NodeJS.Signals): void {
    release();
    stop.abort(name);
    setTimeout(die, PATIENCE_MS);
  }
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await job({ signal: stop.signal, release });
  } finally {
    release();
    if (stop.signal.aborted) die();
  }
}
