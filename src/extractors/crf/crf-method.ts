import type { ExtractedArgument, Extraction } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import { isParsed, type Sentence, type TokenRange } from "../../core/sentence.js";
import type { TrainedModel } from "../../core/trained.js";
import { inOrder } from "../../language/grammar.js";
import type { Crf } from "../../learning/crf.js";
import { type Context, type Extractor, namesOnly } from "../extractor.js";
import { trainedOrShipped } from "../trained.js";
import { defaultWording, KEPT } from "../wording.js";
import { type Candidate, type CrfKind, FEATURES_OF, SentenceFeatures } from "./features.js";
import { crfOf, INSIDE, LABELS, OUTSIDE } from "./model.js";
import { pairUp } from "./nesting.js";
import { isContent, type Piece, piecesOf } from "./pieces.js";
import { type Formed, type Reading, readingsOf } from "./reading.js";
import type { Tie } from "./second-argument.js";

/** The most tokens between two arguments. */
export const WIDEST_GAP = 15;
const MIN_CONFIDENCE = 0.2;
/** Below this, `--min-confidence 0` would show little but noise. */
const LEAST_CHANCE = 0.05;

const MODELS = {
  "open-crf": trainedOrShipped("open-crf", "open-crf.jsonl.gz", crfOf),
  "meta-crf": trainedOrShipped("meta-crf", "meta-crf.jsonl.gz", crfOf),
};

interface Argument extends Candidate, Formed {
  readonly mention?: Mention;
  readonly extraction?: Extraction;
}

/** Open-CRF and Meta-CRF, chapter 4 of Mesquita's thesis. They differ only in their features. */
export function crfMethod(kind: CrfKind, trained?: readonly TrainedModel[]): Extractor {
  const crf = MODELS[kind](trained);
  return {
    depth: kind === "open-crf" ? "tagger" : "parser",
    minConfidence: MIN_CONFIDENCE,
    takes: "names",
    extract: async (contexts) =>
      contexts.map((context) =>
        extractFrom(namesOnly(context), crf, new SentenceFeatures(context.sentence, FEATURES_OF[kind])),
      ),
    whyNot: async (_, first, second) => {
      if (first.antecedent || second.antecedent) return "the CRFs take no pronouns";
      if (second.first - first.end > WIDEST_GAP) return `more than ${WIDEST_GAP} tokens lie between them`;
      return "the CRF marks no words between them that read as a predicate of the two";
    },
  };
}

function extractFrom(context: Context<Sentence>, crf: Crf, features: SentenceFeatures): Extraction[] {
  const extractions: Extraction[] = [];
  const names = context.mentions.map(
    (mention): Argument => ({ first: mention.first, end: mention.end, isInstance: false, form: "name", mention }),
  );
  pairUp(names, WIDEST_GAP, (first, second) => {
    if (first.mention && first.mention.entity === second.mention?.entity) return undefined;
    const pieces = piecesOf(context, { first: first.end, end: second.first });
    // Most pairs end here, which is cheaper than asking the CRF.
    const readings = readingsOf(context, [first, second], pieces);
    if (!readings.some(Boolean)) return undefined;
    const predicate = detect(crf, crf.scores(features.between(first, second)), pieces, first.end);
    if (!predicate) return undefined;
    // As a rule a predicate reads from its last word, but "met president | Lee" only from its verb.
    const reading = predicate.marked.map((at) => readings[at]).findLast(Boolean);
    if (!reading) return undefined;
    const extraction = extractionOf(context.sentence, reading, [first, second], predicate.chance);
    extractions.push(extraction);
    return reading.form && { first: first.first, end: second.end, isInstance: true, form: reading.form, extraction };
  });
  return extractions;
}

/**
 * The likeliest predicate through the content word that is likeliest to be in one, and that word's probability.
 * Plain Viterbi decoding would give no confidence, and nothing at all where "no predicate" wins narrowly.
 */
function detect(crf: Crf, scores: Float64Array, pieces: readonly Piece[], offset: number) {
  const marginals = crf.marginals(scores);
  const outsideAt = (token: number) => (token - offset) * LABELS.length + OUTSIDE;
  const peak = pieces
    .filter(isContent)
    .flatMap(({ letter, tokens }) => (letter === "V" ? tokens[0] : tokens))
    .reduce((best, token) => (marginals[outsideAt(token)] < marginals[outsideAt(best)] ? token : best));
  const chance = 1 - marginals[outsideAt(peak)];
  if (!(chance >= LEAST_CHANCE)) return undefined;
  const labels = crf.best(scores.with(outsideAt(peak), Number.NEGATIVE_INFINITY));
  let [first, end] = [peak, peak + 1];
  while (labels[first - offset] === INSIDE && first > offset && labels[first - offset - 1] !== OUTSIDE) first--;
  while (labels[end - offset] === INSIDE) end++;
  const isMarked = (piece: Piece) => isContent(piece) && piece.tokens.some((token) => first <= token && token < end);
  return { chance, marked: pieces.flatMap((piece, at) => (isMarked(piece) ? [at] : [])) };
}

function extractionOf(sentence: Sentence, reading: Reading, pair: readonly Argument[], chance: number): Extraction {
  const { rule, lemma, words, ties, passive } = reading;
  const content = words.filter(isContent);
  const triggers = content.flatMap(({ letter, tokens }) => (letter === "V" ? tokens[0] : tokens));
  const argumentOf = ({ first, end, mention, extraction }: Argument, tie: Tie): ExtractedArgument => ({
    first,
    end,
    mention,
    extraction,
    ...tie,
  });
  const extraction: Extraction = {
    lemma,
    triggers,
    anchor: content[0].letter === "V" ? triggers[0] : (content[0].tokens.at(-1) as number),
    wording: shallowWording(sentence, words, pair[0]),
    arguments: pair.map((argument, i) => argumentOf(argument, ties[i])),
    passive,
    // An instance is no likelier than those that it is about.
    confidence: Math.min(chance, ...pair.map(({ extraction }) => extraction?.confidence ?? 1)),
    rule: pair.some(({ extraction }) => extraction) ? "nested" : rule,
  };
  if (!isParsed(sentence)) return extraction;
  return {
    ...extraction,
    wording: inOrder([...words.flatMap(({ tokens }) => tokens), ...defaultWording(sentence, extraction)]),
  };
}

/** With no tree to ask: the predicate's words, after the verbs and the negation that lead up to them. */
function shallowWording({ upos, xpos, normal }: Sentence, words: readonly Piece[], after: TokenRange): number[] {
  const tokens = words.flatMap((piece) => piece.tokens);
  for (let token = tokens[0] - 1; token >= after.end; token--) {
    const isKept = /^(?:VB|MD|TO)/.test(xpos[token]) || KEPT.has(normal[token]) || xpos[token + 1] === "TO";
    if (isKept) tokens.unshift(token);
    else if (!["ADV", "DET", "ADJ"].includes(upos[token])) break;
  }
  return tokens;
}
