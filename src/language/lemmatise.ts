import type { Xpos } from "../core/tags.js";
import { regularAdjective, regularVerb, withoutS } from "./suffix-rules.js";
import { wordTable } from "./word-table.js";

const verbException = wordTable("verb-forms");
const nounException = wordTable("noun-forms");
const adjectiveException = wordTable("adjective-forms");

/** From "lemma form form, lemma form". */
function byForm(list: string): ReadonlyMap<string, string> {
  const entries = list.split(", ").map((entry) => entry.split(" "));
  return new Map(entries.flatMap(([lemma, ...forms]) => forms.map((form) => [form, lemma])));
}

const AUXILIARIES = byForm("be am is are was were been being 's s 'm m 're re ai, have 've ve 'd, go gon, want wan");
const MODALS = byForm("can ca, will wo 'll ll, shall sha, would 'd d");
const OTHER_WORDS = byForm("not n't nt, a an, to na ta, 's ' s");

/** A word's dictionary form, in lower case. Proper nouns stay as they are written, and pronouns keep their case form. */
export function lemmatise(word: string, xpos: Xpos): string {
  if (xpos === "NNP" || xpos === "NNPS") return word;
  const lower = word.toLowerCase().replaceAll("’", "'");
  switch (xpos) {
    case "NNS":
      return onLastPart(lower, (part) => nounException(part) ?? withoutS(part));
    case "VB":
    case "VBP":
      return AUXILIARIES.get(lower) ?? lower;
    case "VBD":
    case "VBG":
    case "VBN":
    case "VBZ":
      return AUXILIARIES.get(lower) ?? onLastPart(lower, (part) => verbException(part) ?? regularVerb(part));
    case "JJR":
    case "JJS":
    case "RBR":
    case "RBS":
      return adjectiveException(lower) ?? regularAdjective(lower);
    case "MD":
      return MODALS.get(lower) ?? lower;
    case "RB":
    case "DT":
    case "TO":
    case "POS":
      return OTHER_WORDS.get(lower) ?? lower;
    default:
      return lower;
  }
}

/** Only what follows the last hyphen inflects: "co-wrote", "vice-chairmen". */
function onLastPart(word: string, lemmaOf: (part: string) => string): string {
  const cut = word.lastIndexOf("-") + 1;
  return word.slice(0, cut) + lemmaOf(word.slice(cut));
}
