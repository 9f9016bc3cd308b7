import type { Alias, DocumentEntity } from "../core/mention.js";
import type { EntityType } from "../core/tags.js";
import { wordSet } from "../core/word-set.js";
import { splitCompanySuffix } from "./company-suffixes.js";
import { commonest, type Form, type Occurrence } from "./name-forms.js";
import { isPeerage, isRegnal } from "./titles.js";

/** Gives each group of occurrences a name of its own, a type and its aliases. */
export function describeEntities(
  members: ReadonlyMap<Form, readonly Occurrence[]>,
  shorthands: ReadonlyMap<Occurrence, Alias>,
  settings: ReadonlyMap<Form, string | undefined>,
): DocumentEntity[] {
  const bearers = new Map<string, number>();
  for (const { words, type } of members.keys()) {
    const surname = words[words.length - 1];
    if (type === "PER") bearers.set(surname, (bearers.get(surname) ?? 0) + 1);
  }
  const taken = new Set<string>();
  return [...members].map(([root, occurrences]) => {
    const type = root.country ? "LOC" : votedType(root, occurrences);
    const best = bestSpelled(root.occurrences.length > 0 ? root.occurrences : occurrences);
    // Beside Tony Blair, "Mrs Blair" needs her title.
    const needsTitle =
      root.title !== "" &&
      root.words.length === 1 &&
      ((bearers.get(root.words[0]) ?? 0) > 1 || isRegnal(root.title) || isPeerage(root.title));
    const plain = root.country ?? (needsTitle ? titled(best) : best.spelling);
    let name = plain;
    for (let n = 1; taken.has(name); n++) name = `${plain} (${type}${n > 1 ? ` ${n}` : ""})`;
    taken.add(name);

    const reasons = new Map([[name, "full name"]]);
    const add = (alias: string, reason: string) => reasons.has(alias) || reasons.set(alias, reason);
    for (const occurrence of occurrences) {
      const { form, spelling, title } = occurrence;
      add(spelling, form.reason ?? "spelling");
      if (title && form.title !== "" && form.words.length === 1) add(titled(occurrence), form.reason ?? "title");
      const shorthand = shorthands.get(occurrence);
      if (shorthand) add(shorthand.name, shorthand.reason);
    }
    const use = type === "ORG" ? "yes" : "perhaps";
    const isTeam = (type === "ORG" || type === "LOC") && occurrences.some(({ team }) => team === use);
    const setting = settings.get(root);
    return {
      name,
      type,
      aliases: [...reasons].map(([name, reason]) => ({ name, reason })),
      mentions: occurrences.length,
      ...(isTeam && { team: use }),
      ...(setting && { setting }),
    };
  });
}

function titled({ title, spelling }: Occurrence): string {
  return title ? `${title} ${spelling}` : spelling;
}

/** Mixed case before capitals or lower case, accents before none, and then the first. */
function bestSpelled(occurrences: readonly Occurrence[]): Occurrence {
  const merit = ({ spelling }: Occurrence) =>
    (/\p{Lu}/u.test(spelling) ? 4 : 0) +
    (/\p{Ll}/u.test(spelling) ? 2 : 0) +
    (/[\u00c0-\u036f]/.test(spelling) ? 1 : 0);
  return occurrences.reduce((best, next) =>
    next.spelling !== best.spelling && merit(next) > merit(best) ? next : best,
  );
}

function votedType(root: Form, occurrences: readonly Occurrence[]): EntityType {
  const given = occurrences.filter(({ name }) => name.given);
  if (given.length === 0 && root.type === "ORG" && splitCompanySuffix(root.key).suffix !== "") return "ORG";
  const votes = { PER: 0, ORG: 0, LOC: 0, MISC: 0, NORP: 0 };
  // The recogniser is surer of a full name than of a word alone.
  for (const { type, form } of given.length > 0 ? given : occurrences) {
    votes[type] += form === root && form.words.length > 1 ? 3 : 1;
  }
  const type = commonest(votes);
  if (type === "MISC" && given.length === 0 && occurrences.some(actsAsOrganisation)) return "ORG";
  return type === "NORP" ? "MISC" : type;
}

/** No product, work or event does these things, or has such officers. */
const DEEDS = wordSet("said sued paid signed hired lent bought acquired employs");
const OFFICERS = wordSet("executive ceo subsidiary shareholder shareholders");

function actsAsOrganisation({ sentence: { normal, xpos }, name: { first, end } }: Occurrence): boolean {
  if (normal[first - 1] === "of" && OFFICERS.has(normal[first - 2])) return true;
  // In "the star of Alien said", somebody else speaks.
  if (first > 0 || xpos[end] === "VBN") return false;
  return DEEDS.has(normal[normal[end] === "has" ? end + 1 : end]);
}
