import type { Sentence } from "../core/sentence.js";
import { CHUNKS, type Chunk, SPAN_TYPES, UPOS, type Upos, XPOS, type Xpos } from "../core/tags.js";
import { withWholeCompanies } from "./company-names.js";
import { spanDecoder } from "./decode-spans.js";
import { INPUT_WIDTH, type Lexeme, type Lexicon } from "./lexicon.js";
import { namesAndDates } from "./names.js";
import type { Input, Network } from "./runtime.js";
import type { Segment } from "./segment.js";

export const TAGGER_WIDTH = 160;
const WINDOW_STEPS = [1, 2, 4];
// Few enough that a batch's numbers stay in the processor's cache.
const BATCH_TOKENS = 256;
const decodeSpans = spanDecoder(SPAN_TYPES);

export interface TaggerOutput {
  upos: Uint8Array;
  xpos: Uint8Array;
  chunk: Uint8Array;
  spans: Float32Array;
  states: Uint8Array;
}

/** A sentence with the states of the last network that read it, which the next one starts from. */
export interface EncodedSentence extends Sentence {
  states: Uint8Array;
}

/** A copy without the models' states, which are most of its size. */
export function withoutStates<S extends Sentence>(sentence: S): S {
  const { states: _, ...rest } = sentence as S & EncodedSentence;
  return rest as unknown as S;
}

export function stateWidth({ states, words }: EncodedSentence): number {
  return states.length / words.length;
}

export async function tagSegments(
  network: Network<TaggerOutput>,
  lexicon: Lexicon,
  segments: readonly Segment[],
): Promise<EncodedSentence[]> {
  const sentences: EncodedSentence[] = [];
  while (sentences.length < segments.length) {
    const batch: Segment[] = [];
    const lexemes: Lexeme[] = [];
    for (let next = sentences.length; next < segments.length && lexemes.length < BATCH_TOKENS; next++) {
      batch.push(segments[next]);
      for (const word of segments[next].words) lexemes.push(lexicon.lookUp(word));
    }
    const output = await network(inputsOf(batch, lexemes));
    let offset = 0;
    for (const segment of batch) {
      sentences.push(sentenceOf(segment, lexemes, output, offset));
      offset += segment.words.length;
    }
  }
  return sentences;
}

function inputsOf(batch: Segment[], lexemes: Lexeme[]): Record<string, Input> {
  const count = lexemes.length;
  const words = new Uint8Array(count * INPUT_WIDTH);
  for (let token = 0; token < count; token++) words.set(lexemes[token].input, token * INPUT_WIDTH);
  const inputs: Record<string, Input> = { words: [words, count, INPUT_WIDTH] };
  for (const step of WINDOW_STEPS) inputs[`window${step}`] = [windows(batch, count, step), count, 3];
  return inputs;
}

/** Each token between its two neighbours at this distance. Past its sentence's ends stands an empty row, the last. */
function windows(batch: Segment[], count: number, step: number): Int32Array {
  const rows = new Int32Array(3 * count);
  let token = 0;
  for (const { words } of batch) {
    for (let i = 0; i < words.length; i++, token++) {
      rows[3 * token] = i >= step ? token - step : count;
      rows[3 * token + 1] = token;
      rows[3 * token + 2] = i + step < words.length ? token + step : count;
    }
  }
  return rows;
}

function sentenceOf(segment: Segment, lexemes: Lexeme[], output: TaggerOutput, offset: number): EncodedSentence {
  const { words, start, end } = segment;
  const { length } = words;
  const normal = new Array<string>(length);
  const lemma = new Array<string>(length);
  const upos = new Array<Upos>(length);
  const xpos = new Array<Xpos>(length);
  const chunk = new Array<Chunk>(length);
  for (let i = 0; i < length; i++) {
    const lexeme = lexemes[offset + i];
    upos[i] = UPOS[output.upos[offset + i]];
    xpos[i] = XPOS[output.xpos[offset + i]];
    chunk[i] = CHUNKS[output.chunk[offset + i]];
    normal[i] = lexeme.normal;
    lemma[i] = lexeme.lemma(xpos[i]);
  }
  const spans = withWholeCompanies(decodeSpans(output.spans, offset, length), words, xpos);
  const { names, dates } = namesAndDates(spans, segment);
  const states = output.states.subarray(offset * TAGGER_WIDTH, (offset + length) * TAGGER_WIDTH);
  return {
    words,
    start,
    end,
    normal,
    lemma,
    upos,
    xpos,
    chunk,
    names,
    dates,
    tree: undefined,
    firstTree: undefined,
    states,
  };
}
