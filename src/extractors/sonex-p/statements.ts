// A pattern gives only a term. These say which name is its subject, so that the edge reads true.
import type { Mention } from "../../core/mention.js";
import type { Sentence } from "../../core/sentence.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import type { Pattern } from "../../language/outlines/patterns.js";
import { covers, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { chunksOf, isFinite, isNoun, isRelative } from "../surface/chunks.js";
import { isTaken } from "../surface/subjects.js";
import {
  type Filler,
  lemmaWord,
  namesThing,
  roleAfter,
  type Statement,
  splitPreposition,
  verbStatement,
} from "../surface/verb-phrase.js";

export function statementOf(
  context: Context<Sentence>,
  pattern: Pattern,
  tokens: readonly number[],
  mentions: readonly [Mention, Mention],
): Statement | undefined {
  const { sentence } = context;
  const [left, right] = mentions.map((mention): Filler => ({ first: mention.first, end: mention.end, mention }));
  if (!pattern.name.startsWith("verb")) return nounStatement(sentence, pattern, tokens, left, right);
  const phrase = tokens.filter((token) => sentence.xpos[token] !== "," && !isRelative(sentence, token));
  const subject = chunksOf(context).find((chunk) => covers(chunk, left.first)) ?? left;
  if (!phrase.some((token) => isVerb(sentence, token)) || isTaken(sentence, subject, phrase[0])) return undefined;
  return isFinite(sentence, right.end) ? undefined : verbStatement(sentence, phrase, [left, right]);
}

function nounStatement(
  sentence: Sentence,
  pattern: Pattern,
  tokens: readonly number[],
  left: Filler,
  right: Filler,
): Statement | undefined {
  const { xpos, normal, lemma } = sentence;
  const anchor = tokens.findLast((token) => isNoun(sentence, token));
  if (anchor === undefined) return undefined;
  const { marker } = splitPreposition(sentence, tokens);
  const wording = tokens.filter((token) => token <= anchor && !/^(?:,|CC|POS|PRP\$|WP\$)$/.test(xpos[token]));
  const named = wording.filter((token) => namesThing(sentence, token));
  const noun = named.map((token) => lemmaWord(sentence, token)).join(" ");
  const words = { triggers: wording.filter((token) => isNoun(sentence, token)), anchor, wording };
  if (marker.length === 0) {
    // "Acme chairman Kay Lund", "Acme's chairman, Kay Lund"
    const found = [
      { ...left, role: "of_object" },
      { ...right, role: "subject" },
    ] as const;
    return { ...words, lemma: `be ${noun}`, arguments: found };
  }
  // "Acme's purchase of Brio" is a deed, "Acme's stake in Brio" a possession, "Lund, the chairman of Acme" a post.
  const isPossessive = pattern.name === "possessive+noun";
  const verb = isPossessive && normal[marker[0]] === "of" ? verbOfEventNoun(lemma[anchor]) : undefined;
  return {
    ...words,
    lemma: verb ?? `${isPossessive ? "have" : "be"} ${noun}`,
    arguments: [
      { ...left, role: "subject" },
      { ...right, role: verb ? "direct_object" : roleAfter(sentence, marker), marker },
    ],
  };
}
