// Parsed sentences with their instances: from labelled rows, or from plain documents by self-supervision.

import type { Document, Span } from "../../core/document.js";
import type { Instance } from "../../core/instance.js";
import type { ParsedSentence, TokenRange } from "../../core/sentence.js";
import type { LabelledSentence } from "../../extractors/crf/examples.js";
import { extractStream, parseStream } from "../extract.js";
import { overlaps } from "../labelled/marked-rows.js";
import type { InstancesRow, Label, PairRow } from "../labelled/rows.js";
import type { TrainingData, TrainOptions } from "./trainer.js";

interface Labels {
  readonly entities: readonly Span[];
  readonly instances: readonly Omit<Label, "status">[];
}

export async function* fromRows(
  { pairs, instances }: Pick<TrainingData, "pairs" | "instances">,
  { workers, tokens, model }: TrainOptions,
): AsyncGenerator<LabelledSentence> {
  const rows = [...pairs.map(asInstances), ...instances];
  const documents = rows.map(({ text, entities }, i) => ({ id: String(i), text: text.replace(/\s/g, " "), entities }));
  for await (const sentence of parseStream(documents, { sentences: "lines", workers, tokens, model })) {
    yield inTokens(sentence, rows[Number(sentence.document)]);
  }
}

/** The self-supervision of §4.4: as TextRunner learns from a parser's output, these are the default method's labels. */
export async function* fromDocuments(
  documents: readonly Document[],
  { workers, tokens, sentences, model, onProblem }: TrainOptions,
): AsyncGenerator<LabelledSentence> {
  const options = { workers, tokens, sentences, model, onProblem };
  const found = new Map<string, Instance[]>();
  const keyOf = (document: string, start: number) => `${start} ${document}`;
  for await (const instance of extractStream(documents, options)) {
    const key = keyOf(instance.document, instance.sentence.start);
    found.set(key, [...(found.get(key) ?? []), instance]);
  }
  for await (const sentence of parseStream(documents, options)) {
    yield inTokens(sentence, asLabels(sentence, found.get(keyOf(sentence.document, sentence.start[0])) ?? []));
  }
}

function asInstances({ text, entities, trigger }: PairRow): Labels & Pick<InstancesRow, "text"> {
  // A pair's row does not say which is the subject, and the CRFs do not ask.
  const both = ["subject", "direct_object"].map((role, entity) => ({ role, entity }));
  return { text, entities, instances: trigger ? [{ triggers: [trigger], arguments: both }] : [] };
}

function asLabels({ names, start, end }: ParsedSentence, instances: readonly Instance[]): Labels {
  const entities = names.map((name) => ({ start: start[name.first], end: end[name.end - 1] }));
  const labelOf = ({ predicate, arguments: found, rule }: Instance) => ({
    // A noun's modifiers come before it, and a verb before its noun.
    triggers: rule.startsWith("verb") || rule === "nested" ? [...predicate.triggers] : predicate.triggers.toReversed(),
    arguments: found.map(({ role, instance, ...span }) =>
      instance === undefined
        ? { role, entity: entities.findIndex((entity) => overlaps(entity, span)) }
        : { role, instance: instances.findIndex(({ id }) => id === instance) },
    ),
  });
  return { entities, instances: instances.map(labelOf) };
}

export function tokensOver(sentence: ParsedSentence, span: Span): TokenRange | undefined {
  const first = sentence.end.findIndex((end) => end > span.start);
  const end = sentence.start.findLastIndex((start) => start < span.end) + 1;
  return first >= 0 && first < end ? { first, end } : undefined;
}

function inTokens(sentence: ParsedSentence, { entities, instances }: Labels): LabelledSentence {
  return {
    sentence,
    entities: entities.map((span) => tokensOver(sentence, span)),
    instances: instances.map((label) => {
      const trigger = tokensOver(sentence, label.triggers[0]);
      return trigger && { trigger: trigger.end - 1, arguments: label.arguments };
    }),
  };
}
