export interface Batching<T> {
  /** A batch closes when it reaches this size, or when its first item has waited this long. */
  readonly size: number;
  readonly patienceMs: number;
  sizeOf(item: T): number;
}

/** Groups items in order. If the source fails, what it has yielded still comes out first. */
export async function* inBatches<T>(source: AsyncIterable<T>, batching: Batching<T>): AsyncGenerator<T[]> {
  const iterator = source[Symbol.asyncIterator]();
  let pending: Promise<IteratorResult<T>> | undefined;
  let timer: NodeJS.Timeout | undefined;
  try {
    for (;;) {
      const first = await (pending ?? iterator.next());
      pending = undefined;
      if (first.done) return;
      const items = [first.value];
      let size = batching.sizeOf(first.value);
      const late = new Promise<undefined>((resolve) => {
        timer = setTimeout(resolve, batching.patienceMs, undefined);
      });
      while (size < batching.size) {
        pending = iterator.next();
        // An end or a failure stays in `pending`, for the next round.
        const next = await Promise.race([pending, late]).catch(() => undefined);
        if (!next || next.done) break;
        pending = undefined;
        items.push(next.value);
        size += batching.sizeOf(next.value);
      }
      clearTimeout(timer);
      yield items;
    }
  } finally {
    // Not awaited: it queues behind a read that a quiet pipe may never answer.
    iterator.return?.().catch(() => {});
  }
}
