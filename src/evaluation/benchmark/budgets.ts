// Efficiens within budgets (§7.5.2 and §7.5.3).

import type { AnalysisOptions } from "../../core/options.js";
import { efficiensGates } from "../../extractors/efficiens/efficiens.js";
import type { Extractor } from "../../extractors/extractor.js";
import { readDocuments } from "../../pipeline/analyse.js";
import type { PairRow } from "../../pipeline/labelled/rows.js";
import { asDocument } from "../analyse-rows.js";
import { sum, Tally } from "../scores.js";
import type { Outcome } from "../tasks/pairs.js";
import { type Budgets, RANKERS, type Ranker, type Ranking } from "./report.js";
import { recallAtK, SHARES } from "./selection.js";
import { type Rounds, runInRounds, Trial } from "./trial.js";

const BUDGETS = SHARES.flatMap((alpha) => (alpha ? SHARES : [0]).map((beta) => ({ alpha, beta })));
/** Sentences are ranked against each other, as in §7.4, so a budget is met exactly. */
const BUFFER = 1000;

export async function measureBudgets(
  rows: readonly PairRow[],
  efficiens: AnalysisOptions,
  rounds: Rounds,
): Promise<Budgets> {
  const cells = BUDGETS.map((budget) => {
    const trial = (selector: AnalysisOptions["selector"]) =>
      new Trial(rows, { ...efficiens, ...budget, selector, buffer: BUFFER });
    const random = trial("random");
    const hasChoice = budget.alpha % 1 > 0 || budget.beta % 1 > 0;
    const [improvement, learned] = RANKERS.map((ranker) => (hasChoice ? trial(ranker) : random));
    return { ...budget, random, improvement, learned };
  });
  await runInRounds([...new Set(cells.flatMap((cell) => [cell.random, cell.improvement, cell.learned]))], rounds);

  const [tags, trees, roles] = cells
    .filter(({ random, learned }) => random === learned)
    .map(({ random }) => random.outcomes);
  const measured = (trial: Trial) => ({ f: trial.result().f, milliseconds: trial.result().milliseconds });
  return {
    grid: cells.map(({ alpha, beta, random, improvement, learned }) => ({
      alpha,
      beta,
      random: {
        ...measured(random),
        f: expectedF(rows, [
          [tags, 1 - alpha],
          [trees, alpha * (1 - beta)],
          [roles, alpha * beta],
        ]),
      },
      improvement: measured(improvement),
      learned: measured(learned),
    })),
    alphaRanking: await rankingAfter("tagger", rows, efficiens, improvedRows(tags, trees)),
    betaRanking: await rankingAfter("parser", rows, efficiens, improvedRows(trees, roles)),
  };
}

/** The F of the counts that a random choice gives on average. It is exact, where the thesis averages ten draws. */
function expectedF(rows: readonly PairRow[], mixture: readonly [readonly Outcome[], share: number][]): number {
  const expected = (counts: (outcome: Outcome) => boolean) =>
    sum(mixture.map(([outcomes, share]) => share * outcomes.filter(counts).length));
  const tally = new Tally();
  tally.add(
    expected((outcome) => outcome > 0),
    expected((outcome) => outcome !== 0),
    rows.filter(({ trigger }) => trigger).length,
  );
  return tally.score().f;
}

/** Rows that gain the right link or lose a wrong one. */
function improvedRows(before: readonly Outcome[], after: readonly Outcome[]): boolean[] {
  return after.map((outcome, row) => outcome > before[row]);
}

async function rankingAfter(
  depth: "tagger" | "parser",
  rows: readonly PairRow[],
  efficiens: AnalysisOptions,
  improved: readonly boolean[],
): Promise<Ranking> {
  const recalls = async (selector: Ranker) =>
    recallAtK(await scoresAfter(depth, rows, { ...efficiens, selector }), improved);
  return {
    improved: improved.filter(Boolean).length,
    improvement: await recalls("improvement"),
    learned: await recalls("learned"),
  };
}

/** Each row's score at the gate after that depth. */
async function scoresAfter(
  depth: "tagger" | "parser",
  rows: readonly PairRow[],
  options: AnalysisOptions,
): Promise<number[]> {
  const gate = efficiensGates(options)(depth);
  const scores = new WeakMap<object, number>();
  const scorer: Extractor = {
    depth,
    minConfidence: 0,
    takes: "mentions",
    async extract(contexts) {
      for (const context of contexts) scores.set(context.sentence, gate.assess(context).score);
      return contexts.map(() => []);
    },
  };
  const byRow: number[] = [];
  for (let first = 0; first < rows.length; first += BUFFER) {
    const documents = rows.slice(first, first + BUFFER).map(asDocument);
    for (const { sentences } of await readDocuments(documents, scorer, { sentences: "lines" })) {
      byRow.push(Math.max(-1, ...sentences.map((sentence) => scores.get(sentence) ?? -1)));
    }
  }
  return byRow;
}
