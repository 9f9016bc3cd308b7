import { RelatumError } from "./errors.js";

/** What `train` can fit, each with the options under which it is used. Its trainer is listed in src/pipeline/train. */
export const TRAINABLE = {
  "open-crf": { method: "open-crf" },
  "meta-crf": { method: "meta-crf" },
  efficiens: { method: "efficiens" },
  "nb-sr": { restructure: "nb" },
} as const satisfies Record<string, Readonly<Record<string, string>>>;
export type ModelKind = keyof typeof TRAINABLE;
export const MODEL_KINDS = Object.keys(TRAINABLE) as ModelKind[];

/** A number for each row and column: as a rule, a weight for each feature and class. */
export interface WeightTable {
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  /** Row after row, in one array, which is cheap to send to a worker. */
  readonly weights: readonly number[];
}

/** What `train` returns, and the option `trained` takes. */
export interface TrainedModel {
  readonly kind: ModelKind;
  readonly tables: readonly WeightTable[];
}

/** The table of that name. With `columns`, it must have exactly those. */
export function tableOf(model: TrainedModel, name: string, columns?: readonly string[]): WeightTable {
  const table = model.tables.find((each) => each.name === name);
  if (table && (!columns || columns.join() === table.columns.join())) return table;
  const wanted = columns ? ` with the columns ${columns.join(", ")}` : "";
  throw new RelatumError("model-unreadable", `The ${model.kind} model has no table "${name}"${wanted}.`, {
    remedy: `Make it again with \`relatum train ${model.kind}\`.`,
  });
}
