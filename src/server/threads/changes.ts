// The tasks that write to the network, one at a time.

import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { RelatumError } from "../../core/errors.js";
import type { DocumentRecord } from "../../documents/record.js";
import {
  type Correction,
  type CorrectionRequest,
  correctNetwork,
  openNetwork,
  removeDocuments,
  undoCorrections,
} from "../../network/index.js";
import { type BuildSummary, build } from "../../pipeline/build.js";
import type { BuildOptions, Progress } from "../../pipeline/options.js";
import { type Failure, failureOf } from "../failures.js";
import type { TaskContext } from "./worker.js";

interface Upload {
  /** As the client gave it. Its extension picks the reader. */
  readonly name: string;
  readonly content: Uint8Array;
}

type Reading = Pick<
  BuildOptions,
  "encoding" | "inputFormat" | "textColumn" | "dateOrder" | "ignoreIds" | "anyLanguage"
>;

export type Addition =
  | { readonly documents: readonly DocumentRecord[] }
  | { readonly uploads: readonly Upload[]; readonly reading: Reading };

export type News = { readonly progress: Progress } | { readonly problem: Failure } | { readonly warning: string };

/** With the options that made the network. */
export function add(
  addition: Addition & Pick<BuildOptions, "trained">,
  { file, port }: TaskContext,
): Promise<BuildSummary> {
  const tell = (news: News) => port?.postMessage(news);
  tell({ progress: { documents: 0 } });
  const network = openNetwork(file);
  const recipe = network.recipe();
  network.close();
  if (recipe.trained && !addition.trained) {
    throw new RelatumError("network-mismatch", `${file} was built with --trained, and the server has no such model.`, {
      remedy: "Start the server with the same --trained files, or add documents with `relatum build`.",
    });
  }
  const options: BuildOptions = {
    ...recipe.options,
    trained: addition.trained,
    // One core is left for questions.
    workers: Math.max(1, availableParallelism() - 1),
    relations: false,
    onProgress: (progress) => tell({ progress }),
    onProblem: (problem) => tell({ problem: failureOf(problem, file) }),
    onWarning: (warning) => tell({ warning }),
  };
  return "documents" in addition
    ? build(addition.documents, file, options)
    : build({ files: addition.uploads.map(withOwnName) }, file, { ...options, ...addition.reading });
}

/** `uploads/HASH/NAME`. Sending it again changes nothing, and another file that has its name never replaces it. */
function withOwnName({ name, content }: Upload): Upload {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  return { name: `uploads/${hash}/${name.replace(/^.*[/\\]/s, "") || "file"}`, content };
}

export function remove(id: string, { file }: TaskContext): { removed: string } {
  removeDocuments(file, [id]);
  return { removed: id };
}

export function correct(request: CorrectionRequest, { file }: TaskContext): Correction {
  return correctNetwork(file, [request])[0];
}

export function undo(id: number, { file }: TaskContext): Correction {
  return undoCorrections(file, [id])[0];
}
