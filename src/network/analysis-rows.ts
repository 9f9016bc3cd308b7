// A document's analysis as the values of its rows. It needs no file, so the workers do it and the writer only stores.

import type { DocumentAnalysis } from "../core/analysis.js";
import type { Document } from "../core/document.js";
import { packEntities } from "./entity-rows.js";
import { packInstance } from "./instance-rows.js";
import { sqlText } from "./sql-text.js";

/** `sentence` counts from the document's first, and `rule` is the method, depth and rule, joined by NULs. */
type InstanceValues = [sentence: number, rule: string, ...columns: (string | number | null)[]];
type DescriptionValues = [entity: number, mention: string, sentence: number, ...columns: (string | number)[]];

/** Plain data that JSON carries unchanged, and several times smaller than the analysis. */
export interface AnalysisRows {
  /** Each sentence's start and end, in turn. */
  readonly sentences: readonly number[];
  readonly entities: string;
  readonly contexts?: string;
  readonly instances: readonly InstanceValues[];
  readonly descriptions: readonly DescriptionValues[];
}

export function toRows(document: Document, analysis: DocumentAnalysis): AnalysisRows {
  const { sentences, entities, contexts } = analysis;
  const overlapping = sentences.findIndex(({ start }, i) => i > 0 && start < sentences[i - 1].end);
  if (overlapping >= 0) throw new RangeError(`Sentence ${overlapping} starts before the previous one ends.`);
  return {
    sentences: sentences.flatMap(({ start, end }) => [start, end]),
    entities: packEntities(entities),
    contexts,
    instances: instanceValues(document, analysis),
    descriptions: descriptionValues(document, analysis),
  };
}

function instanceValues(document: Document, { sentences, entities, instances }: DocumentAnalysis): InstanceValues[] {
  const sentenceAt = new Map(sentences.map(({ start }, i) => [start, i]));
  const positions = new Map(entities.map(({ name }, i) => [name, i]));
  return instances.map((instance, position) => {
    const index = sentenceAt.get(instance.sentence.start);
    if (index === undefined) throw new RangeError(`Instance ${instance.id} lies in no sentence of its document.`);
    const { start, end } = sentences[index];
    const sentence = { start, end, text: document.text.slice(start, end) };
    const row = packInstance(instance, { document: document.id, position, sentence, entities }, positions);
    const speaker = instance.source?.entity;
    return [
      index,
      `${row.method}\0${row.depth}\0${sqlText(row.rule)}`,
      row.predicate,
      row.wording,
      row.triggers,
      row.arguments,
      row.negated,
      row.uncertain,
      speaker === undefined ? null : (positions.get(speaker) ?? null),
      row.confidence,
      row.extra,
    ];
  });
}

function descriptionValues({ text }: Document, { descriptions = [] }: DocumentAnalysis): DescriptionValues[] {
  return descriptions.map(({ entity, mention, sentence, start, end, weight }) => {
    const wording = text
      .slice(start, end)
      .toLowerCase()
      .replace(/\s+/g, " ")
      .replace(/^(?:the|an?) /, "");
    return [entity, sqlText(text.slice(mention.start, mention.end)), sentence, start, end, sqlText(wording), weight];
  });
}
