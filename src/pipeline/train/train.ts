import { RelatumError } from "../../core/errors.js";
import type { ModelKind, TrainedModel } from "../../core/trained.js";
import { checkRunOptions } from "../options.js";
import { readTrainingData } from "./data.js";
import { checkModelPath, writeModel } from "./model-file.js";
import type { Fitted, Trainer, TrainOptions } from "./trainer.js";

const TRAINERS: Record<ModelKind, () => Promise<Trainer>> = {
  "open-crf": async () => (await import("./crf.js")).crfTrainer("open-crf"),
  "meta-crf": async () => (await import("./crf.js")).crfTrainer("meta-crf"),
  efficiens: async () => (await import("./efficiens.js")).trainer,
  "nb-sr": async () => (await import("./nb-sr.js")).trainer,
};

/** A model, which the option `trained` takes as it is, and what it was learned from. */
export type TrainingResult = TrainedModel & Pick<Fitted, "counts">;

/** Fits a model on files of labelled sentences, on plain documents, or on both. */
export async function train(
  kind: ModelKind,
  data: string | readonly string[],
  options: TrainOptions = {},
): Promise<TrainingResult> {
  const { output, ...rest } = options;
  checkRunOptions(rest);
  const load = Object.hasOwn(TRAINERS, kind) ? TRAINERS[kind] : undefined;
  if (!load) {
    const remedy = `Choose one of ${Object.keys(TRAINERS).join(", ")}.`;
    throw new RelatumError("bad-option", `There is nothing called "${kind}" to train.`, { remedy });
  }
  if (output === "" || output === "-") {
    throw new RelatumError("bad-option", "A model is written to a file.", { remedy: "Name one, such as my.model." });
  }
  if (output !== undefined) await checkModelPath(output);
  const trainer = await load();
  const result = { kind, ...(await trainer.fit(await readTrainingData([data].flat(), trainer, rest), rest)) };
  if (output !== undefined) await writeModel(output, result);
  return result;
}
