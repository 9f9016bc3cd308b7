// A model file is JSON Lines: a header, then for each table a heading and its rows. The counts reveal a cut file.

import { RelatumError } from "./errors.js";
import { MODEL_KINDS, type TrainedModel, type WeightTable } from "./trained.js";

const VERSION = 1;

export function formatModel({ kind, tables }: TrainedModel): string {
  const lines = tables.flatMap(({ name, columns, rows, weights }): unknown[] => [
    { table: name, columns, rows: rows.length },
    ...rows.map((row, i) => [row, ...weights.slice(i * columns.length, (i + 1) * columns.length)]),
  ]);
  const header = { model: kind, version: VERSION, tables: tables.length };
  return [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** Whether a file that starts so was meant to be a model, whole or not. */
export function startsAsModel(text: string): boolean {
  return /^\s*\{\s*"model"\s*:/.test(text);
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isText = (value: unknown): value is string => typeof value === "string";

/** `file` is for the error, which names the line too. */
export function parseModel(text: string, file: string): TrainedModel {
  const lines = new ModelLines(text, file);
  if (!startsAsModel(text)) throw lines.broken("this is not a model file of relatum", 1);
  const header = Object(lines.next("the header"));
  const kind = MODEL_KINDS.find((each) => each === header.model);
  if (!kind) throw lines.broken(`"model" must be one of ${MODEL_KINDS.join(", ")}`);
  if (header.version !== VERSION) throw lines.broken(`"version" is not ${VERSION}, the one that this relatum reads`);
  if (!isCount(header.tables)) throw lines.broken('"tables" must be a count');
  const tables: WeightTable[] = [];
  while (tables.length < header.tables) tables.push(parseTable(lines));
  lines.end();
  return { kind, tables };
}

function parseTable(lines: ModelLines): WeightTable {
  const { table: name, columns, rows: count } = Object(lines.next("a table"));
  if (!isText(name) || !Array.isArray(columns) || !columns.every(isText) || !isCount(count)) {
    throw lines.broken('expected a table\'s heading, with "table", "columns" and "rows"');
  }
  const rows = new Set<string>();
  const weights: number[] = [];
  while (rows.size < count) {
    const row = lines.next(`row ${rows.size + 1} of the ${count} of the table "${name}"`);
    const [feature, ...numbers] = Array.isArray(row) ? row : [];
    if (!isText(feature) || numbers.length !== columns.length || !numbers.every(Number.isFinite)) {
      throw lines.broken(`expected a name and ${columns.length} numbers, as a row of the table "${name}"`);
    }
    if (rows.has(feature)) throw lines.broken("an earlier row has this name too");
    rows.add(feature);
    weights.push(...numbers);
  }
  return { name, columns, rows: [...rows], weights };
}

class ModelLines {
  readonly #lines: string[];
  #read = 0;

  constructor(
    text: string,
    private readonly file: string,
  ) {
    this.#lines = text.trimEnd().split("\n");
  }

  next(wanted: string): unknown {
    this.#skipBlanks();
    if (this.#read === this.#lines.length) throw this.broken(`the file ends here, before ${wanted}`);
    try {
      return JSON.parse(this.#lines[this.#read++]);
    } catch (cause) {
      throw this.broken(`not JSON (${(cause as Error).message})`);
    }
  }

  end(): void {
    this.#skipBlanks();
    if (this.#read < this.#lines.length) throw this.broken("this comes after the last table's end", this.#read + 1);
  }

  broken(problem: string, line = this.#read): RelatumError {
    const remedy = "Give a file as `relatum train` wrote it: copy it again, or train it again.";
    return new RelatumError("model-unreadable", `${this.file}, line ${line}: ${problem}.`, { remedy });
  }

  #skipBlanks(): void {
    while (this.#lines[this.#read]?.trim() === "") this.#read++;
  }
}
