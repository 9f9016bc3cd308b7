import type { Extraction } from "../core/extraction.js";
import type { ParsedSentence } from "../core/sentence.js";
import { nounClass } from "../language/noun-classes.js";
import { covers, dependents, isVerb } from "../language/tree.js";
import { FORMER_ADJECTIVES, FORMER_ADVERBS, POST_WORDS, STATE_VERBS } from "./cues.js";

/** What may stand between "former" and its noun: "former Bank of England deputy governor". */
const MODIFIER = /^(?:NN|JJ|HYPH|CD|VBN|VBG|AFX)/;

/** Whether the sentence says that a post or a tie is over. */
export function isFormer(sentence: ParsedSentence, { anchor, triggers, lemma: predicate }: Extraction): boolean {
  const { tree, normal, lemma, xpos } = sentence;
  const isVerbal = isVerb(sentence, anchor);
  for (const word of dependents(tree, anchor, "advmod")) {
    if (normal[word] === "formerly") return true;
    if (FORMER_ADVERBS.has(normal[word]) && (!isVerbal || STATE_VERBS.has(lemma[anchor]))) return true;
  }
  const governor = tree.head[anchor];
  if (tree.deprel[anchor] === "xcomp" && normal[governor] === "used" && normal[governor + 1] === "to") {
    return dependents(tree, governor, "aux:pass").length === 0 && tree.deprel[governor] !== "acl";
  }
  // In "met the former head of Acme", it is not the meeting that is former.
  const noun = !isVerbal
    ? anchor
    : predicate.startsWith("be ")
      ? triggers.find((word) => xpos[word].startsWith("NN"))
      : undefined;
  return noun !== undefined && xpos[noun].startsWith("NN") && isFormerNoun(sentence, noun);
}

function isFormerNoun(sentence: ParsedSentence, noun: number): boolean {
  const { normal, xpos, names, tree } = sentence;
  if (/^(?:ex|then)-./.test(normal[noun])) return true;
  let hasOwnName = false;
  for (let word = noun - 1; word >= 0; word--) {
    const name = names.find((one) => covers(one, word));
    hasOwnName ||= name !== undefined;
    if (name) continue;
    const text = normal[word] === "time" && normal[word - 1] === "-" ? `${normal[word - 2]}-time` : normal[word];
    if (text === "then") return normal[word + 1] === "-" || /^(?:DT|POS|PRP\$)$/.test(xpos[word - 1] ?? "");
    if (text.startsWith("ex-") && text !== "ex-")
      return POST_WORDS.has(text.slice(3)) || nounClass(text.slice(3)) !== "person";
    if (FORMER_ADJECTIVES.has(text)) return tree.deprel[word] !== "root" && xpos[word] !== "VBD";
    if (text === "current" || text === "new" || text === "present") return false;
    // "former chairman and chief executive" held both; of "former Acme chairman and Bolt director" one cannot tell.
    if (!MODIFIER.test(xpos[word]) && !(text === "and" && !hasOwnName)) return false;
  }
  return false;
}
