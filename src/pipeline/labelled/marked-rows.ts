import { z } from "zod";
import type { Span } from "../../core/document.js";
import { brokenLine, type Line, parseRow } from "./lines.js";

export const SPAN = z
  .object({ start: z.int().nonnegative(), end: z.int() })
  .refine(({ start, end }) => start < end, "a span must end after it starts");

export const ROW_ID = z.union([z.string(), z.number()]).transform(String);

/** The fields of a sentence whose entities are marked. */
export const MARKED_ROW = z.object({ id: ROW_ID.optional(), text: z.string(), entities: z.array(SPAN) });

export interface MarkedRow {
  readonly id: string;
  readonly text: string;
  readonly entities: readonly Span[];
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function wordsAt(text: string, ...spans: readonly Span[]): string {
  return spans.map(({ start, end }) => text.slice(start, end)).join(" ");
}

/** `otherSpans` are checked against the text, as the entities are. A row's id is by default its line. */
export function readMarkedRows<Row extends z.infer<typeof MARKED_ROW>>(
  lines: readonly Line[],
  schema: z.ZodType<Row>,
  otherSpans: (row: Row) => readonly Span[],
): (Row & MarkedRow)[] {
  const ids = new Set<string>();
  return lines.map((line) => {
    const row = parseRow(line, schema);
    const id = row.id ?? String(line.number);
    if (ids.has(id)) throw brokenLine(line, `an earlier row has the id "${id}" too`);
    ids.add(id);
    const outside = [...row.entities, ...otherSpans(row)].find((span) => span.end > row.text.length);
    if (outside) {
      throw brokenLine(
        line,
        `the span ${outside.start}-${outside.end} ends after the text's ${row.text.length} characters`,
      );
    }
    if (row.entities.some((entity, index) => row.entities.slice(0, index).some((other) => overlaps(entity, other)))) {
      throw brokenLine(line, "two entities overlap");
    }
    return { ...row, id };
  });
}
