// How much a sentence is expected to gain from the next depth.
import type { Selector } from "../../core/options.js";
import type { Sentence } from "../../core/sentence.js";
import { type Features, probability } from "../../learning/logistic-regression.js";
import type { Context } from "../extractor.js";
import { keyOf, mix } from "./keys.js";
import type { Reading } from "./module.js";

/** Eq. 7.1's w1, w2 and c. */
const [INCOMPLETE_WEIGHT, DOUBT_WEIGHT, DOUBTFUL_MARGIN] = [0.9, 0.1, 0.4];

export function scoreBy(
  selector: Selector,
  weights: Features,
  context: Context<Sentence>,
  reading: Reading,
  seed = 0,
): number {
  const lot = lotOf(context.sentence, seed);
  if (selector === "random") return lot;
  const score =
    selector === "learned" ? probability(weights, selectorFeatures(context, reading)) : improvementScore(reading);
  // Many sentences have the same score, and a threshold must be able to fall among them.
  return score + lot / 10_000;
}

/** From 0 to 1, by the words alone, so that even a random choice depends on nothing but the document. */
function lotOf({ words }: Sentence, seed: number): number {
  let key = mix(seed, words.length);
  for (const word of words) key = mix(key, keyOf(word));
  return (mix(key, seed) >>> 0) / 2 ** 32;
}

/** Eq. 7.1: instances with exactly one argument, and classifications that were close. */
function improvementScore({ predicates, margins }: Reading): number {
  const incomplete = predicates.filter(
    ({ chance, fillers }) => chance > 0.5 && fillers.filter((filler) => filler.chance > 0.5).length === 1,
  );
  const doubtful = margins.filter((margin) => margin <= DOUBTFUL_MARGIN);
  return INCOMPLETE_WEIGHT * incomplete.length + DOUBT_WEIGHT * doubtful.length;
}

/** For the selector of §8.2.1, which learns when the next module's instances differ from this one's. */
export function selectorFeatures({ sentence, mentions }: Context<Sentence>, reading: Reading): Features {
  const { extractions, predicates, margins } = reading;
  let [instanceDoubt, shown, lone, nearMisses, argumentDoubt, doubt] = [0, 0, 0, 0, 0, 0];
  for (const extraction of extractions) {
    const confidence = extraction.confidence as number;
    instanceDoubt += confidence * (1 - confidence);
    shown += confidence;
  }
  for (const { chance, fillers, stray } of predicates) {
    nearMisses += chance * (fillers[0]?.chance ?? stray) * stray;
    if (fillers.length === 1) lone += chance * fillers[0].chance;
    else for (const filler of fillers) argumentDoubt += chance * filler.chance * (1 - filler.chance);
  }
  for (const margin of margins) doubt += 1 - margin;
  return {
    bias: 1,
    "nothing to classify": Number(margins.length === 0),
    "improvement score": Math.log1p(improvementScore(reading)),
    "doubt about instances": Math.sqrt(instanceDoubt),
    "doubt about arguments": Math.sqrt(argumentDoubt),
    "doubt in all": Math.sqrt(doubt),
    "expected instances": Math.sqrt(shown),
    "lone arguments": Math.sqrt(lone),
    "near misses": Math.sqrt(nearMisses),
    mentions: Math.log1p(mentions.length),
    words: Math.log(sentence.words.length),
  };
}
