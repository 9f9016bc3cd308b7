// NB-SR: a classifier says how two units are related, with no tree.
import type { ParsedSentence, Sentence } from "../../core/sentence.js";
import { type TrainedModel, tableOf } from "../../core/trained.js";
import { covers, hasTense, headOf } from "../../language/tree.js";
import { type Case, likeliest, type NaiveBayes } from "../../learning/naive-bayes.js";
import { tokensOf } from "../surface/chunks.js";
import { TAKES_STATEMENT } from "../surface/guards.js";
import { trainedOrShipped } from "../trained.js";
import { dependentAbove } from "./by-tree.js";
import { type Part, type Unit, unitsOf } from "./units.js";

export const TIES = ["connected", "disconnected", "dependent"] as const;
export type Tie = (typeof TIES)[number];

/** The model's one table. */
export const TABLE = "ties";

const modelFor = trainedOrShipped("nb-sr", "nb-sr.jsonl.gz", (model): NaiveBayes => {
  const { rows, weights } = tableOf(model, TABLE, TIES);
  return new Map(rows.map((row, i) => [row, weights.slice(i * TIES.length, (i + 1) * TIES.length)]));
});

export function classifierDivision(trained?: readonly TrainedModel[]) {
  const model = modelFor(trained);
  return (sentence: Sentence): Part[] =>
    divide(sentence, (part, unit) => likeliest(model, TIES, featuresOf(sentence, part, unit)));
}

/** The questions that `divide` asks of a sentence when its tree gives the answers. */
export function casesOf(sentence: ParsedSentence): Case<Tie>[] {
  const cases: Case<Tie>[] = [];
  divide(sentence, (part, unit) => {
    const label = tieInTree(sentence, lastOf(part), unit);
    cases.push({ values: featuresOf(sentence, part, unit), label });
    return label;
  });
  return cases;
}

/**
 * Section 3 of the paper. A unit is compared with the last unit of the part in hand, then with those of the parts
 * around it. If it is disconnected from all, it stays in the part in hand.
 */
function divide(sentence: Sentence, tieOf: (part: Part, unit: Unit) => Tie): Part[] {
  const units = unitsOf(sentence);
  const parts: Part[] = [{ units: units.slice(0, 1) }];
  const open = [...parts];
  for (const unit of units.slice(1)) {
    if (resumesMainPart(sentence, open, unit)) open.length = 1;
    // Only punctuation or a verb ends a phrase: the "in 2001" of "who bought Brio in 2001" is not for the main clause.
    const mayLeave = sentence.upos[unit.first] === "PUNCT" || isTensed(sentence, unit);
    for (let depth = open.length - 1; depth >= (mayLeave ? 0 : open.length - 1); depth--) {
      const tie = tieOf(open[depth], unit);
      if (tie === "disconnected") continue;
      open.length = depth + 1;
      if (tie === "dependent") {
        parts.push({ units: [], about: lastOf(open[depth]) });
        open.push(parts[parts.length - 1]);
      }
      break;
    }
    open[open.length - 1].units.push(unit);
  }
  return parts;
}

/** The "said" of "Lee, who runs Acme, said" is the verb that the main part still lacks, with or without its comma. */
function resumesMainPart(sentence: Sentence, open: readonly Part[], unit: Unit): boolean {
  const lead = sentence.upos.slice(unit.first, unit.core.first);
  if (!isTensed(sentence, unit)) return false;
  if (hasVerb(sentence, open[0]) && !(lead[0] === "PUNCT" && endsInOpenClause(sentence, open[0]))) return false;
  if (lead.some((tag) => tag !== "PUNCT" && tag !== "ADV")) return false;
  const inHand = open[open.length - 1];
  const { first, core } = inHand.units[0];
  // A relative clause has a verb of its own first.
  return hasVerb(sentence, inHand) || !sentence.xpos.slice(first, core.first + 1).some((tag) => tag[0] === "W");
}

/** "Lee denied that Acme" and "Lee said Acme" have a verb, and wait for another. */
function endsInOpenClause(sentence: Sentence, { units }: Part): boolean {
  const { upos, xpos, lemma } = sentence;
  const verb = units.findLastIndex((unit) => isTensed(sentence, unit));
  const rest = units.slice(verb + 1);
  const hasMark = rest.some(({ first, core }) => core.type === "NP" && upos.slice(first, core.first).includes("SCONJ"));
  // In "..., said Lee" the name is the speaker.
  const { first, end } = units[verb];
  const reports = TAKES_STATEMENT.has(lemma[end - 1]) && upos[first] !== "PUNCT" && xpos[end] !== "IN";
  return hasMark || (reports && rest.length > 0);
}

function hasVerb(sentence: Sentence, { units }: Part): boolean {
  return units.some((unit) => isTensed(sentence, unit));
}

function lastOf({ units }: Part): Unit {
  return units[units.length - 1];
}

function isTensed(sentence: Sentence, { core }: Unit): boolean {
  return core.type === "VP" && tokensOf(core).some((token) => hasTense(sentence, token));
}

function tieInTree(sentence: ParsedSentence, earlier: Unit, later: Unit): Tie {
  const { head, deprel } = sentence.tree;
  const [own, other] = [later, earlier].map(({ core }) => dependentAbove(sentence, headOf(sentence.tree, core)));
  if (own !== other && own !== -1 && covers(earlier, head[own])) return "dependent";
  const hangsOn = (from: Unit, on: Unit): boolean =>
    head.slice(from.first, from.end).some((target, i) => covers(on, target) && deprel[from.first + i] !== "punct");
  return hangsOn(later, earlier) || hangsOn(earlier, later) ? "connected" : "disconnected";
}

/**
 * Section 3.2 has each unit's type, its first two and last two tags, and the distance between the units. Taken one by
 * one they say little, since what counts is how the two units meet; so each attribute here joins several.
 */
function featuresOf(sentence: Sentence, part: Part, later: Unit): string[] {
  const { xpos, normal, lemma } = sentence;
  const earlier = lastOf(part);
  const state = `${part.about ? "cut" : "main"} ${hasVerb(sentence, part) ? "with" : "without"} verb`;
  const leadOf = ({ first, core }: Unit): string => normal.slice(first, Math.min(core.first, first + 2)).join("_");
  const second = later.end - later.first > 1 ? xpos[later.first + 1] : "";
  const opening = `${xpos[later.first]} ${second} ${later.core.type}`;
  return [
    `joint=${xpos[earlier.end - 1]} ${later.first > earlier.end ? "far" : "near"} ${opening}`,
    `leads=${earlier.first === 0 ? "^" : ""}${leadOf(earlier)} ${earlier.core.type} ${leadOf(later)}`,
    `part=${state} ${xpos[later.first]} ${xpos[later.core.first]}`,
    `ends=${xpos[earlier.end] ?? ""} ${xpos[later.end - 1]} ${xpos[later.end] ?? ""}`,
    `head=${earlier.core.type} ${xpos[later.first]} ${lemma[later.core.end - 1].toLowerCase()}`,
  ];
}
