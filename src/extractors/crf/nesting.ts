import type { TokenRange } from "../../core/sentence.js";

/** A sentence of nothing but names and verbs would otherwise have exponentially many nested instances. */
const MOST_INSTANCE_ARGUMENTS = 40;

/**
 * Fig. 4.1 of the thesis. `detect` sees every pair of arguments with one to `widestGap` tokens between them, once.
 * What it returns, an instance that spans the two, is an argument from then on.
 */
export function pairUp<Argument extends TokenRange>(
  entities: readonly Argument[],
  widestGap: number,
  detect: (first: Argument, second: Argument) => Argument | undefined,
): void {
  const known = [...entities];
  for (let latest = 1; latest < known.length; latest++) {
    for (let earlier = 0; earlier < latest; earlier++) {
      const [one, other] = [known[earlier], known[latest]];
      const [first, second] = one.first < other.first ? [one, other] : [other, one];
      const gap = second.first - first.end;
      const found = gap > 0 && gap <= widestGap ? detect(first, second) : undefined;
      if (found && known.length < entities.length + MOST_INSTANCE_ARGUMENTS) known.push(found);
    }
  }
}
