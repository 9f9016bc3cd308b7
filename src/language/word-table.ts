import { readFileSync } from "node:fs";
import { packageFile } from "../core/package.js";

/** Where a generated table lives. `scripts/lexicons/make.ts` writes them all. */
export function wordTableFile(name: string): URL {
  return packageFile(`models/lexicons/${name}.tsv`);
}

/** Looks words up in a two-column table, which is read when it is first needed. */
export function wordTable<Value extends string = string>(name: string): (word: string) => Value | undefined {
  let table: Map<string, Value> | undefined;
  return (word) => {
    if (table === undefined) {
      table = new Map();
      const cells = readFileSync(wordTableFile(name), "utf8").split(/\t|\r?\n/);
      for (let i = 1; i < cells.length; i += 2) table.set(cells[i - 1], cells[i] as Value);
    }
    return table.get(word);
  };
}
