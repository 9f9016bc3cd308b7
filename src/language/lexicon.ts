import type { Xpos } from "../core/tags.js";
import { hash, normalForm, spellingRows } from "./features.js";
import { lemmatise } from "./lemmatise.js";
import { readModel } from "./model-files.js";

const WORD_WIDTH = 64;
const SPELLING_WIDTH = 32;
export const INPUT_WIDTH = WORD_WIDTH + 4 * SPELLING_WIDTH;
/** The byte that stands for 0 in every quantised vector. */
export const ZERO = 128;

// Enough for nearly every token of a corpus to be a repeat, while memory stays flat on an endless one.
const MOST_REMEMBERED = 50_000;

/** What is worked out once for each spelling. */
export class Lexeme {
  private tag: Xpos | undefined;
  private lemmaForTag = "";

  constructor(
    readonly word: string,
    readonly normal: string,
    /** Its word vector and its four spelling vectors, side by side so that reading them misses the cache once. */
    readonly input: Uint8Array,
  ) {}

  lemma(tag: Xpos): string {
    if (tag !== this.tag) {
      this.tag = tag;
      this.lemmaForTag = lemmatise(this.word, tag);
    }
    return this.lemmaForTag;
  }
}

/** The tagger's input vectors. words.bin holds a count, that many sorted hashes, the word table and the spelling table. */
export class Lexicon {
  private readonly hashes: Uint32Array;
  private readonly words: Uint8Array;
  private readonly spellings: Uint8Array;
  private readonly known = new Map<string, Lexeme>();

  constructor() {
    const file = readModel("words.bin");
    this.hashes = new Uint32Array(file.buffer, file.byteOffset + 4, file.readUInt32LE(0));
    const tables = new Uint8Array(file.buffer, this.hashes.byteOffset + this.hashes.byteLength);
    this.words = tables.subarray(0, (this.hashes.length + 1) * WORD_WIDTH);
    this.spellings = tables.subarray(this.words.length);
  }

  lookUp(word: string): Lexeme {
    return this.known.get(word) ?? this.learn(word);
  }

  /** The word's vector, which began as GloVe's; nothing for a word that the models do not know. */
  vector(word: string): Float32Array | undefined {
    const row = this.rowOf(hash(normalForm(word), 0));
    return row === 0 ? undefined : Float32Array.from(this.wordRow(row), (byte) => byte - ZERO);
  }

  private learn(slice: string): Lexeme {
    // A slice would keep its whole document alive for as long as the word is remembered.
    const word = slice.length > 12 ? structuredClone(slice) : slice;
    const normal = normalForm(word);
    const spellings = spellingRows(word, normal).map((row) =>
      this.spellings.subarray(row * SPELLING_WIDTH, (row + 1) * SPELLING_WIDTH),
    );
    const lexeme = new Lexeme(word, normal, Buffer.concat([this.wordRow(this.rowOf(hash(normal, 0))), ...spellings]));
    if (this.known.size === MOST_REMEMBERED) this.known.clear();
    this.known.set(word, lexeme);
    return lexeme;
  }

  private wordRow(row: number): Uint8Array {
    return this.words.subarray(row * WORD_WIDTH, (row + 1) * WORD_WIDTH);
  }

  /** Row 0 is the unknown word. */
  private rowOf(key: number): number {
    let low = 0;
    let high = this.hashes.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.hashes[middle] < key) low = middle + 1;
      else high = middle;
    }
    return this.hashes[low] === key ? low + 1 : 0;
  }
}
