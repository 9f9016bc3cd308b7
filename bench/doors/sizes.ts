import { note } from "../../src/cli/output.js";
import type { Cell } from "../../src/cli/table.js";
import { type Bench, DATA } from "../bench.js";
import { type Row, readRows, writeJsonLines } from "../corpus.js";
import { onOneCore, relatum, run, scratchFile } from "../process.js";
import { type Doors, timeDoors } from "./doors.js";
import { serving } from "./served.js";

export const SENTENCE =
  "Reuters reported that Halvard Group, based in Oslo, bought Brightwell Inc for $420 million in 2023.";
export const SIZES = ["sentence", "article", "corpus"] as const;

/** One sentence, the Wikinews article of median length, and the corpus. */
export async function texts(bench: Bench, corpus: string): Promise<Row[][]> {
  const articles = (await readRows(bench.path(DATA.wikinews))).sort((a, b) => a.text.length - b.text.length);
  return [[{ id: "sentence", text: SENTENCE }], [articles[articles.length >> 1]], await bench.corpus(corpus)];
}

/** A network file for each size, with BBC as the corpus. */
export function networks(bench: Bench): Promise<string[]> {
  return bench.once("networks", async () => {
    note("Building the networks");
    return (await texts(bench, DATA.bbc)).map((rows) => {
      const file = scratchFile("db");
      run(relatum("build", writeJsonLines(rows), "-o", file));
      return file;
    });
  });
}

/** A row for each piece of work: its times through each door, on each network. */
export async function timeOnNetworks(bench: Bench, workOn: (file: string) => Record<string, Doors>): Promise<Cell[][]> {
  const table = new Map<string, Cell[]>();
  for (const [size, file] of (await networks(bench)).entries()) {
    await onOneCore(() =>
      serving(file, async (served) => {
        for (const [title, doors] of Object.entries(workOn(file))) {
          const times = await timeDoors(`${title}, ${SIZES[size]}`, doors, served, size < 2);
          table.set(title, [...(table.get(title) ?? [title]), ...times]);
        }
      }),
    );
  }
  return [...table.values()];
}
