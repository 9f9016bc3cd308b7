import type { Amount } from "../core/instance.js";
import type { Table } from "../network/index.js";
import { csvLine } from "./formats/csv.js";

/** An amount takes these columns after its own, which holds the number. */
const AMOUNT_PARTS = { money: ["unit", "per"], count: ["unit"], percent: [] } as Record<string, ("unit" | "per")[]>;

/** A table as CSV, line by line, with the first piece of each row's evidence. */
export function* tableCsv({ columns, rows }: Table): Generator<string> {
  const fields = columns.flatMap(({ name, type }) => [
    { name, header: name, part: "value" as keyof Amount },
    ...(AMOUNT_PARTS[String(type)] ?? []).map((part) => ({ name, header: `${name}_${part}`, part })),
  ]);
  const shared = [
    "status",
    "source",
    "date",
    "disputed",
    "partial",
    "support",
    "evidence",
    "document",
    "page",
    "title",
    "url",
  ];
  yield csvLine([...fields.map(({ header }) => header), ...shared]);
  for (const { cells, status, source, date, disputed, partial, support, evidence } of rows) {
    const own = fields.map(({ name, part }) => (typeof cells[name] === "string" ? cells[name] : cells[name]?.[part]));
    const { sentence, document, page, title, url } = evidence[0] ?? {};
    yield csvLine([
      ...own,
      status,
      source ?? undefined,
      date ?? undefined,
      disputed,
      partial,
      support,
      sentence?.text,
      document,
      page,
      title,
      url,
    ]);
  }
}
