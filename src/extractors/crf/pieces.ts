// The words between two arguments, cut down to a string of letters that patterns can be matched against.

import type { Sentence, TokenRange } from "../../core/sentence.js";
import { HONORIFICS } from "../../language/honorifics.js";
import { IN_TITLE } from "../../language/posts/titles.js";
import { covers } from "../../language/tree.js";
import type { Context } from "../extractor.js";

/**
 * V verb, with its particle; B auxiliary or copula; T the infinitive's "to"; N noun, with those that modify it;
 * J adjective that modifies none; P preposition; E another name; W relative pronoun; S "that", "after", "because";
 * ' possessive; & conjunction; - hyphen; and a comma for all other punctuation.
 */
type Letter = "V" | "B" | "T" | "N" | "J" | "P" | "E" | "W" | "S" | "'" | "&" | "-" | ",";

export interface Piece {
  readonly letter: Letter;
  readonly tokens: number[];
}

const BY_TAG: Partial<Record<string, Letter>> = { POS: "'", PRP$: "'", WP$: "'", WDT: "W", WP: "W", WRB: "W" };
const BY_CLASS: Partial<Record<string, Letter>> = { AUX: "B", ADP: "P", SCONJ: "S", CCONJ: "&", NOUN: "N", PROPN: "N" };
const QUOTES = new Set(["``", "''"]);
const RUNS = new Set<Letter>(["N", "P", "E"]);

/** Determiners, adverbs, numbers, pronouns and dates are left out, and so is a preposition that had only them. */
export function piecesOf(context: Context<Sentence>, gap: TokenRange): Piece[] {
  const { xpos, normal, dates } = context.sentence;
  const pieces: Piece[] = [];
  for (let token = gap.first; token < gap.end; token++) {
    const last = pieces.at(-1);
    const isNext = last?.tokens.at(-1) === token - 1;
    const isDate = dates.some((date) => covers(date, token));
    if (xpos[token] === "RP" && last?.letter === "V") last.tokens.push(token);
    else if (isDate && last?.letter === "P" && !/^(?:NN|JJ)/.test(xpos[token + 1])) pieces.pop();
    else if (normal[token] !== "of" || normal[token - 1] !== "one") {
      const letter = isDate ? undefined : letterAt(context, token, gap);
      if (letter && letter === last?.letter && isNext && RUNS.has(letter)) last.tokens.push(token);
      else if (letter) {
        if (last?.letter === "P" && !/[NEJV']/.test(letter) && !isNext) pieces.pop();
        pieces.push({ letter, tokens: [token] });
      }
    }
  }
  return pieces;
}

function letterAt({ sentence, mentions }: Context<Sentence>, token: number, gap: TokenRange): Letter | undefined {
  const { xpos, upos, normal, chunk } = sentence;
  if (mentions.some((mention) => covers(mention, token))) return "E";
  if (HONORIFICS.has(normal[token]) && upos[token] === "PROPN") return undefined;
  const isInNounPhrase = chunk[token].endsWith("NP") && chunk[token + 1] === "I-NP";
  switch (upos[token]) {
    case "VERB":
      // In "Acme-owned Brio" the participle is all there is.
      return isInNounPhrase && token > gap.first && xpos[gap.first] !== "HYPH" ? undefined : "V";
    case "ADJ":
      if (isInNounPhrase) return IN_TITLE.has(normal[token]) ? "N" : undefined;
      return "J";
    case "ADV":
      return normal[token + 1] === "of" ? "J" : BY_TAG[xpos[token]];
    case "PUNCT":
      if (xpos[token] === "HYPH") return token === gap.first ? "-" : undefined;
      return QUOTES.has(xpos[token]) || isInNounPhrase ? undefined : ",";
    case "PART":
      return xpos[token] === "TO" ? "T" : BY_TAG[xpos[token]];
    default:
      return BY_TAG[xpos[token]] ?? BY_CLASS[upos[token]];
  }
}

export function isContent({ letter }: Piece): boolean {
  return letter === "V" || letter === "N" || letter === "J";
}

export function lettersOf(pieces: readonly Piece[]): string {
  return pieces.map(({ letter }) => letter).join("");
}

/** The normal form of some pieces: "take over", "chief executive", "stake in". */
export function normalForm({ lemma, words }: Sentence, pieces: readonly Piece[]): string {
  const formOf = ({ letter, tokens }: Piece): string[] => {
    const head = letter === "V" ? tokens[0] : letter === "N" ? tokens.at(-1) : undefined;
    return tokens.map((token) => (token === head ? lemma : words)[token].toLowerCase());
  };
  return pieces.flatMap(formOf).join(" ");
}
