// CaRB's default matcher (Bhardwaj, Aggarwal and Mausam, EMNLP 2019): partial credit by shared words.

import { sum } from "./scores.js";

export interface Tuple {
  readonly relation: string;
  readonly arguments: readonly string[];
}

export interface Credit {
  readonly precision: number;
  readonly recall: number;
}

const NO_CREDIT: Credit = { precision: 0, recall: 0 };
const FORMS_OF_BE = new Set(["be", "is", "am", "are", "was", "were", "been", "being"]);
const SPEECH = /said|told|added|adds|says/;

export function matchTuples(gold: Tuple, predicted: Tuple): Credit {
  const relation = words(predicted.relation);
  const slots = slotsOf(predicted);
  const straight = matchSlots(gold, relation, slots);
  if (!SPEECH.test(gold.relation)) return straight;
  const exchanged = matchSlots(gold, relation, slots.toReversed());
  return (exchanged.precision - straight.precision || exchanged.recall - straight.recall) > 0 ? exchanged : straight;
}

/** What a sentence's predictions earn together. `credits` has a row for each gold tuple, a column for each prediction. */
export function sentenceCredit(credits: readonly (readonly Credit[])[]): Credit {
  const recall = sum(credits.map((row) => row.reduce((best, credit) => Math.max(best, credit.recall), 0)));
  // Precision is one to one, best first. The sort is stable, so ties go to the earlier gold tuple and prediction.
  const candidates = credits
    .flatMap((row, gold) => row.map(({ precision }, predicted) => ({ gold, predicted, precision })))
    .sort((a, b) => b.precision - a.precision);
  const usedGold = new Set<number>();
  const usedPredicted = new Set<number>();
  let precision = 0;
  for (const candidate of candidates) {
    if (usedGold.has(candidate.gold) || usedPredicted.has(candidate.predicted)) continue;
    usedGold.add(candidate.gold);
    usedPredicted.add(candidate.predicted);
    precision += candidate.precision;
  }
  return { precision, recall };
}

function matchSlots(gold: Tuple, relation: readonly string[], slots: readonly string[][]): Credit {
  const goldRelation = words(gold.relation);
  const goldSlots = slotsOf(gold);
  const unmatched = without(relation, goldRelation);
  const sharesBe = unmatched.includes("be") && goldRelation.some((word) => FORMS_OF_BE.has(word));
  const inRelation = relation.length - unmatched.length + Number(sharesBe);
  if (inRelation === 0 || slots.length < goldSlots.length) return NO_CREDIT;

  const compared = slots.slice(0, goldSlots.length);
  const shared = inRelation + sum(compared.map((slot, index) => slot.length - without(slot, goldSlots[index]).length));
  return {
    precision: shared / (relation.length + compared.flat().length),
    recall: shared / (goldRelation.length + goldSlots.flat().length),
  };
}

/** The first argument, and all the others as one. */
function slotsOf({ arguments: all }: Tuple): string[][] {
  return (all.length > 1 ? [all[0], all.slice(1).join(" ")] : all).map(words);
}

function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The difference of two multisets. */
function without(all: readonly string[], taken: readonly string[]): string[] {
  const rest = [...all];
  for (const word of taken) {
    const index = rest.indexOf(word);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}
