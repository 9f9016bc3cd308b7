// The part-of-speech patterns of SONEX 1.0 (Table 3.2) and 2.0 (Table 3.16), matched on outlines.

import { OTHER_MENTION, type Surroundings } from "./contexts.js";

const run = (letters: string) => `(?:[${letters}][^A-Z]*)+`;
const one = (letter: string) => `${letter}[^A-Z]*`;

/** An adverb or a "to" does not end a sequence of verbs: "has also agreed to buy". */
const SYMBOLS: Readonly<Record<string, string>> = {
  A: run("A"),
  N: run("N"),
  V: `${one("V")}(?:(?:${one("A")})*${one("V")})*`,
  P: one("P"),
  S: "S",
  C: one("C"),
  W: "W",
  ",": "K",
};

function compile(pattern: string): string {
  return pattern.replace(/[A-Z,]/g, (symbol) => `(?:${SYMBOLS[symbol]})`).replaceAll(" ", "");
}

export interface Pattern {
  readonly name: string;
  readonly pattern: string;
  /** It is the second entity that the term describes. */
  readonly backwards?: true;
  /** Run as a test. */
  readonly example: string;
}

export const PATTERNS: readonly Pattern[] = [
  { name: "close apposition", pattern: "A? N ,?", backwards: true, example: "Acme chairman Kay Lund resigned." },
  { name: "apposition+preposition", pattern: ", A? N P A?", example: "Kay Lund, the new chairman of Acme, resigned." },
  {
    name: "possessive+noun",
    pattern: ",? C? S A? N P? A? ,?",
    backwards: true,
    example: "Acme's new chairman, Kay Lund, resigned.",
  },
  { name: "verb", pattern: "(, W)? A? V A?", example: "Kay Lund now leads Acme." },
  { name: "verb+preposition", pattern: "(, W)? A? V A? P A?", example: "Kay Lund works for Acme." },
  { name: "verb+noun+preposition", pattern: "(, W)? A? V A? N A? P A?", example: "Kay Lund is the chairman of Acme." },
];

const COMPILED = PATTERNS.map((row) => ({ ...row, expression: new RegExp(`^${compile(row.pattern)}$`) }));

export function matchPattern(between: string): Pattern | undefined {
  return COMPILED.find(({ expression }) => expression.test(between));
}

/** The four filters of §3.9.2, and one for denials, which a term could not tell from facts. */
export function isFiltered(surroundings: Surroundings): boolean {
  return isNonRelational(surroundings) || /A(?:not|never|no)(?![^A-Z])/.test(surroundings.between);
}

/** The four filters of §3.9.2. */
export function isNonRelational({ before, between, after }: Surroundings): boolean {
  return (
    // No pattern spans a third mention.
    between.includes(OTHER_MENTION) ||
    after[0] === "N" ||
    after[0] === "S" ||
    /[PAW]that(?:Athe)?$|Vsay(?![^A-Z])/.test(between) ||
    /Pof(?:Athe)?$/.test(before)
  );
}

/** The verbs, nouns and prepositions, without auxiliaries. A passive is turned round. */
export function patternTerm(between: string): { term: string; backwards: boolean } | undefined {
  const pattern = matchPattern(between);
  if (!pattern) return undefined;
  const words = wordsOf(between.replace(/V(?:be|have|do)(?![^A-Z])(?=(?:A[^A-Z]*)*V)/g, ""), /[VNP]([^A-Z]+)/g);
  const isPassive = pattern.name === "verb+preposition" && words.at(-1) === "by";
  return { term: (isPassive ? words.slice(0, -1) : words).join(" "), backwards: isPassive || !!pattern.backwards };
}

/** Table 3.2, by rank: to+verb, verb+preposition, noun+preposition, verb, noun. */
const RANKED = [/[AP]toV[^A-Z]+/, /V[^A-Z]+P[^A-Z]+/, /N[^A-Z]+P[^A-Z]+/, /V[^A-Z]+/, /N[^A-Z]+/].map(
  (expression) => new RegExp(expression, "g"),
);

/** The matches of Table 3.2, the highest ranked first. */
export function rankedTerms(between: string): string[][] {
  return RANKED.flatMap((expression) => between.match(expression) ?? []).map((match) => wordsOf(match));
}

/** Without `tokens`, a token that is no word gives an empty string. */
export function wordsOf(outline: string, tokens = /[A-Z]([^A-Z]*)/g): string[] {
  return Array.from(outline.matchAll(tokens), ([, word]) => word);
}
