import { wordSet } from "../core/word-set.js";

const PREPOSITIONS = wordSet(`about above across after against along amid among around as at before behind below
  between beyond by despite down during for from in including inside into involving like near of off on onto out outside
  over per since than through throughout to toward towards under until up upon versus via with within without`);

const OTHERS = wordSet(`a an the this that these those some any all both each every other another such same no not
  never and or but nor if because while although though whether so also too very just only even still now then there
  here already yet again however more most much many be have do will would shall should can could may might must
  former formerly mr mrs ms say pct percent dlr dollar cent mln million billion tonne ton`);

/** In lemmas. A term is dropped only if all of its words are these, so "capital of" stays. */
export function isStopWord(word: string): boolean {
  return !/^\p{L}./u.test(word) || PREPOSITIONS.has(word) || OTHERS.has(word);
}
