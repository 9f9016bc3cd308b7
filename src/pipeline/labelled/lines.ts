import { createReadStream } from "node:fs";
import { z } from "zod";
import { RelatumError } from "../../core/errors.js";
import { readLines as decodeLines } from "../../documents/lines.js";
import { DocumentProblem, systemProblem } from "../../documents/problem.js";
import { openSource } from "../../documents/source.js";

/** A line that is not blank. */
export interface Line {
  readonly file: string;
  /** From 1, counting blank lines too. */
  readonly number: number;
  readonly text: string;
}

/** The lines that are not blank. A score or a model from only some rows would mislead, so any fault is thrown. */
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
  const remedy = "Correct that line. If `eval` took the file for the wrong kind of benchmark, add --task.";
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
