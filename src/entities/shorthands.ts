import type { Alias } from "../core/mention.js";
import { abbreviates, acronymKey, looksLikeAcronym } from "./acronyms.js";
import { countryNamed } from "./countries.js";
import { append } from "./lists.js";
import { type Form, join, type Occurrence } from "./name-forms.js";
import { nameKey } from "./name-key.js";

/** "(URA)", "<BP>" or "(NYSE: BP)", straight after a name. */
const SHORTHAND =
  /\.? ?(?:<(?<ticker>[A-Z][A-Z\d.]{0,9})>|\((?:NYSE|NASDAQ|Nasdaq|LSE|TSX|ASX|AMEX): ?(?<listed>[A-Z][A-Z.]{0,6})\)|\((?:the )?["“]?(?<short>\p{Lu}[\p{L}\d.&-]{1,14})["”]?[);])/uy;

/** The abbreviation or ticker that the text gives in brackets after a name, whether or not it was taken for a name. */
function shorthandAfter(text: string, { sentence, name, spelling, form }: Occurrence): Alias | undefined {
  SHORTHAND.lastIndex = sentence.end[name.end - 1];
  const { ticker, listed, short } = SHORTHAND.exec(text)?.groups ?? {};
  // A country before a ticker is the end of a longer name that was missed.
  if (ticker ?? listed) return form.country ? undefined : { name: ticker ?? listed, reason: "ticker" };
  if (short === undefined || name.type === "PER") return undefined;
  return abbreviates(short, spelling) || sharesInitials(short, spelling)
    ? { name: short, reason: "acronym" }
    : undefined;
}

/** An acronym from another language has much the same letters in another order: "CERN", "MSF". */
function sharesInitials(short: string, name: string): boolean {
  const words = nameKey(name).split(" ");
  const letters = [...acronymKey(short)];
  const shared = letters.filter((letter) => words.some((word) => word[0] === letter));
  return looksLikeAcronym(short) && words.length > 2 && letters.length > 2 && shared.length * 2 > letters.length;
}

/** Joins each bracketed acronym or ticker to its name, and returns them all. */
export function joinShorthands(
  text: string,
  occurrences: readonly Occurrence[][],
  byKey: ReadonlyMap<string, Form[]>,
): Map<Occurrence, Alias> {
  const found = new Map<Occurrence, Alias>();
  const bearers = new Map<string, Occurrence[]>();
  for (const occurrence of occurrences.flat()) {
    const shorthand = shorthandAfter(text, occurrence);
    if (!shorthand || countryNamed(nameKey(shorthand.name))) continue;
    found.set(occurrence, shorthand);
    append(bearers, nameKey(shorthand.name), occurrence);
  }
  for (const [key, named] of bearers) {
    // "ACME <ACM>" in the headline and "Acme Corp <ACM>" below are one; two bodies with one acronym are not.
    const fullest = named.reduce((a, b) => (b.form.key.length > a.form.key.length ? b : a));
    if (named.some(({ form }) => form.key !== key && !fullest.form.key.startsWith(form.key))) continue;
    for (const form of byKey.get(key) ?? []) join(form, fullest.form, (found.get(fullest) as Alias).reason);
  }
  return found;
}
