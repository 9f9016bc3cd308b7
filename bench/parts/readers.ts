import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Cell } from "../../src/cli/table.js";
import { readCorpus } from "../../src/documents/corpus.js";
import { attempt, type Bench, DATA, ratio, rounded } from "../bench.js";
import { timed } from "../clock.js";
import { countWords, type Row, sample } from "../corpus.js";
import { type Doors, doorColumns, timeDoors } from "../doors/doors.js";
import { FILES } from "../doors/files.js";
import { library } from "../doors/library.js";
import { serving } from "../doors/served.js";
import { texts } from "../doors/sizes.js";
import { printMarkdown } from "../markdown.js";
import { onOneCore, scratchFile } from "../process.js";

const CORPUS_SHARE = 1 / 3;
let uploads = 0;

function written(extension: string, rows: readonly Row[]): Doors & { folder: string } {
  const contents = FILES[extension](rows);
  const folder = scratchFile("folder");
  mkdirSync(folder);
  for (const [i, content] of contents.entries()) writeFileSync(join(folder, `${i}.${extension}`), content);
  return {
    folder,
    library: () => library.extract({ paths: [folder] }, { workers: 1 }),
    command: () => ["extract", folder, "--workers", "1"],
    async http(served) {
      const form = new FormData();
      // A file that the server has seen would be passed over.
      for (const content of contents) form.append("file", new Blob([content]), `${uploads++}.${extension}`);
      const job = JSON.parse(String(await served.post("files?wait=true", form)));
      if (job.state !== "done" || job.problems.length > 0) throw new Error(JSON.stringify(job));
    },
  };
}

async function read(root: string, expected: number): Promise<void> {
  const onProblem = (problem: Error) => console.error(problem.message);
  let documents = 0;
  for await (const _ of readCorpus({ paths: [root] }, { root, onProblem })) documents++;
  if (documents !== expected) throw new Error(`${documents} of ${expected} documents were read.`);
}

export async function readers(bench: Bench): Promise<void> {
  const [, article, whole] = await texts(bench, DATA.wikinews);
  const corpus = sample(whole, CORPUS_SHARE);
  const table: Cell[][] = [];
  await onOneCore(() =>
    serving(scratchFile("db"), async (served) => {
      await timeDoors("the warm-up", { ...written("txt", whole), command: undefined }, served, false);
      for (const extension of Object.keys(FILES)) {
        const many = written(extension, corpus);
        const alone = await attempt(extension, () => timed(() => read(many.folder, corpus.length), { least: 3 }));
        table.push([
          extension,
          rounded(ratio(countWords(corpus) / 1000, alone)),
          ...(await timeDoors(extension, written(extension, article), served, true)),
          ...(await timeDoors(extension, many, served, false)),
        ]);
      }
    }),
  );
  await printMarkdown(
    `Readers, on one core: reading alone, then with extraction in milliseconds. The corpus is ${corpus.length} Wikinews articles. An upload also adds to a network.`,
    ["format", "thousand words/s", ...doorColumns(["article", "corpus"])],
    table,
  );
}
