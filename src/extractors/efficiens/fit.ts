// Fits the three modules, their confidences and the two gates (thesis §7.3 and §8.2.1).
import type { Extraction } from "../../core/extraction.js";
import { CANDIDATE_KINDS, type CandidateKind } from "../../core/options.js";
import type { Depth, TokenRange } from "../../core/sentence.js";
import type { WeightTable } from "../../core/trained.js";
import { covers, overlap } from "../../language/tree.js";
import { type Example, type Features, fitLogisticRegression } from "../../learning/logistic-regression.js";
import { ClassExamples, type Fitting } from "../../learning/one-against-all.js";
import type { Context } from "../extractor.js";
import { argumentFeatures, describe } from "./argument-features.js";
import { argumentsNear, candidateArguments, candidatePredicates, ROLES, TYPES } from "./candidates.js";
import { type LabelledPair, type Lesson, roleIn, truthOf } from "./lessons.js";
import { type GateWeights, gateTables, type ModuleWeights, moduleTables, SHARES, scoresName } from "./model.js";
import { MIN_CONFIDENCE, Module, type Reading } from "./module.js";
import { predicateFeatures } from "./predicate-features.js";
import { scoreBy, selectorFeatures } from "./selectors.js";
import type { Annotation } from "./trainer.js";
import { View } from "./view.js";

const DEPTHS = ["tagger", "parser", "deep"] as const;
const FITTING: Fitting = { passes: 3, leastCount: 3, leastWeight: 0.2 };
/** One sentence in so many is kept from the classifiers, for what must be fitted on their mistakes. */
const HELD_OUT = 8;
/** One sentence in so many teaches with every noun as a candidate; the others only with their entities. */
const WITH_NOUNS = 3;
/** Labelled sentences are few and better than the Trainer's. */
const LABEL_REPEATS = 3;
/** Below this many examples, a confidence is the classifiers' own. */
const LEAST_JUDGED = 50;
const UNJUDGED: Features = { "all three": 1 };

interface Taught {
  readonly lesson: Lesson;
  readonly truth: readonly Annotation[];
}

export function fitEfficiens(lessons: readonly Lesson[]): { tables: WeightTable[]; predicates: number } {
  const all = lessons.filter(({ pair }) => !pair).map((lesson) => ({ lesson, truth: truthOf(lesson) }));
  const isHeldOut = (_: Taught, index: number): boolean => index % HELD_OUT === HELD_OUT - 1;
  const taught = all.filter((one, index) => !isHeldOut(one, index));
  const heldOut = all.length < HELD_OUT ? all : all.filter(isHeldOut);
  const pairs = lessons.filter(({ pair }) => pair);

  const weights = DEPTHS.map((depth): ModuleWeights => {
    const unjudged = { ...fitClassifiers(depth, taught), confidence: UNJUDGED };
    const module = new Module(depth, unjudged);
    const byPairs = pairs.flatMap((lesson) => judgedByPair(module, lesson));
    const judged = byPairs.length >= LEAST_JUDGED ? byPairs : heldOut.flatMap((one) => judgedByTruth(module, one));
    return judged.length < LEAST_JUDGED ? unjudged : { ...unjudged, confidence: fitLogisticRegression(judged) };
  });
  const modules = DEPTHS.map((depth, i) => new Module(depth, weights[i]));
  const typical = heldOut.map(({ lesson }) => lesson);
  return {
    tables: [
      ...DEPTHS.flatMap((depth, i) => moduleTables(depth, weights[i])),
      ...gateTables("tagger", fitGate(modules[0], modules[1], typical)),
      ...gateTables("parser", fitGate(modules[1], modules[2], typical)),
    ],
    predicates: all.reduce((sum, { truth }) => sum + truth.length, 0),
  };
}

function contextAt(depth: Depth, { parsed, deep, mentions }: Lesson): Context {
  return { sentence: depth === "deep" ? deep : parsed, mentions };
}

function read(module: Module, lesson: Lesson, kind: CandidateKind = "entities"): Reading {
  return module.read(contextAt(module.depth, lesson), kind);
}

/** A candidate that the truth lacks is an example of "none". */
function fitClassifiers(depth: Depth, taught: readonly Taught[]): Omit<ModuleWeights, "confidence"> {
  const [types, roles] = [new ClassExamples(TYPES.length), new ClassExamples(ROLES.length)];
  for (const [index, { lesson, truth }] of taught.entries()) {
    const view = new View(contextAt(depth, lesson), depth);
    const kind = index % WITH_NOUNS === 0 && !lesson.instances ? "nouns" : "entities";
    const candidates = candidateArguments(view, kind).map((candidate) => describe(view, candidate));
    for (let round = 0; round < (lesson.instances ? LABEL_REPEATS : 1); round++) {
      for (const triggers of candidatePredicates(view)) {
        const found = truth.find(({ verb, noun }) => verb === triggers.verb && noun === triggers.noun);
        types.add(predicateFeatures(view, triggers), TYPES.indexOf(found?.type ?? "none"));
        if (!found) continue;
        for (const candidate of argumentsNear(found, candidates)) {
          roles.add(argumentFeatures(view, found, candidate), ROLES.indexOf(roleIn(found, candidate) ?? "none"));
        }
      }
    }
  }
  return { predicates: types.fit(FITTING), arguments: roles.fit(FITTING) };
}

function roleOver({ arguments: found }: Extraction, entity: TokenRange, { mentions }: Lesson): string | undefined {
  const wanted = mentions.find((mention) => overlap(mention, entity))?.entity;
  const role = found.find(({ mention }) => mention?.entity === wanted)?.role;
  return role === undefined || role === "subject" || role === "direct_object" ? role : "prep_object";
}

function judgedByPair(module: Module, lesson: Lesson): Example[] {
  const { entities, trigger, allowed } = lesson.pair as LabelledPair;
  return read(module, lesson).extractions.flatMap((extraction) => {
    const [first, second] = entities.map((entity) => roleOver(extraction, entity, lesson));
    if (!first || !second || first === second) return [];
    const { triggers, evidence = {} } = extraction;
    const isAllowed = (token: number) => token === trigger || allowed.some((range) => covers(range, token));
    return [{ features: evidence, target: Number(triggers.includes(trigger ?? -1) && triggers.every(isAllowed)) }];
  });
}

function judgedByTruth(module: Module, { lesson, truth }: Taught): Example[] {
  return read(module, lesson).extractions.map(({ anchor, arguments: found, evidence = {} }) => {
    const isRight = truth.some(
      ({ verb, noun, roles }) =>
        (verb ?? noun) === anchor && found.every((one) => roles.some(([head]) => covers(one, head))),
    );
    return { features: evidence, target: Number(isRight) };
  });
}

/** The links that a user would be shown, each a predicate's anchor and two of its arguments. */
function linksOf({ extractions }: Reading): Set<string> {
  const shown = extractions.filter(({ confidence }) => (confidence as number) >= MIN_CONFIDENCE);
  return new Set(
    shown.flatMap(({ anchor, arguments: found }) =>
      found.flatMap((a, i) =>
        found.slice(i + 1).flatMap((b) => (a.role === b.role ? [] : `${anchor} ${a.first} ${b.first}`)),
      ),
    ),
  );
}

/** The selector needs no labels: it learns whether the next module's instances are other than this one's. */
function fitGate(module: Module, next: Module, lessons: readonly Lesson[]): GateWeights {
  const reaching = lessons.filter(({ mayRelate }) => mayRelate);
  const selector = fitLogisticRegression(
    reaching.map((lesson) => {
      const reading = read(module, lesson);
      const [here, there] = [linksOf(reading), linksOf(read(next, lesson))];
      const differs = here.size !== there.size || [...here].some((link) => !there.has(link));
      return { features: selectorFeatures(contextAt(module.depth, lesson), reading), target: Number(differs) };
    }),
  );
  const thresholds = new Map<string, number[]>();
  for (const kind of CANDIDATE_KINDS) {
    const pool = kind === "entities" && reaching.length > 0 ? reaching : lessons;
    const readings = pool.map((lesson) => read(module, lesson, kind));
    for (const name of ["learned", "improvement"] as const) {
      const scores = pool
        .map((lesson, i) => scoreBy(name, selector, contextAt(module.depth, lesson), readings[i]))
        .sort((a, b) => b - a);
      thresholds.set(
        scoresName(name, kind),
        SHARES.map((share) => scores[Math.round(share * (scores.length - 1))] ?? 0),
      );
    }
  }
  return { selector, thresholds };
}
