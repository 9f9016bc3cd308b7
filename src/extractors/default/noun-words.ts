import type { ParsedSentence } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { isInMention } from "../../language/grammar.js";
import { dependents } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { IN_TITLE } from "./words.js";

const MOST_WORDS = 3;
// Amounts and "ex" are no part of what a thing is called.
const LEFT_OUT = wordSet("percent million billion dollar dollars % $ ex former");

/** A noun with the words before it that are part of its name: "chief executive", "tender offer". */
export function nounWithModifiers(context: Context, noun: number): number[] {
  const tokens = [noun];
  if (!context.sentence.xpos[noun].startsWith("NN")) return tokens;
  while (tokens.length < MOST_WORDS && tokens[0] > 0 && belongs(context, tokens[0] - 1, tokens))
    tokens.unshift(tokens[0] - 1);
  return tokens;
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

export function nounLemma({ words, lemma }: ParsedSentence, tokens: readonly number[]): string {
  return tokens.map((token, i) => (i === tokens.length - 1 ? lemma[token] : words[token]).toLowerCase()).join(" ");
}
