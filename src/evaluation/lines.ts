import { createReadStream } from "node:fs";
import { z } from "zod";
import { RelatumError } from "../core/errors.js";
import { readLines as decodeLines } from "../documents/lines.js";
import { DocumentProblem, systemProblem } from "../documents/problem.js";
import { openSource } from "../documents/source.js";
import type { Line } from "./evaluation.js";

const SAME_SENTENCES = "Give --predictions the output for the same sentences.";

/** The lines that are not blank. A score over only some rows would mislead, so any fault ends the evaluation. */
export async function readLines(file: string): Promise<Line[]> {
  const lines: Line[] = [];
  try {
    for await (const found of decodeLines(await openSource(file, createReadStream(file)))) {
      if (found instanceof DocumentProblem) throw found;
      if (found.text.trim() !== "") lines.push({ file, number: found.line, text: found.text.replace(/\r$/, "") });
    }
  } catch (error) {
    // The readers' own remedies are about documents and their options.
    const { code, message } = systemProblem(file, error);
    const remedy = "Give the path of one file of UTF-8 text, which may be gzipped.";
    throw new RelatumError(code, message, { remedy, cause: error });
  }
  return lines;
}

export function brokenLine({ file, number }: Line, problem: string, cause?: unknown): RelatumError {
  const remedy = "Correct that line. If the file was taken for the wrong kind of benchmark, add --task.";
  return new DocumentProblem({ input: file, line: number }, `${problem}.`, { remedy, cause });
}

export function parseRow<T>(line: Line, schema: z.ZodType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(line.text);
  } catch (cause) {
    throw brokenLine(line, `not JSON (${(cause as Error).message})`, cause);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw brokenLine(line, path.length ? `${z.core.toDotPath(path)}: ${message}` : message, error);
}

/** Whether the line is a JSON row with that field. It need not be whole, so that its fault can be named later. */
export function hasField(line: string, field: string): boolean {
  return new RegExp(String.raw`^\s*\{(?:.*,)?\s*"${field}"\s*:`).test(line);
}

/** Guards against scoring one benchmark's output on another, which would quietly give zero. */
export function requireCommonRows(
  file: string,
  predicted: Iterable<string>,
  known: { has(key: string): boolean },
): void {
  const keys = [...predicted];
  if (keys.length === 0 || keys.some((key) => known.has(key))) return;
  throw new RelatumError("input-unreadable", `Nothing in ${file} is about a sentence of this benchmark.`, {
    remedy: SAME_SENTENCES,
  });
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
