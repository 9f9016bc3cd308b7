// How many rows of `acquisitions` and `positions` are right, against model-labelled Reuters and Wikinews documents:
// node --import tsx bench/tables.ts DATA_FOLDER [--tuning] [--mistakes]
// --tuning leaves out the held-out half.
import { parseArgs } from "node:util";
import { note, printTable } from "../src/cli/output.js";
import { Tally } from "../src/evaluation/scores.js";
import { build, openNetwork, type Status, type TableRow } from "../src/index.js";
import { corpusFiles, HALVES, type Labelled, readLabels } from "./answers.js";
import { readRows } from "./corpus.js";
import { scratchFile } from "./process.js";

type Outcome = "done" | "open" | "off";

/** Each column lists what would be right in it. An empty list means that it must be empty. */
interface LabelledRow {
  readonly kind: string;
  readonly spans: Record<string, [start: number, end: number][]>;
  readonly values: Record<string, (number | string)[]>;
  readonly outcome?: Outcome[];
  /** Neither its presence nor its absence is a mistake: a merger of equals, a post whose employer is not named. */
  readonly optional?: true;
}

interface LabelledDocument extends Labelled {
  readonly document: string;
  readonly rows: readonly LabelledRow[];
}

const KINDS = ["acquisitions", "positions"];
const OUTCOMES: Record<Status, Outcome> = { asserted: "done", attributed: "done", uncertain: "open", negated: "off" };

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: "boolean" }, mistakes: { type: "boolean" } },
});
const labelled = (await readLabels<LabelledDocument>("tables")).filter(
  ({ half }) => !values.tuning || half === "tuning",
);
const corpus = (await Promise.all(corpusFiles(positionals[0] ?? ".").map(readRows))).flat();
const file = scratchFile("db");
await build(
  corpus.filter(({ id }) => labelled.some(({ document }) => document === id)),
  file,
  { workers: 1 },
);
const network = openNetwork(file);

const plain = (words: string) => words.toLowerCase().replace(/[\s-]+/g, " ");

function isRight(row: TableRow, label: LabelledRow, text: string): boolean {
  return Object.entries(row.cells).every(([column, cell]) => {
    if (cell === null) return true;
    if (typeof cell !== "string") return label.values[column].includes(cell.value);
    if (column in label.values) return label.values[column].includes(cell);
    const right = label.spans[column].map((span) => text.slice(...span));
    if (column !== "post")
      return right.some((name) => network.entitiesNamed(name).some(({ id }) => id === row.entityIds[column]));
    return [[cell], cell.split(/,? and |, /)].some((posts) =>
      posts.every((post) => right.map(plain).includes(plain(post))),
    );
  });
}

const tallies = new Map<string, Tally>();
for (const { document, half, rows } of labelled) {
  const { text } = network.document(document);
  for (const kind of KINDS) {
    const labels = rows.filter((label) => label.kind === kind);
    const table = network.table(kind, { document }).rows;
    for (const withStatus of [false, true]) {
      const found = new Set<LabelledRow>();
      const given = new Set<string>();
      const wrong = table.filter((row) => {
        const fitting = labels.filter(
          (label) =>
            isRight(row, label, text) && (!withStatus || (label.outcome?.includes(OUTCOMES[row.status]) ?? true)),
        );
        const label = fitting.find((each) => !found.has(each)) ?? fitting[0];
        // One person may have two posts, but a second row for the same event is a mistake.
        const event = `${labels.indexOf(label)} ${row.cells.post}`;
        if (!label || given.has(event)) return true;
        found.add(label);
        given.add(event);
        return false;
      });
      const expected = labels.filter(({ optional }) => !optional);
      const missed = expected.filter((label) => !found.has(label));
      const right = expected.length - missed.length;
      for (const name of [kind, "both"]) {
        const key = [half, name, withStatus ? "columns and status" : "columns"].join("\t");
        tallies.set(key, tallies.get(key) ?? new Tally());
        tallies.get(key)?.add(right, right + wrong.length, expected.length);
      }
      if (!values.mistakes || half !== "tuning" || !withStatus) continue;
      for (const { cells, status, evidence } of wrong) {
        const words = Object.values(cells).map((cell) => (typeof cell === "string" ? cell : cell?.text));
        note(`wrong ${document}: ${words.join("|")} ${status}: ${evidence[0].sentence.text}`);
      }
      for (const label of missed) {
        const words = Object.values(label.spans).map(([span]) => span && text.slice(...span));
        note(`missed ${document}: ${[...words, ...Object.values(label.values), label.outcome].join("|")}`);
      }
    }
  }
}
network.close();

await printTable(
  ["half", "kind", "right in", "events", "precision", "recall"],
  HALVES.flatMap((half) => [...tallies].filter(([key]) => key.startsWith(half)).sort()).map(([key, tally]) => {
    const { expected, precision, recall } = tally.score();
    return [...key.split("\t"), expected, precision, recall];
  }),
);
