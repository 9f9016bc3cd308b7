import type { Frame } from "../../core/sentence.js";
import { spanDecoder } from "../decode-spans.js";
import { type Labeller, type ScoredArcs, setTrees } from "../parser.js";
import { loadNetwork, type Network } from "../runtime.js";
import { type EncodedSentence, stateWidth } from "../tagger.js";
import { FRAME_ROLES } from "./frame-roles.js";
import { PIECES_PER_WORD, piecesOf } from "./word-pieces.js";

const BATCH_TOKENS = 256;
const decodeRoles = spanDecoder(FRAME_ROLES);

export interface DeepNetworks {
  arcs: Network<ScoredArcs & { predicates: Uint8Array }>;
  labels: Labeller;
  roles: Network<{ scores: Float32Array }>;
}

export async function loadDeepNetworks(): Promise<DeepNetworks> {
  return {
    arcs: await loadNetwork("deep/parser.onnx"),
    labels: await loadNetwork("deep/labeller.onnx"),
    roles: await loadNetwork("deep/roles.onnx"),
  };
}

/** Gives each parsed sentence the deep model's tree, states and frames. */
export async function deepenSentences(networks: DeepNetworks, sentences: readonly EncodedSentence[]): Promise<void> {
  // Only sentences of one length share a batch: padding would change the last bits of attention's sums.
  const batches: EncodedSentence[][] = [];
  for (const sentence of sentences.toSorted((a, b) => a.words.length - b.words.length)) {
    const { length } = sentence.words;
    const last = batches.at(-1);
    if (last?.[0].words.length === length && last.length * length < BATCH_TOKENS) last.push(sentence);
    else batches.push([sentence]);
  }
  for (const batch of batches) await deepenBatch(networks, batch);
}

async function deepenBatch(networks: DeepNetworks, batch: readonly EncodedSentence[]): Promise<void> {
  const { length } = batch[0].words;
  const width = stateWidth(batch[0]);
  const pieces = new Int32Array(batch.length * length * PIECES_PER_WORD);
  const known = new Uint8Array(batch.length * length * width);
  batch.forEach(({ normal, states }, row) => {
    known.set(states, row * length * width);
    for (const [token, word] of normal.entries()) pieces.set(piecesOf(word), (row * length + token) * PIECES_PER_WORD);
  });
  const scored = await networks.arcs({
    pieces: [pieces, batch.length, length, PIECES_PER_WORD],
    known: [known, batch.length, length, width],
  });
  await setTrees(networks.labels, batch, scored);
  for (const [row, sentence] of batch.entries()) {
    const predicates = [...sentence.words.keys()].filter((token) => scored.predicates[row * length + token]);
    const frames = await framesAt(networks, sentence, predicates);
    sentence.frames = frames.filter((frame) => frame.arguments.length > 0);
  }
}

/** The roles under the given words of a sentence that the deep model has read. */
export async function framesAt(
  networks: DeepNetworks,
  sentence: EncodedSentence,
  predicates: readonly number[],
): Promise<Frame[]> {
  if (predicates.length === 0) return [];
  const { length } = sentence.words;
  const distance = new Int32Array(length * predicates.length);
  for (let token = 0, at = 0; token < length; token++) {
    for (const predicate of predicates) distance[at++] = token - predicate;
  }
  const { scores } = await networks.roles({
    states: [sentence.states, length, stateWidth(sentence)],
    predicates: [Int32Array.from(predicates), predicates.length],
    distance: [distance, length, predicates.length],
  });
  const classes = scores.length / distance.length;
  return predicates.map((predicate, row) => {
    // A predicate is in none of its own arguments.
    const own = (row * length + predicate) * classes;
    scores.fill(Number.NEGATIVE_INFINITY, own + 1, own + classes);
    const spans = decodeRoles(scores, row * length, length);
    return { predicate, arguments: spans.map(({ type, first, end }) => ({ role: type, first, end })) };
  });
}
