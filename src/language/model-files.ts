import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { RelatumError } from "../core/errors.js";
import { packageFile } from "../core/package.js";

const FOLDER = packageFile("models/");
const FILES = [
  "words.bin",
  "tagger.onnx",
  "parser.onnx",
  "labeller.onnx",
  "linker.onnx",
  "confidence.json",
  "phrase-confidence.json",
  "open-crf.jsonl.gz",
  "meta-crf.jsonl.gz",
  "reverb-confidence.json",
  "nb-sr.jsonl.gz",
  "efficiens.jsonl.gz",
  // The deep model's parts are trained together, so in the fingerprint its smallest stands for all.
  "deep/labeller.onnx",
] as const;
export type ModelFile = (typeof FILES)[number] | `deep/${"pieces.txt" | "parser.onnx" | "linker.onnx" | "roles.onnx"}`;

export function readModel(name: ModelFile): Buffer {
  try {
    return readFileSync(new URL(name, FOLDER));
  } catch (cause) {
    const remedy = "Install relatum again; the models come with the package.";
    throw new RelatumError("model-unreadable", `Cannot read the model file ${name}.`, { remedy, cause });
  }
}

let fingerprint: string | undefined;

/** Changes whenever a model does, so that a network never mixes the results of two. */
export function modelsFingerprint(): string {
  fingerprint ??= FILES.reduce((digest, name) => digest.update(readModel(name)), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
  return fingerprint;
}
