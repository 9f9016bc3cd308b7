// Sentences with every instance labelled: n-ary arguments (thesis §6.2.5), nesting, status, and links between all pairs.

import { wordsAt } from "../../pipeline/labelled/marked-rows.js";
import {
  isInstancesRow,
  type Label,
  type InstancesRow as Row,
  readInstancesRows,
} from "../../pipeline/labelled/rows.js";
import type { Miss, Task } from "../evaluation.js";
import { coarseRole, describe, hasTrigger, links, type Prediction, predict, refersTo } from "../predictions.js";
import { Tally } from "../scores.js";
import { type StatusCase, statusFigures } from "../status.js";

/** Labelled and extracted items, as keys that are equal when the items match. */
type Comparison = [expected: Set<string>, extracted: Set<string>];

export const instances: Task = {
  name: "instances",
  recognises: isInstancesRow,

  async evaluate(lines, options) {
    const rows = readInstancesRows(lines);
    const found = await predict(rows, options);
    const tallies = { nary: new Tally(), nested: new Tally(), links: new Tally(), linksWithTrigger: new Tally() };
    const statuses: StatusCase[] = [];
    const misses: Miss[] = [];

    rows.forEach((row, index) => {
      const predictions = found[index];
      const faults = new Set<string>();
      const count = (score: keyof typeof tallies, comparison: Comparison) => {
        if (!tallies[score].addSets(...comparison)) faults.add(score);
      };
      for (const label of row.instances.filter(isNary)) count("nary", compareArguments(row, label, predictions));
      count("nested", compareNesting(row, predictions));
      count("links", compareLinks(row, predictions, false));
      count("linksWithTrigger", compareLinks(row, predictions, true));

      const cases = statusCases(row, predictions);
      statuses.push(...cases);
      if (cases.some(({ expected, extracted }) => expected !== extracted)) faults.add("status");
      if (faults.size > 0) misses.push(miss(row, [...faults].join(", "), predictions));
    });

    const scores = Object.fromEntries(Object.entries(tallies).map(([name, tally]) => [name, tally.score()]));
    return { rows: rows.length, scores, figures: statusFigures(statuses), misses };
  },
};

function entityArguments(label: Label): { role: string; entity: number }[] {
  return label.arguments.flatMap(({ role, entity }) =>
    entity === undefined ? [] : [{ role: coarseRole(role), entity }],
  );
}

function innerLabels(row: Row, label: Label): Label[] {
  return label.arguments.flatMap(({ instance }) => (instance === undefined ? [] : [row.instances[instance]]));
}

function innerPredictions(outer: Prediction, predictions: readonly Prediction[]): Prediction[] {
  return predictions.filter(({ id }) => id !== undefined && outer.arguments.some(({ instance }) => instance === id));
}

function isAt(prediction: Prediction, label: Label): boolean {
  return hasTrigger(prediction, label.triggers[0]);
}

function isNary(label: Label): boolean {
  return new Set(entityArguments(label).map(({ entity }) => entity)).size >= 3;
}

function compareArguments(row: Row, label: Label, predictions: readonly Prediction[]): Comparison {
  const key = (role: string, { start }: { start: number }) => `${role} ${start}`;
  const found = predictions.find((prediction) => isAt(prediction, label))?.arguments ?? [];
  const extracted = found
    .filter(({ instance }) => instance === undefined)
    .map((argument) =>
      key(coarseRole(argument.role), row.entities.find((each) => refersTo(argument, each)) ?? argument),
    );
  return [
    new Set(entityArguments(label).map(({ role, entity }) => key(role, row.entities[entity]))),
    new Set(extracted),
  ];
}

function labelKey(label: Label): string {
  return String(label.triggers[0].start);
}

/** The key of the one of `labels` whose main trigger the prediction has; otherwise one that no label has. */
function predictionKey(prediction: Prediction, labels: readonly Label[]): string {
  const label = labels.find((each) => isAt(prediction, each));
  return label ? labelKey(label) : `at ${prediction.predicate.triggers.map(({ start }) => start)}`;
}

function compareNesting(row: Row, predictions: readonly Prediction[]): Comparison {
  const expected = row.instances.flatMap((outer) => innerLabels(row, outer).map((inner) => [outer, inner]));
  const extracted = predictions.flatMap((outer) =>
    innerPredictions(outer, predictions).map((inner) => {
      const match = expected.find(([first, second]) => isAt(outer, first) && isAt(inner, second));
      return match ? match.map(labelKey) : [predictionKey(outer, []), predictionKey(inner, [])];
    }),
  );
  return [
    new Set(expected.map((link) => link.map(labelKey).join(">"))),
    new Set(extracted.map((link) => link.join(">"))),
  ];
}

/** The pairs of entities, by index, that a label links: those of different roles. */
function labelledPairs(label: Label): [number, number][] {
  const slots = entityArguments(label);
  return slots.flatMap((a) =>
    slots.filter((b) => a.entity < b.entity && a.role !== b.role).map((b): [number, number] => [a.entity, b.entity]),
  );
}

function compareLinks(row: Row, predictions: readonly Prediction[], withTrigger: boolean): Comparison {
  const [expected, extracted]: Comparison = [new Set(), new Set()];
  for (let second = 1; second < row.entities.length; second++) {
    for (let first = 0; first < second; first++) {
      const key = (trigger: string) => `${first} ${second} ${withTrigger ? trigger : ""}`;
      const labels = row.instances.filter((label) =>
        labelledPairs(label).some(([a, b]) => a === first && b === second),
      );
      for (const label of labels) expected.add(key(labelKey(label)));
      for (const prediction of predictions) {
        if (links(prediction, row.entities[first], row.entities[second]))
          extracted.add(key(predictionKey(prediction, labels)));
      }
    }
  }
  return [expected, extracted];
}

/** An extraction is correct enough to have its status judged when it has a label's trigger and one of its links. */
function statusCases(row: Row, predictions: readonly Prediction[]): StatusCase[] {
  const sharesLink = (prediction: Prediction, label: Label) =>
    labelledPairs(label).some(([a, b]) => links(prediction, row.entities[a], row.entities[b])) ||
    innerPredictions(prediction, predictions).some((inner) =>
      innerLabels(row, label).some((each) => isAt(inner, each)),
    );
  return row.instances.flatMap((label) => {
    const match = predictions.find((prediction) => isAt(prediction, label) && sharesLink(prediction, label));
    return match ? [{ expected: label.status, extracted: match.status }] : [];
  });
}

function miss(row: Row, kind: string, predictions: readonly Prediction[]): Miss {
  const { id, text } = row;
  const expected = row.instances.map((label) => {
    const slots = label.arguments.map(({ role, entity, instance = -1 }) =>
      entity === undefined
        ? `${role}: [${wordsAt(text, row.instances[instance].triggers[0])}]`
        : `${role}: ${wordsAt(text, row.entities[entity])}`,
    );
    return `${wordsAt(text, ...label.triggers)}(${slots.join(", ")}) ${label.status}`;
  });
  return { id, kind, text, expected, extracted: predictions.map((prediction) => describe(text, prediction)) };
}
