import { abbreviates, looksLikeAcronym } from "./acronyms.js";
import { join, type Occurrence, rootOf } from "./name-forms.js";
import { isNumbering } from "./name-key.js";

const STATED = "stated in the text";
const LONGEST_LINK = 12;

// The patterns read the tokens between two names, in their normal forms, with quotation marks left out.
const WHEN = String.raw`(?:\w+ly|also|once|then|now|later|better|best|more|most|otherwise|often|oftentimes|sometimes)`;
const OPENING = "(?:[,(;-]|--|(?:, )?but|(?:, )?(?:(?:which|who) )?(?:is|was|are|were))";
const NAMING = [
  String.raw`(?:known|referred to) (?:\w+ly )?as`,
  String.raw`known (?:by|under) (?:the|his|her|its) (?:\w+ )?(?:name|nickname|acronym|initials|pseudonym)(?: of)?`,
  "nicknamed|abbreviated(?: as| to)?|(?:doing business|trading) as|renamed(?: as| to)?|short for",
].join("|");
const LINK = new RegExp(
  `^(?:${[
    `(?:${OPENING} )?(?:${WHEN} )*(?:${NAMING})`,
    `${OPENING} (?:${WHEN} )+(?:called|named|spelled|spelt|written|translated|styled|styli[sz]ed)(?: as)?`,
    String.raw`(?:[,(;] )?(?:formerly|aka|a\.k\.a\.?|alias|nee|or simply|or just)`,
    String.raw`\( (?:now|then|previously|later|also|or|originally|literally|lit \.)`,
    "(?:, which )?(?:has |had )?changed (?:its|his|her) name (?:to|from)",
    ", which translates (?:to|as)",
  ].join("|")})(?: the)?$`,
);
const NEW_NAME_LAST = /renamed|name to|\bnow\b|later|short for/;
const BIRTH_NAME = /^[,(;] born$/;
/** "(Danish: Storebælt)". */
const TRANSLATION = /^(?:\( )?(?:[(;,] )?(?:in )?(?:\w+(?:ish|ese|an|ic|ch|ek|in|i|ew|du|it|sh)) :$/;
const NEXT_IN_LIST = /^(?:[,/]|(?:, )?or(?: simply)?)(?: the)?$/;
const OTHER_SCRIPT = /^[^\p{Script=Latin}]*\p{L}[^\p{Script=Latin}]*$/u;
const FOREIGN = /(?:^|\s)(?:(?:les?|la|des?|du|der|die|das|el|los|il|di|del|und|et|y)\s|l['’])|[\u00c0-\u024f]/i;

/** Joins the names of one sentence that it says are the same. */
export function joinStatedAliases(occurrences: readonly Occurrence[]): void {
  if (occurrences.length < 2) return;
  const { normal } = occurrences[0].sentence;
  // The language in "(Danish: Storebælt)" is a label, not a name.
  const names = occurrences.filter(
    ({ name, form }) =>
      !(
        normal[name.end] === ":" &&
        (form.type === "NORP" || form.reason === "demonym" || TRANSLATION.test(`${form.key} :`))
      ),
  );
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
      (inList && endsWithOr(names, i)) ||
      (/^(?:, )?or(?: the)?$/.test(link) && isDefinition(names[0], first, second));
    inList = stated && typesAgree(first, second) && endsPhrase(second);
    if (!inList) continue;
    if (NEW_NAME_LAST.test(link) && !link.includes("(")) join(first.form, second.form, STATED);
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
  if (type === "MISC" && first.sentence.normal[first.name.end] === '"') return true;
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

/** "The marsh wren (Cistothorus palustris) is a ...". A person's or a place's brackets hold other things too. */
function isGloss(opening: Occurrence, first: Occurrence, second: Occurrence): boolean {
  const { normal } = first.sentence;
  const { type } = second.form;
  const after = normal.indexOf(")", second.name.end) + 1;
  const isDefined = /^(?:(?:is|was|are|were) (?:an?|the)|, \w+ (?:known|called))\b/.test(
    normal.slice(after, after + 3).join(" "),
  );
  return isDefined && isHeadword(opening, first) && type === first.form.type && (type === "MISC" || type === "ORG");
}

/** A text that opens "A or B is ..." defines one thing. Elsewhere "or" offers two. */
function isDefinition(opening: Occurrence, first: Occurrence, second: Occurrence): boolean {
  const { normal } = first.sentence;
  if (!isHeadword(opening, first)) return false;
  return /^(?:[(,]|also|(?:is|was) (?:an?|the)$)/.test(normal.slice(second.name.end, second.name.end + 2).join(" "));
}

/** "known as A, B or C": what follows a comma is another name only if the list ends with "or". */
function endsWithOr(names: readonly Occurrence[], from: number): boolean {
  for (let i = from; i < Math.min(from + 3, names.length); i++) {
    const { link } = linkBefore(names, i);
    if (!NEXT_IN_LIST.test(link)) return false;
    if (link.includes("or") || link === "/") return true;
  }
  return false;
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
