import type { Document } from "../core/document.js";
import { formatCarb } from "../pipeline/formats/carb.js";
import { formatTriples } from "../pipeline/formats/triples.js";
import type { Line } from "../pipeline/labelled/lines.js";
import { readLines } from "../pipeline/labelled/lines.js";
import { analyseRows } from "./analyse-rows.js";
import type { EvaluationOptions } from "./evaluation.js";

const FORMATS = { carb: formatCarb, triples: formatTriples };

/** The `predictions` file, or else what `extract --format` prints, so that both are scored by the same steps. */
export async function tupleLines(
  format: keyof typeof FORMATS,
  tokenised: readonly Document[],
  options: EvaluationOptions,
): Promise<Line[]> {
  if (options.predictions) return readLines(options.predictions);
  const found = await analyseRows(tokenised, {
    ...options,
    arguments: options.arguments ?? "phrases",
    tokens: "spaces",
  });
  return found
    .flat()
    .flatMap((instance) => FORMATS[format](instance).split("\n"))
    .filter((text) => text !== "")
    .map((text, index) => ({ file: `the extracted ${format}`, number: index + 1, text }));
}
