import { z } from "zod";
import type { Span } from "../core/document.js";
import { RelatumError } from "../core/errors.js";
import { STATUSES } from "../core/instance.js";
import { parseRow, readLines } from "../pipeline/labelled/lines.js";
import { type MarkedRow, overlaps, ROW_ID, SPAN, wordsAt } from "../pipeline/labelled/marked-rows.js";
import { isMarkup } from "../pipeline/labelled/markup.js";
import { analyseRows, byRow } from "./analyse-rows.js";
import type { EvaluationOptions } from "./evaluation.js";
import { readMarkupOutput } from "./markup-output.js";
import { requireCommonRows } from "./same-rows.js";

const ARGUMENT = SPAN.safeExtend({
  role: z.string(),
  entity: z.string().optional(),
  antecedent: SPAN.optional(),
  instance: z.string().optional(),
});

const PREDICTION = z.object({
  id: z.string().optional(),
  document: ROW_ID,
  predicate: z.object({ triggers: z.array(SPAN).readonly() }),
  arguments: z.array(ARGUMENT).readonly(),
  mutual: z.boolean().optional(),
  status: z.enum(STATUSES).default("asserted"),
  confidence: z.number().min(0).max(1).nullable().default(null),
  rule: z.string().optional(),
});

const AS_MARKUP = "Give a line for each find, as its whole sentence with marks: [[[Acme]]] {{{bought}}} [[[Brio]]].";
const BY_ID = `Each instance's "document" must be the id of a labelled row, which by default is its line.`;

/** What the scorers need of an `Instance`, and so all that another system must supply. */
export type Prediction = Omit<z.infer<typeof PREDICTION>, "arguments"> & { arguments: readonly PredictedArgument[] };
export type PredictedArgument = z.infer<typeof ARGUMENT> & { isPhrase?: boolean };

/** Each row's instances, ranked: ours, or those in the `predictions` file. */
export async function predict(rows: readonly MarkedRow[], options: EvaluationOptions): Promise<Prediction[][]> {
  const found = options.predictions
    ? await readPredictions(options.predictions, rows)
    : await analyseRows(rows, options);
  return ranked(found, options);
}

/** Those that pass the threshold, the most confident first. */
export function ranked(found: readonly (readonly Prediction[])[], options: EvaluationOptions): Prediction[][] {
  // Open triples, and other output that never says which arguments are entities, are judged by their spans alone.
  const namesEntities =
    options.arguments !== "phrases" &&
    (!options.predictions || found.flat().some((one) => one.arguments.some(({ entity }) => entity)));
  return found.map((predictions) =>
    (namesEntities ? predictions.map(withPhrasesMarked) : predictions)
      .filter(({ confidence }) => confidence === null || confidence >= (options.minConfidence ?? 0))
      .sort((a, b) => (b.confidence ?? 0) - (a.confidence ?? 0)),
  );
}

function withPhrasesMarked(prediction: Prediction): Prediction {
  return { ...prediction, arguments: prediction.arguments.map((one) => ({ ...one, isPhrase: !one.entity })) };
}

async function readPredictions(file: string, rows: readonly MarkedRow[]): Promise<Prediction[][]> {
  const lines = await readLines(file);
  if (lines.length > 0 && isMarkup(lines[0].text)) return readMarkupOutput(lines, rows);
  if (lines.length > 0 && !lines[0].text.trimStart().startsWith("{")) {
    throw new RelatumError("input-unreadable", `${file} is neither JSON Lines nor markup.`, { remedy: AS_MARKUP });
  }
  const predictions = lines.map((line) => parseRow(line, PREDICTION));
  const documents = predictions.map(({ document }) => document);
  requireCommonRows(file, documents, new Set(rows.map(({ id }) => id)), BY_ID);
  return byRow(rows, predictions);
}

/** A pronoun counts as its antecedent. A nested instance or a phrase is no entity, whatever its words cover. */
export function refersTo(argument: PredictedArgument, entity: Span): boolean {
  if (argument.instance !== undefined || argument.isPhrase) return false;
  return overlaps(argument, entity) || (argument.antecedent !== undefined && overlaps(argument.antecedent, entity));
}

export function hasTrigger(prediction: Prediction, trigger: Span): boolean {
  return prediction.predicate.triggers.some((word) => overlaps(word, trigger));
}

/** All prepositional objects count as one role. */
export function coarseRole(role: string): string {
  return role === "subject" || role === "direct_object" ? role : "prepositional_object";
}

/** The thesis's projection onto pairs (§6.2.1): two arguments of one role are not linked, unless the tie is mutual. */
export function links(prediction: Prediction, first: Span, second: Span): boolean {
  const linked = (a: PredictedArgument, b: PredictedArgument) =>
    a !== b && (coarseRole(a.role) !== coarseRole(b.role) || (prediction.mutual === true && a.role === b.role));
  return prediction.arguments.some(
    (a) => refersTo(a, first) && prediction.arguments.some((b) => refersTo(b, second) && linked(a, b)),
  );
}

/** "bought(subject: Acme, direct_object: it = Brio) asserted 0.93 verb" */
export function describe(text: string, prediction: Prediction): string {
  const slots = prediction.arguments.map((argument) => {
    const words = argument.instance === undefined ? wordsAt(text, argument) : `[${wordsAt(text, argument)}]`;
    return `${argument.role}: ${words}${argument.antecedent ? ` = ${wordsAt(text, argument.antecedent)}` : ""}`;
  });
  const { predicate, mutual, status, confidence, rule } = prediction;
  return [
    `${wordsAt(text, ...predicate.triggers)}(${slots.join(", ")})`,
    mutual && "mutual",
    status,
    confidence?.toFixed(2),
    rule,
  ]
    .filter(Boolean)
    .join(" ");
}
