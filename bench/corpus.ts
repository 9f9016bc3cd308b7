import { writeFileSync } from "node:fs";
import { sum } from "../src/evaluation/scores.js";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { type CommandLine, measure, scratchFile, type Usage } from "./process.js";

/** A document, or a benchmark's row, with whatever other fields it has. */
export interface Row {
  readonly id: string;
  readonly text: string;
}

export async function readRows(file: string): Promise<Row[]> {
  return (await readLines(file)).map((line) => JSON.parse(line.text));
}

/** Evenly spread, since corpora are sorted by topic or date. */
export function sample(rows: readonly Row[], share: number): Row[] {
  return rows.filter((_, index) => Math.floor(index * share) > Math.floor((index - 1) * share));
}

export function writeLines(extension: string, lines: readonly string[]): string {
  const file = scratchFile(extension);
  writeFileSync(file, lines.map((line) => `${line}\n`).join(""));
  return file;
}

export function writeJsonLines(rows: readonly object[]): string {
  return writeLines(
    "jsonl",
    rows.map((row) => JSON.stringify(row)),
  );
}

export function countWords(rows: readonly Row[]): number {
  return sum(rows.map(({ text }) => text.match(/\S+/g)?.length ?? 0));
}

export interface Throughput extends Usage {
  readonly wordsPerSecond: number;
}

/** Start-up is the time that the same command takes on the first document alone, and is subtracted. */
export function throughput(
  command: (rows: readonly Row[]) => CommandLine,
  rows: readonly Row[],
  cores = 1,
): Throughput {
  const first = rows.slice(0, 1);
  const whole = measure(command(rows), cores);
  // Second, so that a cold disk cache cannot inflate what is subtracted.
  const seconds = whole.seconds - measure(command(first), cores).seconds;
  if (seconds <= 0 || rows.length < 2) throw new Error("The sample is too small to time; raise --share.");
  return { ...whole, seconds, wordsPerSecond: (countWords(rows) - countWords(first)) / seconds };
}
