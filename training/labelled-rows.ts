// Our labels hold offsets and no text. This gives them their sentences, in the format that `relatum train` reads.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readLines } from "../src/pipeline/labelled/lines.js";

type Offsets = [start: number, end: number];
interface Row {
  source: string;
  document: string;
  sentence: Offsets;
  entities: Offsets[];
  instances: { status: string; triggers: Offsets[]; arguments: [role: string, kind: string, index: number][] }[];
}

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const spanOf = ([start, end]: Offsets) => ({ start, end });

/** Returns the path of the file that it writes. */
export async function writeLabelledRows(dataFolder: string): Promise<string> {
  const rows = (await readLines(here("labels/instances.jsonl.gz"))).map(({ text }): Row => JSON.parse(text));
  const lines: string[] = [];
  for (const source of new Set(rows.map((row) => row.source))) {
    const texts = await textsOf(source, dataFolder);
    for (const { document, sentence, entities, instances } of rows.filter((row) => row.source === source)) {
      const row = {
        text: texts.get(document)?.slice(...sentence),
        entities: entities.map(spanOf),
        instances: instances.map((label) => ({
          status: label.status,
          triggers: label.triggers.map(spanOf),
          arguments: label.arguments.map(([role, kind, index]) => ({ role, [kind]: index })),
        })),
      };
      lines.push(`${JSON.stringify(row)}\n`);
    }
  }
  mkdirSync(here("work"), { recursive: true });
  writeFileSync(here("work/labelled-rows.jsonl"), lines.join(""));
  return here("work/labelled-rows.jsonl");
}

async function textsOf(source: string, dataFolder: string): Promise<Map<string, string>> {
  if (source === "written") {
    return new Map((await readLines(here("labels/written.txt"))).map(({ number, text }) => [String(number), text]));
  }
  const documents = (await readLines(join(dataFolder, "raw", `${source}.jsonl.gz`))).map((line) =>
    JSON.parse(line.text),
  );
  return new Map(documents.map(({ id, text }) => [id, text]));
}
