// How the words after a predicate tie the second argument to it.

import type { Role } from "../../core/extraction.js";
import type { Sentence, TokenRange } from "../../core/sentence.js";
import { covers, isInDate } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { lettersOf, normalForm, type Piece } from "./pieces.js";

export interface Tie {
  readonly role: Role;
  readonly marker?: readonly number[];
  readonly via?: string;
}

export const DIRECT: Tie = { role: "direct_object" };

/** What only describes the argument, or lists others with it: "with | Acme's chairman | Lee", "in | Ulm, | Germany". */
const DESCRIPTION = /[EN',&]*$/;
/** The nouns that lead to it: "a stake in", "to a unit of". */
const CARRIERS = /P?(?:[NJ]P)+$/;

/** For a name, or an event noun's instance. Nothing if the words hold another clause. */
export function tieOf(sentence: Sentence, after: readonly Piece[]): Tie | undefined {
  const letters = lettersOf(after).replace(DESCRIPTION, "");
  if (letters === "") return DIRECT;
  if (!/^[EPNJ',&]*P$/.test(letters)) return undefined;
  const preposition = after[letters.length - 1];
  const words = normalForm(sentence, [preposition]);
  // "met Lee of Acme" says nothing of meeting Acme.
  if (words === "of" && letters.endsWith("EP")) return undefined;
  const start = letters.search(CARRIERS);
  if (start < 0 || words === "by") return markedBy(sentence, preposition);
  const carriers = after.slice(start, letters.length);
  const tie = carriers[0].letter === "P" ? markedBy(sentence, carriers.shift() as Piece) : DIRECT;
  return { ...tie, via: normalForm(sentence, carriers) };
}

/** For an instance that is a clause: "said in a statement that", "resigned after", "in response to". */
export function tieOfClause(sentence: Sentence, after: readonly Piece[]): Tie | undefined {
  const letters = lettersOf(after).replace(DESCRIPTION, "");
  if (/[VBW]/.test(letters)) return undefined;
  const link = after[letters.length - 1];
  return link && sentence.normal[link.tokens[0]] !== "that" && /S$|^P$/.test(letters)
    ? markedBy(sentence, link)
    : DIRECT;
}

function markedBy(sentence: Sentence, piece: Piece): Tie {
  return { role: `${normalForm(sentence, [piece]).replaceAll(" ", "_")}_object`, marker: piece.tokens };
}

/** The noun that a name only modifies: "troops" in "visited US troops", "bid" in "rejected Acme's latest bid". */
export function modifiedNoun({ sentence, mentions }: Context<Sentence>, { end }: TokenRange): number | undefined {
  const { xpos, chunk } = sentence;
  const start = xpos[end] === "POS" ? end + 1 : end;
  const isInPhrase = (token: number) =>
    (chunk[token] === "I-NP" || (token === start && start > end)) &&
    /^(?:NN|JJ|CD|VB[NG]|HYPH)/.test(xpos[token] ?? "") &&
    !isInDate(sentence, token);
  let noun: number | undefined;
  for (let token = start; isInPhrase(token); token++) {
    if (xpos[token].startsWith("NN") && !mentions.some((mention) => covers(mention, token))) noun = token;
  }
  return noun;
}
