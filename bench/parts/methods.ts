import { Readable } from "node:stream";
import { counted } from "../../src/cli/output.js";
import type { Cell } from "../../src/cli/table.js";
import { type AnalysisOptions, METHODS, RESTRUCTURINGS } from "../../src/core/options.js";
import { INSTANCE_FORMATS } from "../../src/pipeline/formats/names.js";
import { type Bench, DATA } from "../bench.js";
import { countWords, type Row, sample, writeJsonLines } from "../corpus.js";
import { type Doors, doorColumns, timeDoors } from "../doors/doors.js";
import { library } from "../doors/library.js";
import { serving } from "../doors/served.js";
import { SIZES, texts } from "../doors/sizes.js";
import { printMarkdown } from "../markdown.js";
import { flagsOf, onOneCore, scratchFile } from "../process.js";

type Job = [job: "extract" | "parse", options: AnalysisOptions];

const JOBS: Job[] = [
  ["parse", {}],
  ...METHODS.map((method): Job => ["extract", { method }]),
  ["extract", { arguments: "anchored" }],
  ["extract", { arguments: "phrases" }],
  ...RESTRUCTURINGS.map((restructure): Job => ["extract", { restructure }]),
  ["extract", { alpha: 0 }],
  ["extract", { alpha: 0.5 }],
  ["extract", { beta: 0.1 }],
  ["extract", { model: "deep" }],
  ["parse", { model: "deep" }],
];

/** The deep model takes a dozen times as long, so it gets this share of the corpus. */
const DEEP_SHARE = 0.2;

function doorsOf([job, options]: Job, rows: readonly Row[]): Doors {
  const file = writeJsonLines(rows);
  return {
    library: () => library[job](rows, { ...options, workers: 1 }),
    command: () => [job, file, "--workers", "1", ...flagsOf(options)],
    async http(served) {
      for (const { id, text } of rows) await served.post(job, { id, text, options });
    },
  };
}

/** Every method and depth, and every format of `extract`. */
export async function methods(bench: Bench): Promise<void> {
  const [sentence, article, corpus] = await texts(bench, DATA.wikinews);
  const jobs: Cell[][] = [];
  const formats: Cell[][] = [];
  await onOneCore(() =>
    serving(scratchFile("db"), async (served) => {
      // Otherwise the first row would pay for compiling the code that all of them share.
      await timeDoors("the warm-up", { ...doorsOf(["extract", {}], corpus), command: undefined }, served, false);
      for (const job of JOBS) {
        const [name, options] = job;
        const title = [name, ...flagsOf(options)].join(" ");
        const many = options.model === "deep" || options.method === "srl-ie" ? sample(corpus, DEEP_SHARE) : corpus;
        const times: Cell[] = [];
        for (const rows of [sentence, article, many]) {
          times.push(...(await timeDoors(title, doorsOf(job, rows), served, rows === sentence)));
        }
        jobs.push([title, ...times, countWords(many)]);
      }
      for (const format of INSTANCE_FORMATS) {
        const stream = () => Readable.from(library.formatStream(corpus, format, { workers: 1 })).toArray();
        formats.push([format, (await timeDoors(`--format ${format}`, { library: stream }, served, false))[0]]);
      }
    }),
  );
  const sizes = `The article has ${counted(countWords(article), "word")}, and the corpus is Wikinews.`;
  const caption = `Methods and depths, in milliseconds on one core. ${sizes}`;
  await printMarkdown(caption, ["job", ...doorColumns(SIZES), "corpus words"], jobs);
  await printMarkdown("The formats of `extract`, on the same corpus", ["format", "library, ms"], formats);
}
