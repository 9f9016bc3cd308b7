// Our sentences and triples as the JSON of CoreNLP's server.

import type { AnalysisOptions } from "../../core/options.js";
import type { Sentence } from "../../core/sentence.js";
import type { SpanType } from "../../core/tags.js";
import type { SentenceTriples, TokenTriple, TriplePart } from "../../pipeline/formats/token-triples.js";

export interface CoreNlpRequest {
  readonly text: string;
  readonly options: AnalysisOptions;
  /** A pronoun is given as the name that it stands for. */
  readonly resolvesPronouns: boolean;
}

const NAME_TAGS: Record<SpanType, string> = {
  PER: "PERSON",
  ORG: "ORGANIZATION",
  LOC: "LOCATION",
  MISC: "MISC",
  NORP: "NATIONALITY",
  DATE: "DATE",
};

export function coreNlpDocument({ text, resolvesPronouns }: CoreNlpRequest, found: readonly SentenceTriples[]): object {
  const starts = found.flatMap(({ sentence }) => sentence.start);
  const ends = found.flatMap(({ sentence }) => sentence.end);
  let passed = 0;
  const sentences = found.map(({ sentence, triples }, index) => {
    const tags = nameTags(sentence);
    const tokens = sentence.words.map((word, i) => {
      const place = passed++;
      return {
        index: i + 1,
        word,
        originalText: word,
        lemma: sentence.lemma[i],
        characterOffsetBegin: starts[place],
        characterOffsetEnd: ends[place],
        pos: sentence.xpos[i],
        ner: tags[i],
        before: text.slice(ends[place - 1] ?? 0, starts[place]),
        after: text.slice(ends[place], starts[place + 1]),
      };
    });
    const openie = triples.map((triple) => tripleOf(triple, sentence, resolvesPronouns));
    return { index, basicDependencies: dependencies(sentence), openie, tokens };
  });
  return { sentences };
}

function nameTags({ words, names, dates }: Sentence): string[] {
  const tags = words.map(() => "O");
  for (const { first, end, type } of names) tags.fill(NAME_TAGS[type], first, end);
  for (const { first, end } of dates) tags.fill(NAME_TAGS.DATE, first, end);
  return tags;
}

/** Tokens count from 1, and the root's arc comes first. */
function dependencies({ tree, words }: Sentence): object[] | undefined {
  return tree?.head
    .map((head, token) => ({
      dep: head < 0 ? "ROOT" : tree.deprel[token],
      governor: head + 1,
      governorGloss: words[head] ?? "ROOT",
      dependent: token + 1,
      dependentGloss: words[token],
    }))
    .sort((a, b) => Number(b.governor === 0) - Number(a.governor === 0));
}

function tripleOf({ subject, relation, object, instance }: TokenTriple, sentence: Sentence, resolves: boolean): object {
  const wording = ({ text, first, end }: TriplePart) => {
    const argument = instance.arguments.find(
      (each) => each.start === sentence.start[first] && each.end === sentence.end[end - 1],
    );
    return (resolves && argument?.antecedent && argument.entity) || text;
  };
  return {
    subject: wording(subject),
    subjectSpan: [subject.first, subject.end],
    relation: relation.text,
    relationSpan: [relation.first, relation.end],
    object: wording(object),
    objectSpan: [object.first, object.end],
  };
}
