import { createReadStream } from "node:fs";
import type { Document } from "../../core/document.js";
import { listFiles } from "../../documents/files.js";
import { readLines as decodeLines } from "../../documents/lines.js";
import { DocumentProblem, systemProblem } from "../../documents/problem.js";
import { openSource } from "../../documents/source.js";
import { listedNames, takeIn } from "../intake.js";
import { type Line, readLines } from "../labelled/lines.js";
import { isInstancesRow, isPairRow, readInstancesRows, readPairRows } from "../labelled/rows.js";
import type { Trainer, TrainingData, TrainOptions } from "./trainer.js";

/** A file's first line tells what it holds. Whatever is not labelled is read as documents. */
export async function readTrainingData(
  paths: readonly string[],
  trainer: Trainer,
  options: TrainOptions,
): Promise<TrainingData> {
  const root = process.cwd();
  const { files, problems } = listFiles(paths, { root, inputFormat: options.inputFormat });
  if (problems.length > 0) throw problems[0];
  const [own, pairs, instances]: Line[][][] = [[], [], []];
  const plain: string[] = [];
  for (const { path, size } of files) {
    // A pipe cannot be read twice.
    const first = size === undefined ? "" : await firstLine(path);
    if (trainer.recognises?.(first)) own.push(await readLines(path));
    else if (isPairRow(first)) pairs.push(await readLines(path));
    else if (isInstancesRow(first)) instances.push(await readLines(path));
    else plain.push(path);
  }
  return {
    pairs: pairs.flatMap(readPairRows),
    instances: instances.flatMap(readInstancesRows),
    documents: await readDocuments(plain, root, options),
    files: own,
  };
}

async function firstLine(path: string): Promise<string> {
  try {
    for await (const line of decodeLines(await openSource(path, createReadStream(path)))) {
      // Whichever reader gets the file will report a line that cannot be decoded.
      if (!(line instanceof DocumentProblem) && line.text.trim() !== "") return line.text;
    }
    return "";
  } catch (error) {
    throw systemProblem(path, error);
  }
}

async function readDocuments(paths: string[], root: string, options: TrainOptions): Promise<Document[]> {
  if (paths.length === 0) return [];
  const onProblem =
    options.onProblem ??
    ((problem) => {
      throw problem;
    });
  const documents: Document[] = [];
  for await (const { document } of takeIn({ paths }, await listedNames(options), { ...options, root, onProblem })) {
    documents.push(document);
  }
  return documents;
}
