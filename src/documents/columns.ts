import { possibleDates } from "./dates.js";
import { DocumentProblem, type Place } from "./problem.js";

/** What people call each field of a document, the surest name first. */
const NAMES = {
  text: "text fulltext body content articletext articlebody bodytext rawtext maintext contents article story message document passage sentence abstract",
  id: "id docid documentid articleid",
  title: "title headline subject",
  date: "date published publishedat publisheddate datepublished publishdate publicationdate pubdate createdat",
  url: "url link uri",
  inDegree: "indegree",
  pageStarts: "pagestarts",
  entities: "entities",
};

type Field = keyof typeof NAMES;

/** The column that holds each field. */
export type Columns = Partial<Record<Field, string>> & { readonly text: string };

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** Case, spaces, hyphens and underscores do not count. Undefined if no column holds the text. */
export function findColumns(names: readonly string[], textColumn?: string): Columns | undefined {
  const plainNames = names.map(plain);
  const find = (wanted: readonly string[]) =>
    wanted
      .map((each) => (names.includes(each) ? each : names[plainNames.indexOf(plain(each))]))
      .find((name) => name !== undefined);
  const text = find(textColumn === undefined ? NAMES.text.split(" ") : [textColumn]);
  if (text === undefined) return undefined;
  const found = Object.entries(NAMES).map(([field, wanted]) => [field, find(wanted.split(" "))]);
  return { ...Object.fromEntries(found.filter(([, name]) => name !== undefined)), text };
}

/** A row's fields under our names. */
export function fieldsOf(columns: Columns, cell: (column: string) => unknown): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (const [field, column] of Object.entries(columns)) {
    const value = cell(column);
    if (field === "text" || plain(column) === plain(field) || suits(field, value)) fields[field] = value;
  }
  return fields;
}

/** A column that goes by another name than ours may be something else: "published" may be true or false. */
function suits(field: string, value: unknown): boolean {
  if (typeof value !== "string" && typeof value !== "number") return false;
  return field !== "date" || possibleDates(value).length > 0;
}

export function noTextProblem(place: Place, names: readonly string[], textColumn = "text"): DocumentProblem {
  const listed = names.slice(0, 50).map((name) => JSON.stringify(name.slice(0, 60)));
  const problem = `"${textColumn}" is missing; the columns are ${listed.join(", ") || "none"}.`;
  return new DocumentProblem(place, problem, { remedy: "Name the one that holds the text with --text-column NAME." });
}
