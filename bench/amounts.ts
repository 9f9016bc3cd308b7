// How many amounts get the right instance, value and unit, against model-labelled sentences of Reuters and Wikinews:
// node --import tsx bench/amounts.ts DATA_FOLDER [--mistakes]
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Amount, Instance } from "../src/core/instance.js";
import { Tally } from "../src/evaluation/scores.js";
import { analyseDocuments } from "../src/pipeline/analyse.js";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { readRows } from "./corpus.js";

interface LabelledAmount extends Pick<Amount, "value" | "unit" | "per"> {
  readonly span: [start: number, end: number];
  /** Where the words begin that name what it describes. Any of them will do. */
  readonly predicates: number[];
  /** How many named entities that statement has: 0, 1, or 2 for more. */
  readonly entities: number;
}

interface LabelledSentence {
  readonly part: "dev" | "test";
  readonly corpus: string;
  readonly document: string;
  readonly sentence: [start: number, end: number];
  readonly amounts: LabelledAmount[];
}

/** The fewest entities that a statement needs to be found with each kind of argument. */
const LEAST_ENTITIES = { entities: 2, anchored: 1, phrases: 0 } as const;

const { positionals, values } = parseArgs({ allowPositionals: true, options: { mistakes: { type: "boolean" } } });
const lines = await readLines(fileURLToPath(new URL("labels/amounts.jsonl", import.meta.url)));
const labelled: LabelledSentence[] = lines.map(({ text }) => JSON.parse(text));
const wanted = new Set(labelled.map(({ document }) => document));
const corpora = [...new Set(labelled.map(({ corpus }) => corpus))];
const rows = await Promise.all(
  corpora.map((name) => readRows(join(positionals[0] ?? ".", `corpora/${name}.jsonl.gz`))),
);
const documents = rows.flat().filter(({ id }) => wanted.has(id));

function describes({ predicates }: LabelledAmount, { predicate }: Instance): boolean {
  return predicate.triggers.some(({ start }) => predicates.includes(start));
}

function matches(label: LabelledAmount, amount: Amount, instance: Instance): boolean {
  const overlaps = amount.start < label.span[1] && label.span[0] < amount.end;
  const isSame = amount.value === label.value && amount.unit === label.unit && amount.per === label.per;
  return overlaps && isSame && describes(label, instance);
}

for (const kind of ["entities", "anchored", "phrases"] as const) {
  const instances = (await analyseDocuments(documents, { arguments: kind })).flatMap((one) => one.instances);
  for (const part of ["dev", "test"]) {
    const [attached, recalled, ofFound] = [new Tally(), new Tally(), new Tally()];
    for (const { document, sentence, amounts } of labelled.filter((one) => one.part === part)) {
      const own = instances.filter(
        (one) => one.document === document && one.sentence.start < sentence[1] && sentence[0] < one.sentence.end,
      );
      const text = documents.find(({ id }) => id === document)?.text ?? "";
      const show = (fault: string) => {
        if (values.mistakes && part === "dev")
          console.log(`${fault}\n\t${text.slice(...sentence).replace(/\s+/g, " ")}`);
      };
      const pairs = own.flatMap((instance) => (instance.amounts ?? []).map((amount) => ({ amount, instance })));
      for (const { amount, instance } of pairs) {
        const isRight = amounts.some((label) => matches(label, amount, instance));
        attached.add(Number(isRight), 1, 0);
        if (!isRight) show(`wrong: ${amount.text} = ${amount.value} ${amount.unit} on "${instance.predicate.lemma}"`);
      }
      for (const label of amounts.filter(({ entities }) => entities >= LEAST_ENTITIES[kind])) {
        const isRight = pairs.some(({ amount, instance }) => matches(label, amount, instance));
        const hasInstance = own.some((instance) => describes(label, instance));
        recalled.add(Number(isRight), 0, 1);
        if (hasInstance) ofFound.add(Number(isRight), 0, 1);
        if (!isRight) show(`${hasInstance ? "missed" : "no instance"}: ${text.slice(...label.span)}`);
      }
    }
    const [ours, all, found] = [attached.score(), recalled.score(), ofFound.score()];
    console.log(
      `${kind}, ${part}: precision ${ours.precision.toFixed(2)} of ${ours.extracted}, recall ${all.recall.toFixed(2)} of ${all.expected}`,
      `(${found.recall.toFixed(2)} of the ${found.expected} whose instance was found)`,
    );
  }
}
