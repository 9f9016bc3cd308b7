import type { EntityDescription } from "../core/analysis.js";
import { type Document, pageAt } from "../core/document.js";
import type { ExtractedArgument, Extraction } from "../core/extraction.js";
import type { Argument, Instance, Predicate, TextSpan } from "../core/instance.js";
import type { DocumentEntity, Mention } from "../core/mention.js";
import { depthOf, type Sentence } from "../core/sentence.js";
import { findDescriptions } from "../entities/descriptions.js";
import { wordingOf } from "../extractors/wording.js";
import { Qualifier } from "../qualifiers/qualifier.js";

/** A document after the extractor has run. The last three lists have an entry for each sentence. */
export interface Reading {
  readonly document: Document;
  readonly entities: readonly DocumentEntity[];
  readonly sentences: readonly Sentence[];
  readonly mentions: readonly (readonly Mention[])[];
  readonly extractions: readonly (readonly Extraction[])[];
}

/** Turns token indices into spans of the text, and adds status, source and time. One list for each sentence. */
export function instancesOf(reading: Reading, method: string): Instance[][] {
  const { document, sentences, entities } = reading;
  const qualifier = new Qualifier(document, sentences, reading.mentions, entities);
  let count = 0;

  return reading.extractions.map((extractions, index) => {
    const sentence = sentences[index];
    const firstNumber = count;
    count += extractions.length;
    const idOf = (extraction: Extraction): string => `${document.id}#${firstNumber + extractions.indexOf(extraction)}`;

    const spanOf = (first: number, last: number): TextSpan => {
      const [start, end] = [sentence.start[first], sentence.end[last]];
      return { text: document.text.slice(start, end), start, end };
    };

    const markerOf = (marker?: readonly number[]) =>
      marker?.length ? { marker: spanOf(marker[0], marker[marker.length - 1]) } : undefined;

    const argumentOf = ({
      role,
      first,
      end,
      mention,
      extraction,
      via,
      implied,
      marker,
      parts,
    }: ExtractedArgument): Argument => ({
      role,
      ...spanOf(first, end - 1),
      ...(mention && { entity: entities[mention.entity].name, type: entities[mention.entity].type }),
      ...(mention?.antecedent && { antecedent: mention.antecedent }),
      ...(extraction && { instance: idOf(extraction) }),
      ...(via && { via }),
      ...(implied && { implied }),
      ...markerOf(marker),
      ...(parts && { parts: parts.map((part) => ({ ...spanOf(part.first, part.end - 1), ...markerOf(part.marker) })) }),
    });

    const amounts = qualifier.amounts(index, extractions);
    return extractions.map((extraction) => ({
      id: idOf(extraction),
      document: document.id,
      sentence: spanOf(0, sentence.words.length - 1),
      ...pageAt(document, sentence.start[0]),
      predicate: predicateOf(sentence, extraction),
      arguments: extraction.arguments.map(argumentOf),
      ...qualifier.qualify(index, extraction),
      ...(amounts.has(extraction) && { amounts: amounts.get(extraction) }),
      ...(extraction.mutual && { mutual: true }),
      confidence: extraction.confidence === null ? null : Math.round(extraction.confidence * 1000) / 1000,
      method,
      depth: depthOf(sentence),
      rule: extraction.rule,
    }));
  });
}

/** What the document says that its entities are, whichever method reads it. */
export function descriptionsOf({ document, sentences, mentions, entities }: Reading): EntityDescription[] {
  const qualifier = new Qualifier(document, sentences, mentions, entities);
  return findDescriptions(sentences, entities, mentions, (sentence, anchor) => {
    const copula = { lemma: "be", triggers: [anchor], anchor, arguments: [], confidence: null, rule: "copula" };
    return qualifier.qualify(sentence, copula).status === "asserted";
  });
}

function predicateOf(sentence: Sentence, extraction: Extraction): Predicate {
  const { words, start, end } = sentence;
  const wording = wordingOf(sentence, extraction);
  const text = wording.map((token, i) => (end[wording[i - 1]] === start[token] ? "" : " ") + words[token]).join("");
  return {
    lemma: extraction.lemma,
    text: ((extraction.supplied ?? "") + text).trimStart(),
    triggers: extraction.triggers.map((token) => ({ start: start[token], end: end[token] })),
    ...(extraction.passive && { passive: true }),
  };
}
