import type { Argument, Instance, TextSpan } from "../../core/instance.js";

/** The objects that need no preposition, in the order in which they read. */
const BARE_ROLES = ["to_object", "direct_object", "as_object", "that_object"];
const NEGATIVE = /\b(?:not|cannot|no|never|neither|nor|none|nobody|nothing|hardly|scarcely)\b|n['’]t\b/i;
const AUXILIARIES =
  /^(?:(?:am|is|are|was|were|be|been|being|has|have|had|do|does|did|will|would|can|could|may|might|must|shall|should|to)\s)*/i;
const CHAINED_VERB = /\sto\s|ed\s\w+ing\b/;

/** The members of a list, which share a role and a preposition; or one argument. */
export type Slot = readonly Argument[];

/** What reads before the predicate (in a passive, the logical object), and what reads after it. */
export function inReadingOrder(instance: Instance): { first: Slot; rest: Slot[] } {
  const slots: Argument[][] = [];
  for (const argument of instance.arguments) {
    const slot = slots.find(([{ role, marker }]) => role === argument.role && marker?.start === argument.marker?.start);
    if (slot) slot.push(argument);
    else slots.push([argument]);
  }
  const role = instance.predicate.passive ? "direct_object" : "subject";
  const first = slots.find(([argument]) => argument.role === role) ?? slots[0];
  const rest = slots.filter((slot) => slot !== first);
  if (instance.mutual && first.length > 1) rest.unshift(first.splice(1));
  return { first, rest: rest.sort(([a], [b]) => placeOf(instance, a) - placeOf(instance, b)) };
}

/** Objects without a preposition, then what follows the predicate in the sentence, then what opened the sentence. */
function placeOf(instance: Instance, argument: Argument): number {
  if (isBareObject(argument)) return BARE_ROLES.indexOf(argument.role);
  return BARE_ROLES.length + (followsPredicate(instance, argument) ? 0 : 1);
}

/** As "a book" is in "gave Ann a book last year", and "Ann", but not "last year". */
export function isBareObject({ marker, role }: Argument): boolean {
  return !marker && BARE_ROLES.includes(role);
}

export function followsPredicate({ predicate }: Instance, argument: Argument): boolean {
  return argument.start > (predicate.triggers[0]?.start ?? -1);
}

/** The predicate's words, with a "not" added where the denial stands elsewhere: "Lee denied that Acme bought Brio". */
export function predicateWords(instance: Instance): string {
  const { text, triggers, lemma } = instance.predicate;
  if (!instance.negated || NEGATIVE.test(text) || instance.arguments.some(isNegative)) return text;
  const auxiliaries = AUXILIARIES.exec(text)?.[0] ?? "";
  const rest = text.slice(auxiliaries.length);
  // A verb before the lemma's own says it already: "failed to buy".
  const isGoverned =
    (triggers.length > 0 && rest.indexOf(wordsBetween(instance, triggers[0].start, triggers[0].end)) > 0) ||
    (CHAINED_VERB.test(rest) && !CHAINED_VERB.test(lemma));
  return isGoverned || text === "" ? text : `${auxiliaries}not ${rest}`;
}

/** A passive with no object reads "was not", "sold". */
export function loneParticiple(instance: Instance): { relation: string; object: TextSpan } | undefined {
  const { passive, triggers } = instance.predicate;
  const text = predicateWords(instance);
  const at = passive ? text.lastIndexOf(` ${wordsBetween(instance, triggers[0].start, triggers[0].end)}`) : -1;
  if (at <= 0) return undefined;
  const object = { text: text.slice(at + 1), start: triggers[0].start, end: triggers[triggers.length - 1].end };
  return { relation: text.slice(0, at), object };
}

function isNegative({ text }: Argument): boolean {
  return NEGATIVE.exec(text)?.index === 0;
}

/** The words that lead up to an argument: "to", or "to unit of". */
export function prepositionOf(argument: Argument): string {
  return joined(ownPreposition(argument), argument.via);
}

/** As written; or from the role where the sentence has none: "in" for "the town where she lives". */
function ownPreposition(argument: Argument): string | undefined {
  const { marker, role } = argument;
  if (marker || isBareObject(argument) || role === "at_object" || role === "subject") return marker?.text;
  return role.slice(0, -"_object".length).replaceAll("_", " ");
}

/** The sentence's words between two offsets of the document. */
export function wordsBetween({ sentence }: Instance, start: number, end: number): string {
  return sentence.text.slice(start - sentence.start, end - sentence.start);
}

export function joined(...words: (string | undefined)[]): string {
  return words.filter(Boolean).join(" ");
}

/** One line of a tab-separated format that has no quoting. */
export function tabbedLine(fields: readonly (string | number)[]): string {
  return `${fields.map((field) => oneLine(String(field))).join("\t")}\n`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}

/** For formats that need a number. An instance without a confidence passes every threshold. */
export function confidenceOf(instance: Instance): number {
  return instance.confidence ?? 1;
}
