import type { Extraction } from "../../core/extraction.js";
import type { ArgumentKind } from "../../core/options.js";
import type { Sentence } from "../../core/sentence.js";
import type { Context, Extractor } from "../extractor.js";
import { isNoun, mentionEnding, tokensOf } from "../surface/chunks.js";
import { isTaken, opensStatement } from "../surface/guards.js";
import { type Filler, type Statement, verbStatement } from "../surface/verb-phrase.js";
import { judged, type Triple } from "./confidence.js";
import { type NounPhrase, nounPhrases, objectAt, subjectBefore } from "./noun-phrases.js";
import { relationPhrases } from "./relation-phrases.js";

const TAKES = { entities: "mentions", anchored: "anchors", phrases: "phrases" } as const;

/** ReVerb (Fader, Soderland and Etzioni 2011): a verb phrase, and the nearest noun phrase on each side of it. */
export function reverb(kind: ArgumentKind): Extractor {
  return {
    depth: "tagger",
    minConfidence: 0,
    takes: TAKES[kind],
    extract: async (contexts) =>
      contexts.map((context) => triplesOf(context).flatMap((triple) => extractionOf(context, triple, kind) ?? [])),
    whyNot: async (context, first, second) => {
      const near = triplesOf(context).find(
        ({ relation }) => first.end <= relation.first && relation.end <= second.first,
      );
      if (!near) return "no relation phrase between them has a noun phrase on each side";
      const [subject, relation, object] = [near.subject, near.relation, near.object].map((range) =>
        context.sentence.words.slice(range.first, range.end).join(" "),
      );
      const fault = isTaken(context.sentence, near.subject, near.relation.first) ? ", and the first is no subject" : "";
      return `the noun phrases nearest to "${relation}" are "${subject}" and "${object}"${fault}`;
    },
  };
}

function triplesOf(context: Context<Sentence>): Triple[] {
  const { sentence } = context;
  const phrases = nounPhrases(context);
  const triples: Triple[] = [];
  for (const { first, ends } of relationPhrases(context)) {
    const subject = subjectBefore(sentence, phrases, first);
    if (!subject || sentence.xpos[first - 1] === "EX") continue;
    // In "..., said Lee", the subject comes after.
    if (sentence.lemma[first] === "say" && subject.end < first && sentence.upos[first + 1] === "PROPN") continue;
    for (const end of ends.toReversed()) {
      const object = objectAt(sentence, phrases, end);
      if (!object) continue;
      triples.push({ subject, relation: { first, end }, object });
      break;
    }
  }
  return triples;
}

function extractionOf(context: Context<Sentence>, triple: Triple, kind: ArgumentKind): Extraction | undefined {
  const { sentence } = context;
  const { subject, relation, object } = triple;
  const mentions = [
    isTaken(sentence, subject, relation.first) ? undefined : mentionEnding(context, subject.base),
    opensStatement(sentence, subject, relation.first, object) ? undefined : mentionEnding(context, object.base),
  ];
  const linksEntities = mentions.every(Boolean) && mentions[0]?.entity !== mentions[1]?.entity;
  if (kind === "entities" ? !linksEntities : kind === "anchored" && !mentions.some(Boolean)) return undefined;
  const [left, right] = [subject, object].map((phrase, i): Filler => {
    const { first, end } = (kind !== "phrases" && mentions[i]) || phrase;
    return { first, end, mention: mentions[i] };
  });
  const statement = verbStatement(sentence, tokensOf(relation), [left, right], object.base.end - 1);
  const wording = [...sharedWords(sentence, subject, relation.first), ...(statement.wording ?? [])];
  return { ...statement, wording, ...judged(sentence, triple, kind === "entities"), rule: ruleOf(sentence, statement) };
}

/** In "may buy Brio and sell Cray", the second verb reads with the first one's "may". */
function sharedWords({ xpos }: Sentence, subject: NounPhrase, verb: number): number[] {
  if (xpos[verb] !== "VB" || xpos[verb - 1] !== "CC") return [];
  const helpers = tokensOf({ first: subject.end, end: xpos.indexOf("VB", subject.end) });
  return helpers.every((token) => /^(?:MD|VB|RB|TO)/.test(xpos[token])) ? helpers : [];
}

function ruleOf(sentence: Sentence, { triggers, arguments: [, object] }: Statement): string {
  if (!object.marker?.length) return "verb";
  return triggers.some((token) => isNoun(sentence, token)) ? "verb+noun+preposition" : "verb+preposition";
}
