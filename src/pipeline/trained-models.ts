// The option `trained`: reading a model, and checking it against the other options.

import { z } from "zod";
import { RelatumError } from "../core/errors.js";
import { parseModel } from "../core/model-text.js";
import type { AnalysisOptions } from "../core/options.js";
import { MODEL_KINDS, type ModelKind, TRAINABLE, type TrainedModel } from "../core/trained.js";
import { readTextFile } from "../documents/source.js";

const TABLE = z
  .object({ name: z.string(), columns: z.array(z.string()), rows: z.array(z.string()), weights: z.array(z.number()) })
  .refine(({ columns, rows, weights }) => weights.length === rows.length * columns.length, "a table lacks weights");

const EXPECTED = "expected a list of models, as `train` and `readTrained` give them";

export const TRAINED = z
  .array(z.object({ kind: z.enum(MODEL_KINDS), tables: z.array(TABLE) }, EXPECTED), EXPECTED)
  .refine((models) => new Set(models.map(({ kind }) => kind)).size === models.length, "two models are of one kind");

/** Reads a file that `train` wrote, for the option `trained`. */
export async function readTrained(file: string): Promise<TrainedModel> {
  return parseModel(await readTextFile(file), file);
}

/** The options that a model of this kind needs, and that these lack. */
export function lackingFor(kind: ModelKind, options: AnalysisOptions): [name: string, value: string][] {
  const chosen: Record<string, unknown> = { ...options };
  return Object.entries(TRAINABLE[kind]).filter(([name, value]) => chosen[name] !== value);
}

/** A model that would be passed over in silence is a wrong call. */
export function refuseUnusedModels(options: AnalysisOptions): void {
  for (const { kind } of options.trained ?? []) {
    const lacking = lackingFor(kind, options);
    if (lacking.length === 0) continue;
    const flags = lacking.map(([name, value]) => `--${name} ${value}`).join(" ");
    throw new RelatumError("bad-option", `The trained model is for ${kind}, which these options do not use.`, {
      remedy: `Give ${flags}, or leave out --trained.`,
    });
  }
}
