// Fits the three modules, their confidences and the two gates (thesis §7.3 and §8.2.1).
import type { Extraction } from "../../core/extraction.js";
import { CANDIDATE_KINDS, type CandidateKind } from "../../core/options.js";
import type { Depth, TokenRange } from "../../core/sentence.js";
import type { WeightTable } from "../../core/trained.js";
import { covers, overlap } from "../../language/tree.js";
import { type Example, type Features, fitLogisticRegression } from "../../learning/logistic-regression.js";
import { ClassExamples, type Fitting, meanOf } from "../../learning/one-against-all.js";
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
const FITTING: Fitting = { passes: 3, leastCount: 3, mostFeatures: 12_000 };
/** One sentence in so many is kept from the classifiers, for what must be fitted on their mistakes. */
const HELD_OUT = { labelled: 16, other: 4 };
/** One sentence in so many teaches with every noun as a candidate; the others only with their entities. */
const WITH_NOUNS = 3;
/** Below this many examples, a confidence is the classifiers' own. */
const LEAST_JUDGED = 50;
const UNJUDGED: Features = { "all three": 1 };

interface Taught {
  readonly lesson: Lesson;
  readonly truth: readonly Annotation[];
}

export function fitEfficiens(lessons: readonly Lesson[]): { tables: WeightTable[]; predicates: number } {
  const all = lessons.filter(({ pair }) => !pair).map((lesson) => ({ lesson, truth: truthOf(lesson) }));
  const isHeldOut = ({ lesson }: Taught, index: number): boolean =>
    (index + 1) % (lesson.instances ? HELD_OUT.labelled : HELD_OUT.other) === 0;
  const taught = all.filter((one, index) => !isHeldOut(one, index));
  const heldOut = taught.length === all.length ? all : all.filter(isHeldOut);
  const pairs = lessons.filter(({ pair }) => pair);

  const classifiers = DEPTHS.map((depth) => fitClassifiers(depth, taught));
  // Many labels come from the deep model's own roles, so alone the deepest module trusts them beyond their worth.
  const [, parser, deep] = classifiers;
  classifiers[2] = {
    predicates: meanOf(parser.predicates, deep.predicates, TYPES.length),
    arguments: meanOf(parser.arguments, deep.arguments, ROLES.length),
  };
  const weights = DEPTHS.map((depth, i): ModuleWeights => {
    const unjudged = { ...classifiers[i], confidence: UNJUDGED };
    const module = new Module(depth, unjudged);
    const byPairs = pairs.flatMap((lesson) => judgedByPair(module, lesson));
    const judged = byPairs.length >= LEAST_JUDGED ? byPairs : heldOut.flatMap((one) => judgedByTruth(module, one));
    return judged.length < LEAST_JUDGED ? unjudged : { ...unjudged, confidence: fitLogisticRegression(judged) };
  });
  const modules = DEPTHS.map((depth, i) => new Module(depth, weights[i]));
  // Sentences that were picked for labelling are not typical of running text.
  const running = heldOut.filter(({ lesson }) => !lesson.instances);
  const typical = (running.length >= LEAST_JUDGED ? running : heldOut).map(({ lesson }) => lesson);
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
    for (const triggers of candidatePredicates(view)) {
      const found = truth.find(({ verb, noun }) => verb === triggers.verb && noun === triggers.noun);
      types.add(predicateFeatures(view, triggers), TYPES.indexOf(found?.type ?? "none"));
      if (!found) continue;
      for (const candidate of argumentsNear(found, candidates)) {
        roles.add(argumentFeatures(view, found, candidate), ROLES.indexOf(roleIn(found, candidate) ?? "none"));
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

/** The selector needs no labels: it learns how many links the next module changes, for each mention. */
function fitGate(module: Module, next: Module, lessons: readonly Lesson[]): GateWeights {
  const reaching = lessons.filter(({ mayRelate }) => mayRelate);
  const selector = fitLogisticRegression(
    reaching.map((lesson) => {
      const reading = read(module, lesson);
      const [here, there] = [linksOf(reading), linksOf(read(next, lesson))];
      const changed = here.size + there.size - 2 * [...here].filter((link) => there.has(link)).length;
      const target = Math.min(1, changed / Math.max(1, lesson.mentions.length));
      return { features: selectorFeatures(contextAt(module.depth, lesson), reading), target };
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
