// The words of a date to ISO 8601, never more exact than they are.
// chrono-node is not used: it reads no bare year ("in 2006"), and takes ten times as long as all the qualifiers.

/** Which way the sentence looks from the day of writing. */
export type Tense = "past" | "future" | undefined;

export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
/** "last" and "this" are what is left of "last night" and "this morning". */
const DAYS_FROM_TODAY = new Map(
  Object.entries({ yesterday: -1, last: -1, today: 0, this: 0, tonight: 0, tomorrow: 1 }),
);
const STEPS = new Map(Object.entries({ last: -1, this: 0, current: 0, next: 1 }));

const MONTH = `(${MONTHS.join("|")}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const MONTH_AND_DAY = new RegExp(String.raw`\b(?:${DAY} (?:of )?)?${MONTH}\b(?: (?:the )?${DAY}\b)?`);
const WEEKDAY = new RegExp(String.raw`\b(${WEEKDAYS.join("|")})\b`);
const YEAR = /\b(?:1\d|20|21)\d\d\b/;
const RELATIVE = /\b(last|this|current|next) (year|month|weekend|week)\b/;
const AGO = /^(?:just |exactly )?(\w+) (year|month|week|day)s? ago$/;
/** These count from some other day than the day of writing. */
const FROM_ANOTHER_DAY = /\b(?:that|same|following|previous|the next|the last|later$|earlier$|before|after|prior)\b/;
const DAY_LENGTH = 86_400_000;

/** Whether words name a point in time, as against a duration, an age or a frequency. */
export function isPointInTime(words: string): boolean {
  if (/\b(?:olds?|aged?|ages|every|each)\b/.test(words)) return false;
  if (/\b(?:ago|later|earlier)$/.test(words) || /\b\d{3,4}s?\b(?! (?:year|month|week|day))/.test(words)) return true;
  if (/\b(?:years|months|weeks|days|decades|centuries|quarters)\b/.test(words)) return false;
  return (
    MONTH_AND_DAY.test(words) ||
    WEEKDAY.test(words) ||
    /\b(?:yesterday|today|tonight|tomorrow|weekend|christmas|easter|spring|summer|autumn|winter|century)\b/.test(
      words,
    ) ||
    /\b(?:last|this|next|that|same|following|previous|current|first|second|third|fourth) (?:\w+ )?(?:day|week|month|year|quarter|half|season|decade|fall|night|morning|afternoon|evening)\b/.test(
      words,
    )
  );
}

export function yearIn(words: string): number | undefined {
  const year = YEAR.exec(words);
  return year ? Number(year[0]) : undefined;
}

/**
 * `words` are in lower case, with single spaces and no commas or stops. `written` is the document's date, which may
 * itself be only a year or a month.
 */
export function resolveDate(words: string, written: string | undefined, tense: Tense): string | undefined {
  const exact = /\b(\d{4})-(\d\d)-(\d\d)\b/.exec(words);
  if (exact) return iso(Number(exact[1]), Number(exact[2]), Number(exact[3]));
  if (/\bb ?c|\d ?[-/] ?\d/.test(words)) return undefined;
  const [, dayBefore, monthName, dayAfter] = MONTH_AND_DAY.exec(words) ?? [];
  const month = monthName ? MONTHS.findIndex((name) => name.startsWith(monthName)) + 1 : undefined;
  const day = (dayBefore ?? dayAfter) ? Number(dayBefore ?? dayAfter) : undefined;
  const year = yearIn(words);
  if (year) return iso(year, month, day);
  if (!written || FROM_ANOTHER_DAY.test(words)) return undefined;

  const [thisYear, thisMonth, today] = written.slice(0, 10).split("-").map(Number);
  const [, step, unit] = RELATIVE.exec(words) ?? [];
  const [, count, unitAgo] = AGO.exec(words) ?? [];
  const shift = count ? -numberOf(count) : STEPS.get(step);
  if (shift !== undefined && (unit ?? unitAgo) === "year") return iso(thisYear + shift, month, day);
  if (!thisMonth) return undefined;
  if (shift !== undefined && (unit ?? unitAgo) === "month")
    return dayAt(Date.UTC(thisYear, thisMonth - 1 + shift))?.slice(0, 7);

  const direction = /\blast\b/.test(words) ? "past" : /\bnext\b/.test(words) ? "future" : tense;
  const isStrict = /\b(?:last|next)\b/.test(words);
  if (month) {
    const ahead = month - thisMonth || (day && today ? (day - today) / 31 : 0);
    const years = /\bthis\b/.test(words) ? 0 : yearsAway(ahead, direction, isStrict, day !== undefined);
    return years === undefined ? undefined : iso(thisYear + years, month, day);
  }
  if (!today) return undefined;

  const now = Date.UTC(thisYear, thisMonth - 1, today);
  const after = (days: number): string | undefined => dayAt(now + days * DAY_LENGTH);
  const weekday = WEEKDAYS.indexOf(WEEKDAY.exec(words)?.[1] ?? "");
  const thisWeekday = new Date(now).getUTCDay();
  if (shift !== undefined) {
    if (unitAgo === "day") return after(shift);
    const monday = 7 * shift - ((thisWeekday + 6) % 7);
    // A week has no form of its own, so it gets the month or the year that holds all of it.
    return weekday === -1 ? enclosing(after(monday), after(monday + 6)) : after(monday + ((weekday + 6) % 7));
  }
  if (weekday !== -1) {
    const ahead = (weekday - thisWeekday + 7) % 7;
    if (ahead === 0 && !isStrict) return after(0);
    return direction && after(direction === "past" ? ahead - 7 : ahead || 7);
  }
  const days = DAYS_FROM_TODAY.get(
    words.replace(/^(?:early|earlier|late|later) | (?:morning|afternoon|evening|night)$/g, ""),
  );
  return days === undefined ? undefined : after(days);
}

/** The year of a month that lies `ahead` months later in the calendar than the day of writing: -1, 0 or 1. */
function yearsAway(ahead: number, direction: Tense, isStrict: boolean, hasDay: boolean): number | undefined {
  const nearest = -Math.round(ahead / 12);
  const isNear = Math.abs(ahead + 12 * nearest) <= 2;
  if (!direction) return isNear ? nearest : undefined;
  const isAgainst = ahead === 0 ? isStrict : ahead > 0 === (direction === "past");
  const years = isAgainst ? (direction === "past" ? -1 : 1) : 0;
  // A bare "March 30" is hardly eleven months away; more likely the tense was misread.
  return hasDay && !isStrict && isNear && years !== nearest ? undefined : years;
}

function numberOf(word: string): number {
  if (word === "a") return 1;
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word);
}

/** The month or year that two dates share. */
export function enclosing(first: string | undefined, last: string | undefined): string | undefined {
  return [7, 4].map((length) => first?.slice(0, length)).find((part) => part && last?.startsWith(part));
}

function dayAt(time: number): string | undefined {
  const date = new Date(time);
  return iso(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
}

function iso(year: number, month?: number, day?: number): string | undefined {
  if (!(year >= 1000 && year <= 9999)) return undefined;
  // Date rolls 30 February over into March.
  if (month !== undefined && new Date(Date.UTC(year, month - 1, day ?? 1)).getUTCMonth() !== month - 1)
    return undefined;
  return [year, month, day].flatMap((part) => (part === undefined ? [] : String(part).padStart(2, "0"))).join("-");
}
