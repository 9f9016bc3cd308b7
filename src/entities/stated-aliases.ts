import type { Sentence } from "../core/sentence.js";
import { abbreviates, looksLikeAcronym } from "./acronyms.js";
import {
  BIRTH_NAME,
  FOREIGN,
  LINK,
  NAMING_WORDS,
  NEW_NAME_LAST,
  NEXT_IN_LIST,
  OTHER_SCRIPT,
  SAID_OF_SUBJECT,
  TRANSLATION,
} from "./alias-wording.js";
import { join, type Occurrence, rootOf } from "./name-forms.js";
import { isNumbering } from "./name-key.js";

const STATED = "stated in the text";
const LONGEST_LINK = 12;
/** How many sentences back "it" or "she" looks for the name that opened one. */
const TOPIC_REACH = 3;

/** Joins the names that the text says are the same. `occurrences` has a list for each sentence. */
export function joinStatedAliases(occurrences: readonly Occurrence[][]): void {
  let topic: Occurrence | undefined;
  for (const names of occurrences) {
    if (names.length === 0) continue;
    if (opensSentence(names[0])) topic = names[0];
    if (names.length > 1) joinNeighbours(names.filter((name) => !isLabel(name)));
    if (topic) joinToSubject(names, topic);
  }
}

/** The language in "(Danish: Storebælt)", "(Danish; Long Bridge)" or "known in Danish as" is a label, not a name. */
function isLabel({ sentence, name, form }: Occurrence): boolean {
  const [before, after] = [sentence.normal[name.first - 1], sentence.normal[name.end]];
  if (after === "as") return /\bknown in(?: the)?$/.test(wordsBefore(sentence, name.first));
  const labels = after === ":" || (after === ";" && before === "(" && form.type !== "ORG" && form.type !== "PER");
  return labels && (form.type === "NORP" || form.reason === "demonym" || TRANSLATION.test(`${form.key} :`));
}

function opensSentence({ sentence: { normal }, name }: Occurrence): boolean {
  return name.first === 0 || (name.first === 1 && (normal[0] === "the" || normal[0] === '"'));
}

/** "It was originally named Oakum Mills." `topic` is the last name to have opened a sentence. */
function joinToSubject(names: readonly Occurrence[], topic: Occurrence): void {
  const index = names.findIndex((name) => name.form.type === topic.form.type && name !== topic);
  const alias = names[index];
  if (!alias || alias.at - topic.at > TOPIC_REACH || alias.form.country || !isSaidOf(topic, alias)) return;
  join(alias.form, topic.form, STATED);
  if (!/^(?:names|pseudonyms)$/.test(alias.sentence.normal[alias.name.first - 1])) return;
  for (let i = index + 1; i < names.length && NEXT_IN_LIST.test(linkBefore(names, i).link); i++)
    if (names[i].form.type === topic.form.type) join(names[i].form, topic.form, STATED);
}

/** Whether the words before `alias` name the subject so, and that is `topic` or a pronoun for it. */
function isSaidOf(topic: Occurrence, alias: Occurrence): boolean {
  const { normal, lemma, xpos } = alias.sentence;
  const { first } = alias.name;
  if (!NAMING_WORDS.has(normal[first - (normal[first - 1] === '"' ? 2 : 1)])) return false;
  const naming = SAID_OF_SUBJECT.exec(wordsBefore(alias.sentence, first))?.[0].split(" ");
  if (!naming || !endsPhrase(alias)) return false;
  const pronoun = topic.form.type === "PER" ? /^s?he$/ : /^it$/;
  const afterSubject =
    topic.at === alias.at
      ? topic.name.end
      : normal.findIndex((word, at) => pronoun.test(word) && (at === 0 || normal[at - 1] === ",")) + 1;
  const start = normal.lastIndexOf(naming[0], first - naming.length);
  if (afterSubject === 0 || start < afterSubject) return false;
  // "Corby's mill was renamed", "Corby said it was renamed": another clause has another subject.
  if (start > afterSubject && xpos[start][0] === "V" && /^(?:NN|PRP)/.test(xpos[start - 1])) return false;
  return !lemma.slice(afterSubject, start).some((word) => /^(?:say|that|which|who|'s)$/.test(word));
}

function wordsBefore({ normal }: Sentence, token: number): string {
  return normal
    .slice(Math.max(0, token - LONGEST_LINK), token)
    .filter((word) => word !== '"')
    .join(" ");
}

function joinNeighbours(names: readonly Occurrence[]): void {
  let inList = false;
  for (let i = 1; i < names.length; i++) {
    const second = names[i];
    const { first, link } = linkBefore(names, i);
    if (rootOf(first.form) === rootOf(second.form)) continue;
    if (link === "(" && isSpelledOut(first, second)) {
      join(first.form, second.form, "acronym");
      continue;
    }
    const stated: boolean =
      LINK.test(link) ||
      (first.form.type === "PER" && BIRTH_NAME.test(link)) ||
      (TRANSLATION.test(link) && isInBrackets(second)) ||
      (/^[(,;/](?: the)?$/.test(link) &&
        isInBrackets(second) &&
        (isTranslation(first, second, link) || isGloss(names[0], first, second))) ||
      (inList && endsList(names, i)) ||
      (/^(?:, )?or(?: the)?$/.test(link) && isDefinition(names[0], first, second));
    inList = stated && typesAgree(first, second) && endsPhrase(second);
    if (!inList) continue;
    // A maiden name is a whole family's.
    if (link.endsWith("nee") && second.form.words.length === 1) continue;
    if (second.form.country || (NEW_NAME_LAST.test(link) && !link.includes("(") && !first.form.country))
      join(first.form, second.form, STATED);
    else join(second.form, first.form, STATED);
  }
}

/** The name that the one at `index` follows, and the words between. A closed bracket is passed over. */
function linkBefore(names: readonly Occurrence[], index: number): { first: Occurrence; link: string } {
  const { normal } = names[index].sentence;
  const words: string[] = [];
  let previous = index - 1;
  let depth = 0;
  for (let at = names[index].name.first - 1; words.length <= LONGEST_LINK && previous >= 0; at--) {
    if (at < names[previous].name.end) {
      if (depth === 0) return { first: names[previous], link: words.join(" ").replace(/^\( [,;/]/, "(") };
      at = names[previous--].name.first;
    } else if (normal[at] === ")") depth++;
    else if (normal[at] === "(" && depth > 0) depth--;
    else if (depth === 0 && normal[at] !== '"' && normal[at] !== "'") words.unshift(normal[at]);
  }
  return { first: names[index], link: "" };
}

/** "URA (Upland Roads Agency)". */
function isSpelledOut(first: Occurrence, second: Occurrence): boolean {
  return (
    looksLikeAcronym(first.spelling) &&
    !first.form.country &&
    second.form.words.length > 1 &&
    abbreviates(first.spelling, second.spelling)
  );
}

function isInBrackets({ sentence: { normal }, name }: Occurrence): boolean {
  return (
    normal.lastIndexOf("(", name.first) > normal.lastIndexOf(")", name.first) && /^[)";,/]$/.test(normal[name.end])
  );
}

/** Bare brackets mostly hold something else (a club, a country, an actor), so they need a sign of translation. */
function isTranslation(first: Occurrence, second: Occurrence, link: string): boolean {
  if (OTHER_SCRIPT.test(second.spelling)) return link === "(" || first.sentence.normal[first.name.first - 1] !== "in";
  const { type, words } = first.form;
  if (link[0] !== "(" || type !== second.form.type || type === "PER" || first.form.country || second.form.country)
    return false;
  if (second.sentence.normal[second.name.end] === "," || second.form.words.some(isNumbering)) return false;
  const { normal } = first.sentence;
  if (type === "MISC" && (normal[first.name.end] === '"' || normal[second.name.end] === '"')) return true;
  if (words.length < 2 || second.form.words.length < 2) return type === "MISC" && FOREIGN.test(first.spelling);
  return (
    (type !== "LOC" && FOREIGN.test(first.spelling) !== FOREIGN.test(second.spelling)) || areVariants(first, second)
  );
}

/** Each has a word that the other lacks, and they have one in common. */
function areVariants({ form: a }: Occurrence, { form: b }: Occurrence): boolean {
  const shared = a.words.filter((word) => word.length > 3 && b.words.includes(word)).length;
  return shared > 0 && shared < Math.min(a.words.length, b.words.length);
}

/** Whether the name is what the text opens with, or has been joined to it. */
function isHeadword(opening: Occurrence, { at, form, sentence }: Occurrence): boolean {
  return at <= 1 && opening.name.first <= 1 && sentence.normal[0] !== "either" && rootOf(opening.form) === rootOf(form);
}

/** "The marsh wren (Cistothorus palustris) is a ...". A person's or a place's brackets hold other things too, so they need a likeness. */
function isGloss(opening: Occurrence, first: Occurrence, second: Occurrence): boolean {
  const { normal } = first.sentence;
  const { type } = second.form;
  if (
    !isHeadword(opening, first) ||
    type !== first.form.type ||
    !isDefined(first, normal.indexOf(")", second.name.end) + 1)
  )
    return false;
  // "Salem (Oregon) is a ...".
  if (type === "LOC")
    return (
      second.form.words.length > 1 &&
      !second.form.country &&
      normal[second.name.end] === ")" &&
      (FOREIGN.test(first.spelling) || second.form.key.startsWith(first.form.key.slice(0, 5)))
    );
  return type === "PER" ? areVariants(first, second) : type !== "NORP";
}

/** A text that opens "A or B is ..." defines one thing. Elsewhere "or" offers two. */
function isDefinition(opening: Occurrence, first: Occurrence, second: Occurrence): boolean {
  const { normal } = first.sentence;
  if (!isHeadword(opening, first)) return false;
  return /^(?:[(,]|also|(?:is|was) (?:an?|the)$)/.test(normal.slice(second.name.end, second.name.end + 2).join(" "));
}

/** "known as A, B or C". A list that ends with "and" may go on to other things, unless brackets or "is" close it. */
function endsList(names: readonly Occurrence[], from: number): boolean {
  for (let i = from; i < Math.min(from + 3, names.length); i++) {
    const { link } = linkBefore(names, i);
    if (!NEXT_IN_LIST.test(link)) return false;
    if (link.includes("or") || link === "/") return true;
    if (link.includes("and")) return isInBrackets(names[i]) || isDefined(names[i], names[i].name.end);
  }
  return false;
}

/** Whether "is a" or the like comes at a token of the name's sentence. */
function isDefined({ sentence: { normal } }: Occurrence, at: number): boolean {
  return /^(?:(?:, )?(?:is|was|are|were) (?:an?|the|one)|, \w+ (?:known|called))\b/.test(
    normal.slice(at, at + 3).join(" "),
  );
}

function typesAgree(first: Occurrence, second: Occurrence): boolean {
  if (first.form.country && second.form.country) return false;
  if (first.form.type === second.form.type || OTHER_SCRIPT.test(second.spelling)) return true;
  // In "a firm in Leeds, known as Acme" the nearest name is not the one meant.
  const { xpos } = first.sentence;
  const before = xpos[first.name.first - (xpos[first.name.first - 1] === "DT" ? 2 : 1)];
  return (
    before !== "IN" && before !== "," && first.form.type !== "NORP" && second.form.type !== "NORP" && !second.name.given
  );
}

/** False in "known as the Paris of the East" and "formerly Acme's chairman". */
function endsPhrase({ sentence: { xpos, normal }, name }: Occurrence): boolean {
  return !/^(?:NN|JJ|POS|HYPH)/.test(xpos[name.end] ?? "") && normal[name.end] !== "of";
}
