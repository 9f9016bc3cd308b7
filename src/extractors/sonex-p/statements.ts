// A pattern gives only a term. These say which name is its subject, so that the edge reads true.
import type { Mention } from "../../core/mention.js";
import type { Sentence, TokenRange } from "../../core/sentence.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import { HONORIFICS } from "../../language/honorifics.js";
import type { Pattern } from "../../language/outlines/patterns.js";
import { covers, hasTense } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { chunksOf, isNoun, isRelative } from "../surface/chunks.js";
import { isContrast, isTaken, opensStatement } from "../surface/guards.js";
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
  const chunks = chunksOf(sentence, context.mentions);
  const [before, after] = [left, right].map(({ first }) => chunks.find((chunk) => covers(chunk, first)) as TokenRange);
  // "visited British overseas territories"
  if (after.end > right.end) return undefined;
  if (!pattern.name.startsWith("verb")) {
    // In "the capital, Riyadh, and its port at Jeddah", "its" may be anyone's.
    const isAnyones =
      sentence.xpos[tokens[0]] !== "POS" && pattern.name === "possessive+noun" && sentence.normal[tokens[0]] !== "and";
    // "According to Leeds police, Lee died"
    const opensClause = sentence.xpos[right.first - 1] === "," && hasTense(sentence, right.end);
    return isAnyones || opensClause ? undefined : nounStatement(sentence, pattern, tokens, left, right);
  }
  const phrase = tokens.filter((token) => sentence.xpos[token] !== "," && !isRelative(sentence, token));
  if (isTaken(sentence, before, phrase[0]) || opensStatement(sentence, before, phrase[0], after)) return undefined;
  return verbStatement(sentence, phrase, [left, right]);
}

function nounStatement(
  sentence: Sentence,
  pattern: Pattern,
  tokens: readonly number[],
  left: Filler,
  right: Filler,
): Statement | undefined {
  const { xpos, normal, lemma } = sentence;
  const anchor = tokens.findLast((token) => isNoun(sentence, token) && !HONORIFICS.has(normal[token]));
  if (anchor === undefined || tokens.some((token) => isContrast(sentence, token))) return undefined;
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
