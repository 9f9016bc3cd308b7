import type { Mention } from "../../core/mention.js";
import type { Depth, Frame, ParsedSentence, Sentence, Tree } from "../../core/sentence.js";
import type { Upos } from "../../core/tags.js";
import type { Context } from "../extractor.js";
import { keyOf, mix, named } from "./keys.js";

const SYMBOL = named("NN", "name", "phrase", "edge", "long", "up", "down");
const FUNCTION_WORDS: ReadonlySet<Upos> = new Set(["ADP", "AUX", "CCONJ", "SCONJ", "PART"]);
// Longer sequences and paths are never seen twice.
const LONGEST = 7;

/** A sentence as one module may see it, with its tags and words as keys. 0 is a word that a column passes over. */
export class View {
  readonly sentence: Sentence;
  readonly mentions: readonly Mention[];
  /** The sentence again, for a module that may use its tree. */
  readonly parsed: ParsedSentence | undefined;
  readonly tree: Tree | undefined;
  /** In the order of their depths: as in the thesis, the deepest module has the parser's tree besides its own. */
  readonly trees: readonly Tree[];
  readonly frames: readonly Frame[] | undefined;
  /** Appendix B's tags: no adjectives or adverbs, and one tag for all nouns. */
  readonly tags: number[] = [];
  /** The same, with function words as themselves and mentions apart. */
  readonly lexical: number[] = [];
  /** As `lexical`, but a whole noun phrase is one symbol. */
  readonly phrases: number[] = [];
  readonly lemmas: number[] = [];
  readonly isMention: boolean[];
  readonly isDate: boolean[];

  constructor({ sentence, mentions }: Context<Sentence>, depth: Depth) {
    const { xpos, upos, lemma, chunk } = sentence;
    this.sentence = sentence;
    this.mentions = mentions;
    this.parsed = depth === "tagger" ? undefined : (sentence as ParsedSentence);
    this.tree = this.parsed?.tree;
    this.trees = [depth === "deep" ? sentence.firstTree : undefined, this.tree].filter((tree) => tree !== undefined);
    this.frames = depth === "deep" ? sentence.frames : undefined;
    this.isMention = xpos.map(() => false);
    this.isDate = xpos.map(() => false);
    for (const { first, end } of mentions) this.isMention.fill(true, first, end);
    for (const { first, end } of sentence.dates) this.isDate.fill(true, first, end);
    for (let token = 0; token < xpos.length; token++) {
      const isModifier = upos[token] === "ADJ" || upos[token] === "ADV";
      const tag = isModifier ? 0 : xpos[token].startsWith("NN") ? SYMBOL.NN : keyOf(xpos[token]);
      const word = keyOf(lemma[token].toLowerCase());
      const own = FUNCTION_WORDS.has(upos[token]) ? word : tag;
      const isPlain = chunk[token].endsWith("NP") && xpos[token] !== "POS" && xpos[token][0] !== "W";
      this.tags.push(tag);
      this.lemmas.push(word);
      this.lexical.push(this.isMention[token] ? SYMBOL.name : own);
      this.phrases.push(isPlain || this.isMention[token] ? SYMBOL.phrase : own);
    }
  }

  /** The last word of its noun phrase, or a possessor. */
  isHead(token: number): boolean {
    const { chunk, upos } = this.sentence;
    return chunk[token + 1] !== "I-NP" || upos[token + 1] === "PUNCT" || upos[token + 1] === "CCONJ";
  }

  frameAt(token: number): Frame | undefined {
    return this.frames?.find(({ predicate }) => predicate === token);
  }
}

/** The symbols strictly between two tokens, read from the first, with runs made one. It stops after `most`. */
export function sequence(column: readonly number[], from: number, to: number, most = LONGEST): number {
  const step = to > from ? 1 : -1;
  let key = 0;
  let last = 0;
  let length = 0;
  for (let token = from + step; token !== to && from !== to; token += step) {
    if (column[token] === 0 || column[token] === last) continue;
    if (length++ === most) return most === LONGEST ? SYMBOL.long : key;
    last = column[token];
    key = mix(key, last);
  }
  return mix(key, SYMBOL.edge);
}

export function before(column: readonly number[], token: number, length: number): number {
  return sequence(column, token, -1, length);
}

export function after(column: readonly number[], token: number, length: number): number {
  return sequence(column, token, column.length, length);
}

export interface Path {
  /** Each edge's direction and label. */
  readonly edges: number;
  /** The same without the edges between words that share one place: conjuncts, appositions, parts of a name. */
  readonly short: number;
  readonly length: number;
}

export function pathBetween({ head, deprel }: Tree, from: number, to: number): Path {
  const above: number[] = [];
  for (let token = to; token !== -1; token = head[token]) above.push(token);
  const path = { edges: 0, short: 0, length: 0 };
  const follow = (token: number, direction: number): void => {
    const label = deprel[token];
    const edge = mix(direction, keyOf(label));
    path.edges = mix(path.edges, edge);
    if (label === "conj" || label === "appos" || label === "flat") return;
    path.short = mix(path.short, edge);
    path.length++;
  };
  let top = from;
  for (; !above.includes(top); top = head[top]) follow(top, SYMBOL.up);
  for (let i = above.indexOf(top) - 1; i >= 0; i--) follow(above[i], SYMBOL.down);
  return path.length > 4 ? { edges: SYMBOL.long, short: SYMBOL.long, length: 5 } : path;
}
