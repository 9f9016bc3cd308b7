const MONTHS = "january february march april may june july august september october november december".split(" ");

const LONGEST_DATE = 100;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/;
const TIME = /(?:t|,? +(?:at )?)\d\d?:\d\d.*$/;
const ORDINAL = /(?<=\d)(?:st|nd|rd|th)(?: of)?/;

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** For a date that a program wrote into a file's metadata, which must not cost the document if it is unclear. */
export function certainDate(value: string | null | undefined): string | undefined {
  const dates = possibleDates(value ?? "");
  return dates.length === 1 ? dates[0] : undefined;
}

/**
 * Every day that a date could mean, in ISO 8601: none if it is no date, two for "01/02/2024", month first.
 * A time of day is dropped, so the day is the one written. A year or a month alone stays so.
 */
export function possibleDates(value: string | number): string[] {
  const text = String(value).trim().toLowerCase();
  if (text.length > LONGEST_DATE) return [];
  // Unix time, in seconds or (as pandas writes it) milliseconds.
  if (/^\d{9,10}(\.\d+)?$|^\d{12,13}$/.test(text)) {
    const time = Number(text);
    return [new Date(time < 1e10 ? time * 1000 : time).toISOString().slice(0, 10)];
  }
  if (/^\d{4}$/.test(text)) return [text];
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)(?:t[\d.+z-]+)?$/, "$1-$2-$3")
    .replace(WEEKDAY, "")
    .replace(TIME, "")
    .replace(ORDINAL, "")
    .split(/[\s,./-]+/, 5)
    .filter(Boolean);
  const yearFirst = /^\d{4}$/.test(parts[0]);
  const year = yearFirst ? parts.shift() : parts.pop();
  if (!year || !/^\d{4}$/.test(year) || parts.length === 0 || parts.length > 2) return [];
  const [first, second] = parts;
  const readings = [isoDate(year, first, second)];
  if (second && !yearFirst) readings.push(isoDate(year, second, first));
  return [...new Set(readings.filter((date) => date !== undefined))];
}

function isoDate(year: string, monthText: string, dayText?: string): string | undefined {
  const month = /^[a-z]{3,}$/.test(monthText)
    ? MONTHS.findIndex((name) => name.startsWith(monthText)) + 1
    : Number(monthText);
  const date = new Date(Date.UTC(Number(year), month - 1, Number(dayText ?? 1)));
  // Date rolls 30 February over into March.
  if (date.getUTCMonth() !== month - 1 || date.getUTCFullYear() !== Number(year)) return undefined;
  return date.toISOString().slice(0, dayText ? 10 : 7);
}
