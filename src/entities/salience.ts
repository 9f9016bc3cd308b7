import type { Anaphor } from "./find-anaphors.js";
import type { Place, Referent } from "./referents.js";
import { gendersClash } from "./titles.js";

/** How much a phrase is in the reader's mind, by its place. */
const PROMINENCE: Record<Place, number> = { topic: 1, subject: 0.8, object: 0.7, owner: 0.5, other: 0.4 };
/** What is left of that after each sentence. */
export const FADING = 0.5;
/** What a referent's other mentions add to its best one. */
const REPETITION = 0.7;
/** The best referent must lead the next by this factor. A subject does not lead its object by as much. */
const CLEAR_LEAD = 1.5;

/** How well a referent suits an anaphor, from 0 (not at all), wherever the two stand. */
export function suitability(anaphor: Anaphor, referent: Referent): number {
  const { kind, entity, place } = referent;
  const named = entity !== undefined;
  const prominence = PROMINENCE[place];
  const isSubject = place === "topic" || place === "subject";
  switch (anaphor.kind) {
    case "male":
    case "female":
      if (kind !== "person" || gendersClash(referent.gender, anaphor.kind)) return 0;
      // Most people whose names show no gender turn out to be men.
      if (referent.noun ? !isSubject : anaphor.kind === "female" && !referent.gender) return prominence * 0.6;
      return prominence;
    case "it":
      if (kind === "person" || kind === "plural") return 0;
      // As an object, "it" is most often a thing, and one that was an object before.
      if (anaphor.case === "object") return (named ? 1 : 1.2) * (place === "object" ? 1 : prominence * 0.9);
      return isSubject ? prominence : prominence * (kind === "group" ? 0.9 : 0.6);
    case "they":
      if (kind === "plural" || referent.listed) return prominence * 1.5;
      return kind === "group" && place === "topic" ? prominence : 0;
    case "description":
      return kind === "group" ? prominence * (referent.noun && !isSubject ? 0.5 : 1) : 0;
  }
}

/** The score of a referent that the text does not show, such as a whole event, or what a quotation was cut from. */
export function unseenRival({ kind }: Anaphor, inQuotation: boolean): number {
  if (kind === "it") return inQuotation ? 0.6 : 0.2;
  return inQuotation || kind === "they" ? 0.2 : 0.02;
}

/** All mentions of an entity are one candidate; any other phrase is its own. */
export function identityOf(referent: Referent): number | Referent {
  return referent.entity ?? referent;
}

/** The candidates for one anaphor. */
export class Ranking {
  private readonly scores = new Map<number | Referent, { referent: Referent; best: number; sum: number }>();

  add(referent: Referent, score: number): void {
    const known = this.scores.get(identityOf(referent));
    if (known) {
      known.best = Math.max(known.best, score);
      known.sum += score;
    } else this.scores.set(identityOf(referent), { referent, best: score, sum: score });
  }

  /** The best candidate, if it is well ahead of the others and of `floor`. */
  clearLeader(floor: number): Referent | undefined {
    let leader: Referent | undefined;
    let first = 0;
    let second = floor;
    for (const { referent, best, sum } of this.scores.values()) {
      const score = best + (sum - best) * REPETITION;
      second = Math.max(second, Math.min(first, score));
      if (score > first) [leader, first] = [referent, score];
    }
    return first >= second * CLEAR_LEAD ? leader : undefined;
  }
}
