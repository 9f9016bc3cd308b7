import type { ParsedSentence, TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { isInMention } from "../../language/grammar.js";
import { contentWords, IN_TITLE, titleAround, titleLemma } from "../../language/posts/titles.js";
import { dependents } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { MEASURES } from "./words.js";

const MOST_WORDS = 3;
// Amounts and "ex" are no part of what a thing is called.
const LEFT_OUT = wordSet("percent million billion dollar dollars % $ ex former");

/** A noun with the words before it that are part of its name: "chief executive", "tender offer". */
export function nounWithModifiers(context: Context, noun: number): number[] {
  const title = titleAround(context.sentence, noun);
  if (title) return contentWords(context.sentence, title);
  const tokens = [noun];
  if (!context.sentence.xpos[noun].startsWith("NN")) return tokens;
  while (tokens.length < MOST_WORDS && tokens[0] > 0 && belongs(context, tokens[0] - 1, tokens))
    tokens.unshift(tokens[0] - 1);
  return tokens;
}

/** "State" in "Secretary of State" names no employer. */
export function isPartOfTitle(sentence: ParsedSentence, { first, end }: TokenRange): boolean {
  const title = titleAround(sentence, end);
  if (title && contentWords(sentence, title).includes(first)) return true;
  const of = sentence.normal[first - 1] === "the" ? first - 2 : first - 1;
  return sentence.upos[of] === "ADP" && of > 0 && (titleAround(sentence, of - 1)?.end ?? 0) >= end;
}

/** "Canadian" in "40 mln Canadian dlrs" says whose money it is, and no more. */
export function isPartOfSum({ lemma, xpos }: ParsedSentence, { first, end }: TokenRange): boolean {
  return MEASURES.has(lemma[end]) && (xpos[first - 1] === "CD" || lemma[first - 1] === "mln");
}

function belongs(context: Context, token: number, phrase: readonly number[]): boolean {
  const { tree, normal, xpos } = context.sentence;
  const noun = phrase[phrase.length - 1];
  const head = tree.head[token];
  if (isInMention(context, token) || LEFT_OUT.has(normal[token])) return false;
  // Half of "state-owned" or of "12 month" would say something else than the whole.
  if ((normal[token - 1] === "-" && normal[token - 2] !== "ex") || dependents(tree, token, "nummod").length > 0)
    return false;
  if (IN_TITLE.has(normal[token])) return phrase.includes(head) || head === tree.head[noun];
  if (!phrase.includes(head)) return false;
  return tree.deprel[token] === "compound"
    ? xpos[token].startsWith("NN")
    : tree.deprel[token] === "amod" && head !== noun;
}

/** The normal form of what `nounWithModifiers` gave. */
export function nounLemma(sentence: ParsedSentence, tokens: readonly number[]): string {
  const { words, lemma } = sentence;
  const range = { first: tokens[0], end: tokens[tokens.length - 1] + 1 };
  if (tokens.some((token) => titleAround(sentence, token)?.end === range.end)) return titleLemma(sentence, range);
  return tokens.map((token, i) => (i === tokens.length - 1 ? lemma[token] : words[token]).toLowerCase()).join(" ");
}
