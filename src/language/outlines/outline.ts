// What SONEX keeps of a document: its "annotated sentences" (thesis §3.1.1), cut down to what lies between mentions.
//
// There is a line for each sentence with two entities. It holds the sentence's place, its hash and its outline:
//   "4 1x9fk2b E0SAnewNchiefKE3"   for   "Acme's new chief, Kay Lund, ..."
// A token is a capital letter for its class, then its lemma. A mention is E, then the entity's place in the document.
// Plain text is small, cheap to send between threads, and can be matched by regular expressions.

import { hasTwoEntities, type Mention } from "../../core/mention.js";
import type { Sentence } from "../../core/sentence.js";
import { hash } from "../features.js";

/** The most tokens between two mentions that are kept (§3.9.2). */
export const WIDEST_WINDOW = 10;

/** Stands between mentions that are further apart than that. */
export const BREAK = "Z";

/** The symbols of Table 3.16, with K for a comma. D is a number or a date, and X is anything else. */
const CLASSES = {
  A: "JJ JJR JJS RB RBR RBS RP MD DT PDT AFX",
  N: "NN NNS NNP NNPS",
  V: "VB VBD VBG VBN VBP VBZ",
  P: "IN TO",
  S: "PRP$ WP$ POS",
  C: "CC",
  W: "WP WDT",
  K: ",",
  D: "CD $",
};

const CLASS_OF: ReadonlyMap<string, string> = new Map(
  Object.entries(CLASSES).flatMap(([letter, tags]) => tags.split(" ").map((tag) => [tag, letter])),
);

const WORD = /^\p{Ll}[\p{Ll}-]{0,29}$/u;
const LONGEST_ASIDE = 5;

export function outlineSentences(sentences: readonly Sentence[], mentions: readonly (readonly Mention[])[]): string {
  const lines: string[] = [];
  mentions.forEach((found, index) => {
    if (!hasTwoEntities(found)) return;
    const fingerprint = sentences[index].words.reduce((seed, word) => hash(word, seed), 0);
    lines.push(`${index.toString(36)} ${fingerprint.toString(36)} ${outline(sentences[index], found)}`);
  });
  return lines.join("\n");
}

export interface OutlinedSentence {
  /** Its place in the document. */
  readonly index: number;
  /** The same for every copy of the sentence. */
  readonly hash: number;
  readonly outline: string;
}

export function readOutlines(text: string): OutlinedSentence[] {
  if (text === "") return [];
  return text.split("\n").map((line) => {
    const [index, fingerprint, outline] = line.split(" ");
    return { index: Number.parseInt(index, 36), hash: Number.parseInt(fingerprint, 36), outline };
  });
}

export function outline(sentence: Sentence, mentions: readonly Mention[]): string {
  let text = "";
  // The first token that is not yet written or passed over.
  let next = 0;
  for (const { first, end, entity } of mentions) {
    if (first < next) continue;
    if (next === 0) text = ofBefore(sentence, first);
    else if (first - next > WIDEST_WINDOW) text += classAt(sentence, next) + BREAK + ofBefore(sentence, first);
    else for (; next < first; next++) text += token(sentence, next);
    text += `E${entity}`;
    next = afterAside(sentence, end);
  }
  return text + classAt(sentence, next);
}

// Outside the window, the filters need only a noun or a possessive after a mention, and an "of" before one.

function classAt({ xpos }: Sentence, index: number): string {
  if (xpos[index] === "POS") return "S";
  return CLASS_OF.get(xpos[index]) === "N" ? "N" : "";
}

function ofBefore({ normal }: Sentence, first: number): string {
  return normal[normal[first - 1] === "the" ? first - 2 : first - 1] === "of" ? "Pof" : "";
}

/** Passes over a ticker or an acronym in brackets, which would come between a name and its verb. */
function afterAside({ xpos }: Sentence, index: number): number {
  if (xpos[index] !== "-LRB-") return index;
  const length = xpos.slice(index, index + LONGEST_ASIDE).indexOf("-RRB-") + 1;
  return index + length;
}

/** The tokens after a mention that its outline shows, each with its symbol. */
export function outlinedTokens(sentence: Sentence, from: number, end: number): [token: number, symbol: string][] {
  const found: [number, string][] = [];
  for (let index = afterAside(sentence, from); index < end; index++) {
    const symbol = token(sentence, index);
    if (symbol !== "") found.push([index, symbol]);
  }
  return found;
}

function token({ xpos, upos, lemma, normal, dates }: Sentence, index: number): string {
  const tag = xpos[index];
  if (tag === "HYPH" || normal[index] === "<" || normal[index] === ">") return "";
  if (dates.some(({ first, end }) => first <= index && index < end)) return "D";
  if (normal[index] === "including") return "Pincluding";
  // The "to" of an infinitive is a particle.
  const letter = tag === "TO" && upos[index] === "PART" ? "A" : (CLASS_OF.get(tag) ?? "X");
  const word = tag === "NNP" || tag === "NNPS" ? normal[index] : lemma[index];
  return "NVAPC".includes(letter) && WORD.test(word) ? letter + word : letter;
}
