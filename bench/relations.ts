// Repeats the comparisons of the thesis's chapter 3: node --import tsx bench/relations.ts NETWORK.db FACTS

import { print, printTable } from "../src/cli/output.js";
import { groupBy } from "../src/entities/corpus/index.js";
import type { Findings } from "../src/evaluation/evaluation.js";
import { sum } from "../src/evaluation/scores.js";
import { type Cluster, mainClusters, matchFacts, readFacts, scoreClusters } from "../src/evaluation/tasks/relations.js";
import { openNetwork, type RelationOptions } from "../src/index.js";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { isStopWord } from "../src/relations/stop-words.js";
import { isInstalled, REVERB } from "./peers/peers.js";
import { run } from "./process.js";
import { wordSimilarity } from "./word-similarity.js";

/** As in Table 3.6, each setting is shown at its best threshold. */
const THRESHOLDS = [0.001, 0.01, 0.02, 0.05, 0.1, 0.3, 0.5];

/** The thesis's baseline (§3.4.1), but few pairs of a small corpus reach its support of 10. */
const BASELINE: RelationOptions = {
  preset: "sonex1",
  features: ["unigrams"],
  weights: "tf-idf",
  maxIdf: Number.POSITIVE_INFINITY,
  minDf: 0,
  minSupport: 3,
};
const WITH_DF: RelationOptions = { ...BASELINE, weights: "tf-idf-df" };

const COMPARISONS: Record<string, Record<string, RelationOptions>> = {
  "linkage (§3.4.1)": {
    single: { ...BASELINE, linkage: "single" },
    complete: { ...BASELINE, linkage: "complete" },
    average: BASELINE,
  },
  "features, with df (§3.4.2)": {
    unigrams: WITH_DF,
    bigrams: { ...WITH_DF, features: ["bigrams"] },
    "unigrams and bigrams": { ...WITH_DF, features: ["unigrams", "bigrams"] },
    "part of speech": { ...WITH_DF, features: ["pos"] },
    "patterns of 2.0": { ...WITH_DF, features: ["patterns"], window: 10, expandLists: true },
  },
  "weights and pruning (§3.4.3)": {
    tf·idf: BASELINE,
    tf·idf·df: WITH_DF,
    "idf at most 5": { ...WITH_DF, maxIdf: 5 },
    "df at least 0.4": { ...WITH_DF, minDf: 0.4 },
    both: { ...WITH_DF, maxIdf: 5, minDf: 0.4 },
  },
  "duplicates (§3.8)": { dropped: WITH_DF, kept: { ...WITH_DF, keepDuplicates: true } },
};

const PRESETS: Record<string, RelationOptions> = {
  default: {},
  "without word vectors": { features: ["predicates", "patterns"] },
  "without predicates": { features: ["patterns", "vectors"] },
  "random sample": { sample: "random" },
  sonex1: { preset: "sonex1" },
  sonex2: { preset: "sonex2" },
};

const HEADER = ["precision", "recall", "F", "purity", "inverse purity", "coverage"];

const [file, factsFile] = process.argv.slice(2);
if (!factsFile) throw new Error("Give a network file and a table of known facts.");
const network = openNetwork(file);
const facts = readFacts(await readLines(factsFile));
const score = (options: RelationOptions, some = facts) => scoreClusters(network, some, network.relations(options));

function cells({ scores: { pairwise }, figures }: Findings): string[] {
  const values = [pairwise.precision, pairwise.recall, pairwise.f, ...Object.values(figures).map(({ value }) => value)];
  return values.map((value) => value?.toFixed(2) ?? "");
}

async function section(...table: Parameters<typeof printTable>): Promise<void> {
  await printTable(...table);
  print();
}

function atBestThreshold(options: RelationOptions): string[] {
  const runs = THRESHOLDS.map((threshold) => ({ threshold, findings: score({ ...options, threshold }) }));
  const [best] = runs.sort((a, b) => b.findings.scores.pairwise.f - a.findings.scores.pairwise.f);
  return [String(best.threshold), ...cells(best.findings)];
}

/** For each known relation, how like its name is the label of the cluster that holds most of it. */
function labelQuality(options: RelationOptions): string[] {
  const relations = network.relations(options);
  const words = (label: string) => label.split(/[^a-z]+/).filter((word) => !isStopWord(word));
  const labelled = [...mainClusters(matchFacts(network, facts, relations))].flatMap(([known, cluster]) =>
    cluster === undefined ? [] : [[known, relations[cluster].label]],
  );
  const mean =
    sum(labelled.map(([known, ours]) => wordSimilarity(words(known.toLowerCase()), words(ours)))) / labelled.length;
  return [
    (1 + 4 * mean).toFixed(2),
    labelled
      .slice(0, 5)
      .map((pair) => pair.join(": "))
      .join("; "),
  ];
}

/** The pairs that ReVerb joins by one phrase are a cluster. It is given the sentences that name a known pair. */
async function reverbClusters(command: NonNullable<typeof REVERB.triplesCommand>): Promise<Cluster[]> {
  const quoted = (name: string) => `"${name.replaceAll('"', " ")}"`;
  const rows = facts.flatMap((fact) => {
    const [[first], [second]] = [network.entitiesNamed(fact.first), network.entitiesNamed(fact.second)];
    const found = first && second ? network.search(`${quoted(fact.first)} ${quoted(fact.second)}`).sentences : [];
    return found.map(({ sentence }) => ({ id: "", text: sentence.text, fact, firstId: first.id, secondId: second.id }));
  });
  const linked = (await readLines(run(command(rows)))).flatMap((line) => {
    const [number, , ...spans] = line.text.split("\t");
    const row = rows[Number(number)];
    const [subject, object, ...words] = spans.map((span) => row.text.slice(...span.split(" ", 2).map(Number)));
    const joins = (a: string, b: string) => subject.includes(a) && object.includes(b);
    const { first, second } = row.fact;
    return joins(first, second) || joins(second, first) ? [{ ...row, phrase: words.join(" ").toLowerCase() }] : [];
  });
  return Array.from(
    groupBy(linked, ({ phrase }) => phrase),
    ([label, pairs]) => ({ label, pairs }),
  );
}

await section(
  ["settings", ...HEADER],
  [
    ...Object.entries(PRESETS).map(([name, options]) => [name, ...cells(score(options))]),
    ...["odd", "even"].map((lines, rest) => [
      `default, ${lines} rows`,
      ...cells(
        score(
          {},
          facts.filter((_, i) => i % 2 === rest),
        ),
      ),
    ]),
  ],
);
for (const [title, settings] of Object.entries(COMPARISONS)) {
  const rows = Object.entries(settings).map(([name, options]) => [name, ...atBestThreshold(options)]);
  await section([title, "threshold", ...HEADER], rows);
}
await section(
  ["labels (§3.6)", "likeness, 1 to 5", "examples"],
  Object.entries({ default: {}, "unigrams with df": WITH_DF }).flatMap(([name, options]) =>
    (["centroid", "sdev"] as const).map((labels) => [`${name}, ${labels}`, ...labelQuality({ ...options, labels })]),
  ),
);
if (REVERB.triplesCommand && isInstalled(REVERB)) {
  const clusters = await reverbClusters(REVERB.triplesCommand);
  const common = matchFacts(network, facts, clusters).filter(({ pair }) => pair !== undefined);
  await section(
    ["phrases as clusters (§3.7)", ...HEADER],
    [
      [REVERB.title, ...cells(scoreClusters(network, facts, clusters))],
      ["default, on the pairs that ReVerb links", ...cells(score({}, common))],
    ],
  );
} else {
  print("ReVerb is not installed, so §3.7 is left out. docs/benchmarks.md says how to install it.");
}
network.close();
