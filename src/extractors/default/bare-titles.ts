import type { Extraction } from "../../core/extraction.js";
import { bareTitles } from "../../language/posts/bare-titles.js";
import { contentWords, titleLemma } from "../../language/posts/titles.js";
import { covers } from "../../language/tree.js";
import type { Context } from "../extractor.js";

const CONFIDENCE = 0.8;

/** Gives a title that has no employer in its sentence the one that the document implies. */
export function withBareTitles({ sentence, mentions, employer, country }: Context, found: Extraction[]): Extraction[] {
  if (!employer && !country) return found;
  const own = bareTitles(sentence).flatMap(({ title, holder, of }): Extraction[] => {
    const implied = of === "country" ? country : employer;
    const person = mentions.find((mention) => covers(mention, holder.first));
    const isRead = found.some(({ triggers }) => triggers.some((token) => covers(title, token)));
    if (!implied || !person || isRead) return [];
    const { first, end } = title;
    return [
      {
        lemma: `be ${titleLemma(sentence, title)}`,
        triggers: contentWords(sentence, title),
        anchor: end - 1,
        arguments: [
          { first, end, role: "of_object", mention: { first, end, ...implied }, implied: true },
          { first: person.first, end: person.end, role: "subject", mention: person },
        ],
        post: title,
        confidence: CONFIDENCE,
        rule: "title",
      },
    ];
  });
  return own.length > 0 ? [...found, ...own].sort((a, b) => a.anchor - b.anchor) : found;
}
