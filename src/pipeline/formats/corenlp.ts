// The formats of CoreNLP's OpenIE command: its default one, "ollie" and "reverb".
import type { Instance } from "../../core/instance.js";
import { lemmasOf } from "./normal-words.js";
import { leadingColumns } from "./reverb.js";
import type { SentenceTriples } from "./token-triples.js";
import { triplesOf } from "./triples.js";
import { confidenceOf, oneLine, tabbedLine } from "./wording.js";

export function formatCoreNlp(instance: Instance): string {
  const confidence = confidenceOf(instance);
  // As Java prints a double.
  const number = Number.isInteger(confidence) ? confidence.toFixed(1) : confidence;
  return triplesOf(instance)
    .map(({ subject, relation, object }) => tabbedLine([number, subject.text, relation, object.text]))
    .join("");
}

export function formatOllie(instance: Instance): string {
  const confidence = confidenceOf(instance).toFixed(3);
  return triplesOf(instance)
    .map(
      ({ subject, relation, object }) =>
        `${confidence}: (${oneLine(`${subject.text}; ${relation}; ${object.text}`)})\n`,
    )
    .join("");
}

/** 17 columns: ReVerb's without the chunks. A document's sentences count from 0. */
export function formatCoreNlpReverb(sentences: readonly SentenceTriples[]): string {
  return sentences
    .flatMap(({ sentence, triples }, index) =>
      triples.map((triple) =>
        tabbedLine([
          triple.instance.document,
          index,
          ...leadingColumns(triple),
          confidenceOf(triple.instance).toFixed(3),
          sentence.words.join(" "),
          sentence.xpos.join(" "),
          ...[triple.subject, triple.relation, triple.object].map((part) =>
            lemmasOf(sentence, part)
              .map(({ lemma }) => lemma)
              .join(" "),
          ),
        ]),
      ),
    )
    .join("");
}
