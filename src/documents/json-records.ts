import { type Columns, fieldsOf, findColumns, noTextProblem } from "./columns.js";
import type { DocumentProblem, Position } from "./problem.js";
import type { Entry } from "./readers/reader.js";

type JsonObject = Record<string, unknown>;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Turns the values of one JSON or JSON Lines file into entries. */
export class JsonRecords {
  /** The name under which the file's first document had its text. */
  #textName?: string;
  #last?: { readonly keys: string; readonly columns?: Columns };
  #unwrapped = 0;

  constructor(
    private readonly input: string,
    private readonly textColumn?: string,
  ) {}

  *entries(value: unknown, position: Position): Generator<Entry | DocumentProblem> {
    const list = isObject(value) && this.#wrappedList(value);
    if (!list) yield this.#entry(value, position);
    else for (const each of list) yield this.#entry(each, { line: ++this.#unwrapped, unit: "record" });
  }

  #entry(value: unknown, position: Position): Entry | DocumentProblem {
    if (!isObject(value)) return { fields: value, ...position };
    const columns = this.#columnsOf(value);
    this.#textName ??= columns?.text;
    // Among documents with a "text", a record with only a "message" is more likely an error report than a document.
    if (!columns || (columns.text !== "text" && this.#textName === "text")) {
      return noTextProblem({ input: this.input, ...position }, Object.keys(value), this.textColumn);
    }
    return { fields: fieldsOf(columns, (column) => value[column]), ...position };
  }

  /** The documents of an answer such as `{"status": "ok", "articles": [...]}`. */
  #wrappedList(value: JsonObject): unknown[] | undefined {
    if (this.#columnsOf(value)) return undefined;
    const lists = Object.entries(value).filter(
      ([name, each]) => name !== "entities" && Array.isArray(each) && isObject(each[0]) && this.#columnsOf(each[0]),
    );
    return lists.length === 1 ? (lists[0][1] as unknown[]) : undefined;
  }

  #columnsOf(value: JsonObject): Columns | undefined {
    const names = Object.keys(value);
    const keys = names.join("\0");
    if (this.#last?.keys !== keys) this.#last = { keys, columns: findColumns(names, this.textColumn) };
    return this.#last.columns;
  }
}
