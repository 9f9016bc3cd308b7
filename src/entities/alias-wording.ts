// The ways in which a text says that two names are one.
// The patterns read the tokens between two names, in their normal forms, with quotation marks left out.

import { wordSet } from "../core/word-set.js";

const WHEN = String.raw`(?:\w+ly|also|once|then|now|later|better|best|more|most|otherwise|often|oftentimes|sometimes|still|perhaps)`;
const OPENING =
  "(?:[,(;-]|--|(?:, )?(?:but|and(?= \\w+ly| also| later))|(?:, )?(?:(?:which|who) )?(?:is|was|are|were|has been|became))";
const KIND_OF_NAME = "(?:name|nickname|acronym|initials|abbreviation|pseudonym|alias|moniker|mononym)";
const NAMING = [
  String.raw`(?:known|referred to) (?:\w+ly |in short |(?:in|to) (?:\w+ ){1,3})?as`,
  String.raw`known (?:\w+ly )?(?:by|under) (?:the|his|her|its|their) (?:\w+ )?${KIND_OF_NAME}(?: of| ,)?`,
  "nicknamed|(?:abbreviated|shortened)(?: as| to)?|(?:doing business|trading) as|re(?:named|branded)(?: as| to)?|short for",
].join("|");
const CALLED =
  "(?:called|named|titled|spelled|spelt|written|translated|transliterated|romani[sz]ed|rendered|styled|styli[sz]ed)(?: as)?";
export const LINK = new RegExp(
  `^(?:${[
    `(?:${OPENING} )?(?:${WHEN} )*(?:${NAMING})(?: simply| just)?`,
    `${OPENING} (?:${WHEN} )+${CALLED}(?: simply| just)?`,
    `[(;] ${CALLED}`,
    String.raw`(?:[,(;] )?(?:formerly|aka|a\.k\.a\.?|alias|nee|or simply|or just|(?:pen|stage|real|birth|full) name)`,
    String.raw`\( (?:now|then|previously|later|also|or|originally)`,
    String.raw`[(;] (?:officially|literally|meaning|lit ?\.|abbr ?\.|in full)(?: [,:])?`,
    ", (?:or )?(?:officially|in full|alternatively)",
    "(?:, which )?(?:has |had )?changed (?:its|his|her) name (?:to|from)",
    ", which translates (?:to|as)",
  ].join("|")})(?: the)?$`,
);
/** What a sentence says of its subject, however far back that stands: "She wrote under the pen name". */
export const SAID_OF_SUBJECT = new RegExp(
  `\\b(?:${[
    `(?:is|was|are|were|became) (?:${WHEN} )*(?:${NAMING})`,
    `(?:is|was|are|were) (?:${WHEN} )+${CALLED}`,
    "(?:under|by) (?:the|his|her) (?:(?:pen|stage|ring) names?|pseudonyms?|alias|nickname)(?: of)?",
    "changed (?:its|his|her|their) name to",
  ].join("|")})(?: the)?$`,
);
/** The words that `SAID_OF_SUBJECT` can end with. Looking these up first spares most names the pattern. */
export const NAMING_WORDS = wordSet(
  "as to of the name names pseudonym pseudonyms alias nickname nicknamed renamed called named",
);
export const NEW_NAME_LAST = /renamed|rebranded|name to|\bnow\b|later|short for|in full/;
export const BIRTH_NAME = /^[,(;] born(?: as)?$/;
const LANGUAGE = String.raw`\w+(?:ish|ese|an|ic|ch|ek|in|i|ew|du|it|sh|il)`;
const LABEL =
  "plural|abbreviation|acronym|creole|afrikaans|filipino|malay|yoruba|romani[sz]ed|original title|native name";
/** "(Danish: Storebælt)", "(French; in English: Long Bridge)", "(plural: lunulae)". */
export const TRANSLATION = new RegExp(
  String.raw`^(?:\( )?(?:${LANGUAGE} )?(?:[(;,] )?(?:in |from |\w+ed |modern |old |traditional |${LANGUAGE} )?(?:${LANGUAGE}|${LABEL})(?: title| name)? :$`,
);
export const NEXT_IN_LIST = /^(?:[,/]|(?:, )?(?:or|and)(?: simply| just| as)?)(?: the)?$/;
export const OTHER_SCRIPT = /^[^\p{Script=Latin}]*\p{L}[^\p{Script=Latin}]*$/u;
export const FOREIGN = /(?:^|\s)(?:(?:les?|la|des?|du|der|die|das|el|los|il|di|del|und|et|y)\s|l['’])|[\u00c0-\u024f]/i;
