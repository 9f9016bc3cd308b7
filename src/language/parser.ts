import { DEPRELS } from "../core/tags.js";
import { decodeTree } from "./decode-tree.js";
import { ZERO } from "./lexicon.js";
import type { Network } from "./runtime.js";
import { type EncodedSentence, TAGGER_WIDTH } from "./tagger.js";

// After the tagger's states: whether a name begins or goes on here, then the two ends of the range, which fix its scale.
const [OPENS_NAME, INSIDE_NAME, HIGHEST] = [TAGGER_WIDTH, TAGGER_WIDTH + 1, TAGGER_WIDTH + 3];
const INPUT_WIDTH = TAGGER_WIDTH + 4;
// A larger batch would span more lengths, and so hold more padding.
const BATCH_TOKENS = 256;

export interface ScoredArcs {
  arcs: Float32Array;
  states: Uint8Array;
}

export type Labeller = Network<{ labels: Uint8Array }>;

export interface ParserNetworks {
  arcs: Network<ScoredArcs>;
  labels: Labeller;
}

/** Gives each sentence its tree, and the parser's states in place of the tagger's. */
export async function parseSentences(networks: ParserNetworks, sentences: readonly EncodedSentence[]): Promise<void> {
  // Sentences of like length share a batch, since each is padded to the longest.
  const waiting = sentences.toSorted((a, b) => b.words.length - a.words.length);
  for (let next = 0; next < waiting.length; ) {
    const batch = waiting.slice(next, next + Math.ceil(BATCH_TOKENS / waiting[next].words.length));
    await parseBatch(networks, batch);
    next += batch.length;
  }
}

async function parseBatch(networks: ParserNetworks, batch: EncodedSentence[]): Promise<void> {
  const longest = batch[0].words.length;
  const lengths = Int32Array.from(batch, ({ words }) => words.length);
  const scored = await networks.arcs({
    words: [inputOf(batch, longest), longest, batch.length, INPUT_WIDTH],
    lengths: [lengths, batch.length],
  });
  await setTrees(networks.labels, batch, scored);
}

/** Gives each sentence of a batch, the longest first, its tree and its states. */
export async function setTrees(
  labeller: Labeller,
  batch: readonly EncodedSentence[],
  { arcs, states }: ScoredArcs,
): Promise<void> {
  const longest = batch[0].words.length;
  const width = states.length / (batch.length * longest);
  const heads = batch.map(({ words }, row) =>
    decodeTree(arcs.subarray(row * longest * longest), longest, words.length),
  );
  const headRows = new Int32Array(batch.length * longest);
  heads.forEach((head, row) => {
    for (let token = 0; token < head.length; token++)
      headRows[row * longest + token] = row * longest + Math.max(head[token], 0);
  });
  const { labels } = await labeller({
    states: [states, headRows.length, width],
    heads: [headRows, headRows.length],
  });

  batch.forEach((sentence, row) => {
    const first = row * longest;
    const deprel = heads[row].map((head, token) => (head === -1 ? "root" : DEPRELS[labels[first + token]]));
    sentence.firstTree = sentence.tree;
    sentence.tree = { head: heads[row], deprel };
    sentence.states = states.subarray(first * width, (first + sentence.words.length) * width);
  });
}

/** Position by sentence by column, as the LSTM takes it. */
function inputOf(batch: EncodedSentence[], longest: number): Uint8Array {
  const input = new Uint8Array(longest * batch.length * INPUT_WIDTH);
  const inputByFours = new Int32Array(input.buffer);
  batch.forEach(({ words, names, states }, row) => {
    const statesByFours = new Int32Array(states.buffer, states.byteOffset, states.length / 4);
    const place = (token: number): number => (token * batch.length + row) * INPUT_WIDTH;
    for (let token = 0, from = 0; token < words.length; token++) {
      const at = place(token);
      for (let to = at >> 2, end = to + TAGGER_WIDTH / 4; to < end; to++) inputByFours[to] = statesByFours[from++];
      input[at + OPENS_NAME] = input[at + INSIDE_NAME] = ZERO;
      input[at + HIGHEST] = 255;
    }
    for (const { first, end } of names) {
      for (let token = first; token < end; token++)
        input[place(token) + (token === first ? OPENS_NAME : INSIDE_NAME)] = 255;
    }
  });
  return input;
}
