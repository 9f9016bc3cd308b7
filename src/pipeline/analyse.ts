import type { DocumentAnalysis } from "../core/analysis.js";
import type { Document } from "../core/document.js";
import type { Extraction } from "../core/extraction.js";
import { hasTwoEntities } from "../core/mention.js";
import type { AnalysisOptions, TextOptions } from "../core/options.js";
import { isParsed, type ParsedSentence } from "../core/sentence.js";
import { mayRelate, resolveAnaphors } from "../entities/anaphora.js";
import { groupNames } from "../entities/document-entities.js";
import { impliedCountries, impliedEmployers } from "../entities/employers.js";
import { findAnaphors } from "../entities/find-anaphors.js";
import type { Extractor } from "../extractors/extractor.js";
import { extractorFor } from "../extractors/methods.js";
import { withoutRuledOut } from "../extractors/ruled-out.js";
import { loadLanguage } from "../language/language.js";
import { outlineSentences } from "../language/outlines/outline.js";
import { bareTitles } from "../language/posts/bare-titles.js";
import { mayChangePost } from "../language/posts/changes.js";
import { descriptionsOf, instancesOf, type Reading } from "./instances.js";

export const MAY_YIELD: Record<Extractor["takes"], typeof mayRelate> = {
  names: (_, names) => hasTwoEntities(names),
  mentions: (sentence, names) =>
    mayRelate(sentence, names) || mayChangePost(sentence) || bareTitles(sentence).length > 0,
  anchors: (sentence, names) => names.length > 0 || findAnaphors(sentence).length > 0,
  phrases: () => true,
};

/** Each document's result depends on that document and the options alone. */
export async function analyseDocuments(
  documents: readonly Document[],
  options: AnalysisOptions = {},
  withContexts = false,
): Promise<DocumentAnalysis[]> {
  return (await readShown(documents, options)).map((reading) => ({
    sentences: reading.sentences.map(({ start, end }) => ({ start: start[0], end: end[end.length - 1] })),
    entities: reading.entities,
    ...(withContexts && { contexts: outlineSentences(reading.sentences, reading.mentions) }),
    ...(withContexts && { descriptions: descriptionsOf(reading) }),
    instances: instancesOf(reading, options.method ?? "default").flat(),
  }));
}

/** The documents as the options' method reads them, with the extractions that pass its threshold. */
export async function readShown(documents: readonly Document[], options: AnalysisOptions): Promise<Reading[]> {
  const extractor = await extractorFor(options, await loadLanguage());
  const threshold = options.minConfidence ?? extractor.minConfidence;
  return (await readDocuments(documents, extractor, options)).map((reading) => confident(reading, threshold));
}

export async function parseDocuments(
  documents: readonly Document[],
  options: TextOptions = {},
): Promise<ParsedSentence[][]> {
  const language = await loadLanguage();
  const tagged = await language.tag(documents, options);
  await language.parse(tagged.flat(), options.model);
  return tagged.map((sentences) => sentences.filter(isParsed));
}

/** Tags every sentence, takes those that the extractor wants to its depth, and runs it on them. */
export async function readDocuments(
  documents: readonly Document[],
  extractor: Extractor,
  options: TextOptions,
): Promise<Reading[]> {
  const language = await loadLanguage();
  const tagged = await language.tag(documents, options);
  const named = tagged.map((sentences, i) => ({
    document: documents[i],
    sentences,
    ...groupNames(documents[i].text, sentences),
  }));
  const wanted = new Set(
    named.flatMap(({ sentences, mentions }) =>
      sentences.filter((sentence, i) => MAY_YIELD[extractor.takes](sentence, mentions[i])),
    ),
  );
  if (extractor.depth === "deep") await language.deepen([...wanted]);
  if (extractor.depth === "parser") await language.parse([...wanted], options.model);

  const resolved = named.map((one) => ({
    ...one,
    mentions: resolveAnaphors(one.document.text, one.sentences, one.entities, one.mentions),
  }));
  const contexts = resolved.flatMap(({ sentences, entities, mentions }) => {
    const employers = impliedEmployers(sentences, entities, mentions);
    const countries = impliedCountries(sentences, entities, mentions);
    return sentences.flatMap((sentence, i) =>
      wanted.has(sentence) ? [{ sentence, mentions: mentions[i], employer: employers[i], country: countries[i] }] : [],
    );
  });
  const found = await extractor.extract(contexts);
  let next = 0;
  return resolved.map((one) => ({
    ...one,
    extractions: one.sentences.map((sentence) =>
      wanted.has(sentence) ? withoutRuledOut(sentence, found[next++]) : [],
    ),
  }));
}

/** Without the extractions under the threshold, or those that have one of them as an argument. */
export function confident(reading: Reading, threshold: number): Reading {
  const passes = ({ confidence, arguments: found }: Extraction): boolean =>
    (confidence ?? 1) >= threshold && found.every(({ extraction }) => !extraction || passes(extraction));
  return { ...reading, extractions: reading.extractions.map((extractions) => extractions.filter(passes)) };
}
