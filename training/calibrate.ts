// Fits the default method's confidence on the labelled sentences that no model learned from.
import { readFileSync, writeFileSync } from "node:fs";
import type { ExtractedArgument, Extraction } from "../src/core/extraction.js";
import type { Sentence } from "../src/core/sentence.js";
import { defaultMethod } from "../src/extractors/default/default-method.js";
import { ORGANISATION_NOUNS, PRONOUNS } from "../src/language/anaphors.js";
import { loadLanguage } from "../src/language/language.js";
import { type Example, fitLogisticRegression } from "../src/learning/logistic-regression.js";
import { readDocuments } from "../src/pipeline/analyse.js";

type Offsets = [start: number, end: number];
interface Label {
  triggers: Offsets[];
  arguments: [role: string, kind: "entity" | "instance", index: number][];
}
interface Row {
  text: string;
  entities: Offsets[];
  instances: Label[];
}

const rows: Row[] = JSON.parse(readFileSync(new URL("work/held-out.json", import.meta.url), "utf8"));

const documents = rows.map(({ text, entities }, index) => ({
  id: String(index),
  text,
  entities: entities.map(([start, end]) => ({ start, end })).filter(({ start, end }) => isName(text.slice(start, end))),
}));

function isName(text: string): boolean {
  const words = text.toLowerCase();
  return !PRONOUNS.has(words) && !(words.startsWith("the ") && ORGANISATION_NOUNS.has(words.slice(4)));
}

function labelsAt(row: Row, sentence: Sentence, { triggers }: Extraction): Label[] {
  return row.instances.filter((label) => triggers.some((token) => sentence.start[token] === label.triggers[0][0]));
}

/** Under a label: the role of an argument, if it has one there. */
function labelledRole(row: Row, sentence: Sentence, label: Label, argument: ExtractedArgument): string | undefined {
  const inner = argument.extraction ? labelsAt(row, sentence, argument.extraction) : [];
  const starts = [sentence.start[argument.first], argument.mention?.antecedent?.start];
  return label.arguments.find(([, kind, index]) =>
    kind === "instance"
      ? inner.includes(row.instances[index])
      : !argument.extraction && starts.includes(row.entities[index][0]),
  )?.[0];
}

/** The share of an extraction's edges that a label with its trigger has too. */
function rightness(row: Row, sentence: Sentence, extraction: Extraction): number {
  const { arguments: found, mutual } = extraction;
  const from = found.find(({ role }) => role === "subject") ?? found.find(({ role }) => role === "direct_object");
  const others = found.filter((argument) => argument !== from && (mutual || argument.role !== from?.role));
  const isRight = (argument: ExtractedArgument): boolean =>
    labelsAt(row, sentence, extraction).some((label) => {
      const [first, second] = [from ?? argument, argument].map((one) => labelledRole(row, sentence, label, one));
      return first !== undefined && second !== undefined && (first !== second || first === "mutual");
    });
  return others.filter(isRight).length / others.length;
}

const readings = await readDocuments(documents, defaultMethod(await loadLanguage()), { sentences: "lines" });
const examples = readings.flatMap(({ sentences, extractions }, index) =>
  extractions.flatMap((found, place) =>
    found.map(
      (extraction): Example => ({
        features: extraction.evidence ?? {},
        target: rightness(rows[index], sentences[place], extraction),
      }),
    ),
  ),
);
const weights = Object.entries(fitLogisticRegression(examples, 3)).map(([name, weight]) => [
  name,
  Number(weight.toFixed(3)),
]);
writeFileSync(
  new URL("../models/confidence.json", import.meta.url),
  `${JSON.stringify(Object.fromEntries(weights), null, 2)}\n`,
);
