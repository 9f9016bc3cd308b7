// The driver cuts a string at NUL, and UTF-8 has no place for half a surrogate pair.
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

/** The text as a column can hold it. It keeps its length, so offsets stay true. */
export function sqlText(text: string): string {
  return text.replace(UNSTORABLE, "\uFFFD");
}

/** A row's fields that have no column, or whose column does not hold them exactly. */
export type Extra = Record<string, unknown>;

/** The value for a text column. If that loses anything, the exact one goes into `extra`. */
export function textColumn(extra: Extra, field: string, text: string | undefined): string | null {
  if (text === undefined) return null;
  const stored = sqlText(text);
  if (stored !== text) extra[field] = text;
  return stored;
}

/** JSON escapes whatever a column cannot hold. */
export function packExtra(extra: Extra): string | null {
  const json = JSON.stringify(extra);
  return json === "{}" ? null : json;
}

export function unpackExtra(json: string | null): Extra {
  return json === null ? {} : JSON.parse(json);
}
