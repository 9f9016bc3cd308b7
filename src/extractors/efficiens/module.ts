// One module of Efficiens (thesis §7.2.1): it classifies candidate predicates, and then the candidate arguments of each.
import type { Extraction } from "../../core/extraction.js";
import { hasTwoEntities } from "../../core/mention.js";
import type { CandidateKind } from "../../core/options.js";
import type { Depth, Sentence } from "../../core/sentence.js";
import { type Features, probability } from "../../learning/logistic-regression.js";
import { OneAgainstAll } from "../../learning/one-against-all.js";
import type { Context } from "../extractor.js";
import { argumentFeatures, type Described, describe } from "./argument-features.js";
import {
  type ArgumentRole,
  argumentsNear,
  candidateArguments,
  candidatePredicates,
  type Predicate,
  type PredicateType,
  ROLES,
  type Triggers,
  TYPES,
} from "./candidates.js";
import { evidenceOf } from "./evidence.js";
import type { ModuleWeights } from "./model.js";
import { type Filler, phrased, sayable } from "./phrasing.js";
import { predicateFeatures } from "./predicate-features.js";
import { View } from "./view.js";

export const MIN_CONFIDENCE = 0.35;

/** A class that "none" beats is kept down to this chance. The confidence decides whether its instance is shown. */
const LEAST_CHANCE = 0.15;
/** In words. */
const NEAR = 5;

export interface Classified extends Predicate {
  readonly chance: number;
  /** Likeliest first, down to `LEAST_CHANCE`. */
  readonly fillers: readonly Filler[];
  /** The sum of the chances of the candidates below that. */
  readonly stray: number;
}

/** What a module makes of a sentence. */
export interface Reading {
  readonly extractions: Extraction[];
  readonly predicates: readonly Classified[];
  /** For every classification, the lead of its best class over the next. */
  readonly margins: readonly number[];
}

export class Module {
  readonly #types: OneAgainstAll;
  readonly #roles: OneAgainstAll;
  readonly #confidence: Features;

  constructor(
    readonly depth: Depth,
    weights: ModuleWeights,
  ) {
    this.#types = new OneAgainstAll(weights.predicates, TYPES.length);
    this.#roles = new OneAgainstAll(weights.arguments, ROLES.length);
    this.#confidence = weights.confidence;
  }

  read(context: Context<Sentence>, kind: CandidateKind): Reading {
    if (kind === "entities" && !hasTwoEntities(context.mentions))
      return { extractions: [], predicates: [], margins: [] };
    const view = new View(context, this.depth);
    const candidates = candidateArguments(view, kind).map((candidate) => describe(view, candidate));
    const margins: number[] = [];
    const predicates: Classified[] = [];
    for (const triggers of candidatePredicates(view)) {
      if (isHopeless(triggers, candidates, predicates)) continue;
      const chances = this.#types.chances(predicateFeatures(view, triggers));
      const best = bestButNone(chances, margins);
      if (chances[best] < LEAST_CHANCE) continue;
      const { verb, noun } = triggers;
      const predicate = { type: TYPES[best] as PredicateType, verb, noun };
      const { fillers, stray } = this.#fill(view, predicate, candidates, margins);
      predicates.push({ type: predicate.type, verb, noun, chance: chances[best], fillers, stray });
    }
    return { extractions: this.#extractions(view, predicates), predicates, margins };
  }

  #fill(view: View, predicate: Predicate, candidates: readonly Described[], margins: number[]) {
    const fillers: Filler[] = [];
    let stray = 0;
    for (const candidate of argumentsNear(predicate, candidates)) {
      const chances = this.#roles.chances(argumentFeatures(view, predicate, candidate));
      const best = bestButNone(chances, margins);
      if (chances[best] < LEAST_CHANCE) stray += chances[best];
      else fillers.push({ candidate, role: ROLES[best] as ArgumentRole, chance: chances[best] });
    }
    return { fillers: fillers.sort((a, b) => b.chance - a.chance), stray };
  }

  #extractions(view: View, predicates: readonly Classified[]): Extraction[] {
    const found: Extraction[] = [];
    for (const predicate of predicates) {
      const fillers = predicate.fillers.length < 2 ? [] : chosen(sayable(view, predicate, predicate.fillers));
      if (fillers.length === 0) continue;
      const object = missingObject(predicate, fillers, predicates);
      // "Acme opened a factory in Rome" is "open factory", never "open".
      if (object !== undefined && predicate.type === "verb") continue;
      const evidence = evidenceOf(view, predicate, fillers);
      found.push({
        ...phrased(view, predicate, fillers, object),
        confidence: probability(this.#confidence, evidence),
        evidence,
      });
    }
    return found.filter((one) => !found.some((other) => replaces(other, one)));
  }
}

/** Spares half of the classifications: a noun with no candidate near it, and the nouns of a verb that has no argument. */
function isHopeless({ verb, noun }: Triggers, candidates: readonly Described[], found: readonly Classified[]): boolean {
  if (noun === undefined) return false;
  if (verb === undefined) return !candidates.some(({ first, end }) => first - NEAR <= noun && noun < end + NEAR);
  return verb < noun && !found.some((one) => one.verb === verb && one.fillers.length > 0);
}

/** The likeliest class other than "none", which is class 0. It notes the margin between the best two of all. */
function bestButNone(chances: readonly number[], margins: number[]): number {
  let best = 1;
  let next = 0;
  for (let label = 2; label < chances.length; label++) {
    next = Math.max(next, Math.min(chances[label], chances[best]));
    if (chances[label] > chances[best]) best = label;
  }
  margins.push(chances[0] > chances[best] ? chances[0] - chances[best] : chances[best] - Math.max(next, chances[0]));
  return best;
}

function isSame({ candidate: a }: Filler, { candidate: b }: Filler): boolean {
  return a.mention && b.mention ? a.mention.entity === b.mention.entity : a.first < b.end && b.first < a.end;
}

/** The likeliest two that make an instance, being two things in two roles, and any other that is likelier than not. */
function chosen(fillers: readonly Filler[]): Filler[] {
  for (const first of fillers) {
    const second = fillers.find((other) => other.role !== first.role && !isSame(first, other));
    if (!second) continue;
    const kept = [first, second];
    for (const other of fillers) if (other.chance > 0.5 && !kept.some((one) => isSame(one, other))) kept.push(other);
    return kept;
  }
  return [];
}

/** The noun that a predicate's verb is done to, if neither its triggers nor its arguments have it. */
function missingObject(
  { type, verb, noun }: Classified,
  fillers: readonly Filler[],
  all: readonly Classified[],
): number | undefined {
  if ((type !== "verb" && type !== "verb+prep+noun") || fillers.some(({ role }) => role === "direct_object"))
    return undefined;
  return all.find(
    (other) => other.verb === verb && other.noun !== noun && other.type === "verb+noun" && other.chance > 0.5,
  )?.noun;
}

/** One fact, one instance: of two that share a trigger, the likelier stays if it has the other's arguments. */
function replaces(winner: Extraction, loser: Extraction): boolean {
  return (
    (winner.confidence as number) > (loser.confidence as number) &&
    winner.triggers.some((token) => loser.triggers.includes(token)) &&
    loser.arguments.every(({ first, mention }) =>
      winner.arguments.some((one) => (mention ? one.mention?.entity === mention.entity : one.first === first)),
    )
  );
}
