import type { Xpos } from "../core/tags.js";
import { hash, normalForm, SPELLING_ROWS, spellingRows } from "./features.js";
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
    /** Where its word vector and its four spelling vectors begin in the table, in steps of four bytes. */
    readonly offsets: readonly number[],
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
  private readonly table: Int32Array;
  private readonly known = new Map<string, Lexeme>();

  constructor() {
    const file = readModel("words.bin");
    this.hashes = new Uint32Array(file.buffer, file.byteOffset + 4, file.readUInt32LE(0));
    const size = (this.hashes.length + 1) * WORD_WIDTH + SPELLING_ROWS * SPELLING_WIDTH;
    this.table = new Int32Array(file.buffer, this.hashes.byteOffset + this.hashes.byteLength, size / 4);
  }

  lookUp(word: string): Lexeme {
    return this.known.get(word) ?? this.learn(word);
  }

  /** Copies a word's input to the given row, four bytes at a time. */
  writeInput({ offsets }: Lexeme, inputs: Int32Array, row: number): void {
    const { table } = this;
    let to = (row * INPUT_WIDTH) / 4;
    for (let part = 0; part < offsets.length; part++) {
      const from = offsets[part];
      const size = (part === 0 ? WORD_WIDTH : SPELLING_WIDTH) / 4;
      for (let i = 0; i < size; i++) inputs[to++] = table[from + i];
    }
  }

  /** The word's vector, which began as GloVe's; nothing for a word that the models do not know. */
  vector(word: string): Float32Array | undefined {
    const [offset] = this.lookUp(word).offsets;
    const bytes = new Uint8Array(this.table.buffer, this.table.byteOffset + offset * 4, WORD_WIDTH);
    return offset === 0 ? undefined : Float32Array.from(bytes, (byte) => byte - ZERO);
  }

  private learn(slice: string): Lexeme {
    // A slice would keep its whole document alive for as long as the word is remembered.
    const word = slice.length > 12 ? structuredClone(slice) : slice;
    const normal = normalForm(word);
    const spellings = (this.hashes.length + 1) * WORD_WIDTH;
    const offsets = [(this.rowOf(hash(normal, 0)) * WORD_WIDTH) >> 2];
    for (const row of spellingRows(word, normal)) offsets.push((spellings + row * SPELLING_WIDTH) >> 2);
    if (this.known.size === MOST_REMEMBERED) this.known.clear();
    const lexeme = new Lexeme(word, normal, offsets);
    this.known.set(word, lexeme);
    return lexeme;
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
