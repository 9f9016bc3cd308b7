import { gunzipSync } from "node:zlib";
import { parseModel } from "../core/model-text.js";
import type { ModelKind, TrainedModel } from "../core/trained.js";
import { type ModelFile, readModel } from "../language/model-files.js";

/**
 * Gives the user's model of this kind if there is one, and else ours from `file`, which is read on first use.
 * `prepare` turns the tables into whatever is fast to run.
 */
export function trainedOrShipped<Prepared>(
  kind: ModelKind,
  file: ModelFile,
  prepare: (model: TrainedModel) => Prepared,
): (trained?: readonly TrainedModel[]) => Prepared {
  let shipped: Prepared | undefined;
  return (trained) => {
    const own = trained?.find((model) => model.kind === kind);
    if (own) return prepare(own);
    shipped ??= prepare(parseModel(gunzipSync(readModel(file)).toString(), file));
    return shipped;
  };
}
