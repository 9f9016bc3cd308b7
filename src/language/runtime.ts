import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";
import type * as Onnx from "onnxruntime-web";
import { packageFile } from "../core/package.js";
import { type ModelFile, readModel } from "./model-files.js";

export type Input = readonly [data: Uint8Array | Int32Array, ...shape: number[]];
export type Network<Outputs> = (inputs: Record<string, Input>) => Promise<Outputs>;

const FALLBACK_NOTICE =
  "onnxruntime-node is not installed, so the models run on WebAssembly, several times slower. " +
  "To get it, install relatum again with ONNXRUNTIME_NODE_INSTALL=skip in the environment.";

const require = createRequire(import.meta.url);
let runtime: typeof Onnx | undefined;

/** The installed runtime, or else the copy that scripts/keep-runtime.js put by. Throws if there is neither. */
function nativeRuntime(): string {
  const paths = [".", "spare"].map((folder) => fileURLToPath(packageFile(folder)));
  return require.resolve("onnxruntime-node", { paths });
}

function loadRuntime(): typeof Onnx {
  try {
    return require(nativeRuntime());
  } catch {
    if (isMainThread) warnOfFallback();
    const fallback: typeof Onnx = require("onnxruntime-web");
    fallback.env.wasm.numThreads = 1;
    return fallback;
  }
}

let hasWarned = false;

function warnOfFallback(): void {
  if (!hasWarned) process.emitWarning(FALLBACK_NOTICE, { code: "RELATUM_WASM" });
  hasWarned = true;
}

/** Workers keep quiet, so whoever starts them calls this to have it said once. */
export function warnIfNotNative(): void {
  try {
    nativeRuntime();
  } catch {
    warnOfFallback();
  }
}

/** Two runtimes, or two versions of one, may round differently. */
export function runtimeName(): string {
  runtime ??= loadRuntime();
  const { node, web } = runtime.env.versions;
  return node ? `onnxruntime-node ${node}` : `onnxruntime-web ${web}`;
}

/** One core for each network: relatum spreads its work by document instead. */
export async function loadNetwork<Outputs>(file: ModelFile): Promise<Network<Outputs>> {
  runtime ??= loadRuntime();
  const { InferenceSession, Tensor } = runtime;
  const session = await InferenceSession.create(readModel(file), {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    graphOptimizationLevel: "basic",
    // Every batch has another shape, so a remembered memory plan is never used again.
    enableMemPattern: false,
  });
  return async (inputs) => {
    const feeds: Record<string, Onnx.Tensor> = {};
    for (const [name, [data, ...shape]] of Object.entries(inputs)) {
      feeds[name] = data instanceof Uint8Array ? new Tensor("uint8", data, shape) : new Tensor("int32", data, shape);
    }
    const results = await session.run(feeds);
    return Object.fromEntries(Object.entries(results).map(([name, tensor]) => [name, tensor.data])) as Outputs;
  };
}
