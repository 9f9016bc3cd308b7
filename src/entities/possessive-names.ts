// Some firms' names end in a possessive, which the recogniser leaves out: "Tolland's said that it had grown".
import { wordSet } from "../core/word-set.js";
import { INCORPORATED } from "./company-suffixes.js";
import type { Occurrence } from "./name-forms.js";

type Use = Pick<Occurrence, "sentence" | "name" | "type" | "title">;

const SURE_VERBS = wordSet("said says has does did");
/** After these, "Acme's" may stand for "Acme's sales". */
const COMPARING = wordSet("than as like unlike of with to from");

/** Whether all uses of a spelling have "'s" after them, and one of those owns nothing. */
export function endsInPossessive(uses: readonly Use[]): boolean {
  return uses.every(mayBeFirm) && uses.some(ownsNothing);
}

function mayBeFirm({ sentence: { xpos, words }, name: { first, end, given }, type, title }: Use): boolean {
  if (xpos[end] !== "POS" || words[end].length < 2 || given || title) return false;
  if (INCORPORATED.test(words[end - 1].toLowerCase())) return false;
  return type === "ORG" || (end === first + 1 && (type === "PER" || type === "MISC"));
}

function ownsNothing({ sentence: { xpos, normal }, name: { first, end }, type }: Use): boolean {
  const [word, tag] = [normal[end + 1], xpos[end + 1]];
  if (COMPARING.has(normal[first - 1])) return false;
  if (tag === "MD" || SURE_VERBS.has(word)) return true;
  // "Lee's was the best speech", "Lee's had a good year" and "Lee's failed bid" say nothing of the kind.
  if (tag === "VBD" && !/^(?:was|were|had|got)$/.test(word)) return /^(?:DT|PRP|TO|NNP)/.test(xpos[end + 2] ?? "");
  return type === "ORG" && (word === "is" || ((tag === "IN" || tag === ".") && normal[end + 2] !== "-"));
}
