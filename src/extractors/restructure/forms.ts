// What kind of phrase a part is, and what it is said of. The tags decide, so both ways of dividing share this.
import type { Sentence } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { nounClass } from "../../language/noun-classes.js";
import { hasTense, isInDate } from "../../language/tree.js";
import { isAdverb, isRelative, tokensOf } from "../surface/chunks.js";
import { isContrast } from "../surface/guards.js";
import { nameOf, type Unit } from "./units.js";

export type Kind = "apposition" | "participle" | "subject" | "possessor" | "object" | "place";

export interface Form {
  /** The last four are the role of a relative pronoun. */
  readonly kind: Kind;
  /** Its first token after the opening punctuation and any pronoun. */
  readonly body: number;
  /** The preposition of "in which". */
  readonly preposition?: number;
  readonly about: Unit;
}

/** Of "no firm that bought Brio survived", neither half is true alone. */
const QUANTIFIERS = wordSet(`no any every each all few neither none nobody nothing anyone anybody anything everyone
  everybody everything only those whoever`);
const PREPOSITIONAL = wordSet("including excluding according following regarding concerning compared given");

/** Without a form, the units cannot stand as a sentence. `earlier` are those of the part that `about` is in. */
export function formOf(
  sentence: Sentence,
  units: readonly Unit[],
  about: Unit,
  earlier: readonly Unit[],
): Form | undefined {
  const opening = openingOf(sentence, units);
  if (!opening) return undefined;
  const isPersonal =
    opening.kind === "apposition" ? isPerson(sentence, units[0]) : /^whom?$/.test(sentence.normal[opening.body - 1]);
  const noun = isPersonal ? personAt(sentence, about, earlier) : about;
  if (noun.core.type !== "NP" || tokensOf(noun.core).some((token) => QUANTIFIERS.has(sentence.normal[token]))) return;
  if (isDate(sentence, noun)) return undefined;
  if (opening.kind === "apposition" && !isApposition(sentence, units, noun)) return undefined;
  return { ...opening, about: noun };
}

function openingOf(sentence: Sentence, units: readonly Unit[]): Omit<Form, "about"> | undefined {
  const { xpos, upos, normal } = sentence;
  const [{ first, core }] = units;
  let body = first;
  while (body < core.first && upos[body] === "PUNCT" && xpos[body] !== "``") body++;
  if (xpos[body] === "WP$") return { kind: "possessor", body: body + 1 };
  if (normal[body] === "where") return { kind: "place", body: body + 1 };
  if (xpos[body] === "IN" && isRelative(sentence, body + 1) && xpos[body + 1] !== "WP$" && core.type === "NP") {
    return { kind: "place", body: body + 2, preposition: body };
  }
  if (isRelative(sentence, body)) {
    // "who last year bought"
    const subject = units.find((unit) => !isDate(sentence, unit));
    const hasOwnSubject = subject === units[0] && core.type === "NP" && !isAfterPreposition(sentence, units[0]);
    return { kind: hasOwnSubject ? "object" : "subject", body: body + 1 };
  }
  let word = body;
  while (isAdverb(sentence, word) || xpos[word] === "``") word++;
  if (word < core.first || PREPOSITIONAL.has(normal[word])) return undefined;
  if (xpos[word] === "VBN" || xpos[word] === "VBG")
    return core.type === "NP" ? { kind: "apposition", body } : { kind: "participle", body };
  return core.type === "VP" || body === first || isContrast(sentence, body) ? undefined : { kind: "apposition", body };
}

function isDate(sentence: Sentence, { core }: Unit): boolean {
  return isInDate(sentence, core.end - 1);
}

function isAfterPreposition({ xpos }: Sentence, { core }: Unit): boolean {
  return xpos[core.first - 1] === "IN";
}

function isPerson(sentence: Sentence, unit: Unit): boolean {
  const name = nameOf(sentence, unit);
  return name ? name.type === "PER" : nounClass(sentence.lemma[unit.core.end - 1]) === "person";
}

/** In "Lee of Acme, who left" and "the chairman of Acme, Ann Lee", it is not Acme that is meant. */
function personAt(sentence: Sentence, about: Unit, earlier: readonly Unit[]): Unit {
  for (let at = earlier.indexOf(about); at >= 0 && earlier[at].core.type === "NP"; at--) {
    if (isPerson(sentence, earlier[at])) return earlier[at];
    if (!isAfterPreposition(sentence, earlier[at])) break;
  }
  return about;
}

function isApposition(sentence: Sentence, units: readonly Unit[], about: Unit): boolean {
  const [first, second] = units;
  // "Austin, Texas" and "Acme, Brio and Cray" equate nothing.
  const name = nameOf(sentence, first);
  const previous = sentence.names.find(({ end }) => end === first.first);
  const isListed = previous?.type === name?.type && sentence.normal[(previous?.first ?? 0) - 1] !== "of";
  if (name && (nameOf(sentence, about) || isListed)) return false;
  if (isDate(sentence, first)) return false;
  // "In Paris, the chairman of Acme met Lee" goes on as a clause, and "shares, bonds and gold" as a list.
  const verb = units.find((unit) => unit.core.type === "VP");
  if (verb && verb.first === verb.core.first && hasTense(sentence, verb.first)) return false;
  return !(second && sentence.xpos[second.first] === "CC" && sentence.xpos[first.core.end - 1] === "NNS");
}
