import { RelatumError } from "../core/errors.js";
import { brokenLine, type Line } from "../pipeline/labelled/lines.js";

const SAME_SENTENCES = "Give --predictions the output for the same sentences.";

/** Guards against scoring one benchmark's output on another, which would quietly give zero. */
export function requireCommonRows(
  file: string,
  predicted: Iterable<string>,
  known: { has(key: string): boolean },
  remedy = SAME_SENTENCES,
): void {
  const keys = [...predicted];
  if (keys.length === 0 || keys.some((key) => known.has(key))) return;
  throw new RelatumError("input-unreadable", `Nothing in ${file} is about a sentence of this benchmark.`, { remedy });
}

interface TokenisedRow {
  readonly line: Line;
  readonly tokens: readonly string[];
}

/** For output that is compared row by row and token by token. */
export function requireSameTokens<Row extends TokenisedRow>(file: string, found: Row[], gold: readonly Row[]): Row[] {
  if (found.length !== gold.length) {
    throw new RelatumError(
      "input-unreadable",
      `${file} has ${found.length} sentences, and the benchmark ${gold.length}.`,
      {
        remedy: SAME_SENTENCES,
      },
    );
  }
  const differing = found.find(({ tokens }, row) => tokens.join("\t") !== gold[row].tokens.join("\t"));
  if (differing) throw brokenLine(differing.line, "this sentence's tokens are not the benchmark's");
  return found;
}
