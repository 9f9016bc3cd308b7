// Who says so.

import type { Mention } from "../core/mention.js";
import type { ParsedSentence, TokenRange } from "../core/sentence.js";
import { isPassive, isRelativePronoun, mentionAt, subjectOf } from "../language/grammar.js";
import { isSpeechWord } from "../language/speech.js";
import { dependent, dependents, isVerb } from "../language/tree.js";
import { cueLemma, openingWord } from "./clauses.js";
import { NO_SOURCES, VOICINGS } from "./cues.js";
import { tokenRange } from "./stance.js";

/** A sentence with its mentions. */
export interface Passage {
  readonly sentence: ParsedSentence;
  readonly mentions: readonly Mention[];
}

/** The doer of a word of speech. Where the sentence names none, the word itself: "is said to", "reports that". */
export function speakerOf(passage: Passage, word: number): TokenRange {
  const doer = doerOf(passage.sentence, word);
  if (doer !== undefined) return phraseOf(passage, doer);
  // The parser may have missed the subject of "Acme <ACM> said".
  const isActive = !isPassive(passage.sentence, word) && passage.sentence.xpos[word] !== "VBG";
  return (isActive && passage.mentions.findLast(({ end }) => end <= word && end >= word - 3)) || tokenRange(word);
}

function doerOf(sentence: ParsedSentence, word: number): number | undefined {
  const { tree, xpos } = sentence;
  if (xpos[word].startsWith("NN")) {
    const isOrigin = (noun: number): boolean => ["by", "from"].includes(openingWord(sentence, noun));
    const isVoiced = tree.deprel[word] === "obj" && VOICINGS.has(sentence.lemma[tree.head[word]]);
    const maker = dependent(tree, word, "nmod:poss") ?? dependents(tree, word, "nmod").find(isOrigin);
    return maker ?? (isVoiced ? doerOf(sentence, tree.head[word]) : undefined) ?? word;
  }
  // In "Lee was told", the words are not Lee's.
  if (isPassive(sentence, word)) return dependent(tree, word, "obl:agent");
  for (let clause = word; clause !== -1; clause = tree.head[clause]) {
    const subject = subjectOf(tree, clause);
    if (subject !== undefined && !isRelativePronoun(sentence, subject)) return subject;
    const governor = tree.head[clause];
    if (tree.deprel[clause].startsWith("acl")) return governor;
    if (governor !== -1 && sentence.lemma[governor] === "quote" && !isPassive(sentence, governor)) {
      return dependent(tree, governor, "obj");
    }
    // "..., said Lee" is often parsed as if Lee were what was said.
    if (clause === word && tree.deprel[word] !== "conj" && xpos[word] !== "VBG" && xpos[word] !== "VB") {
      return dependent(tree, word, "obj");
    }
  }
  return undefined;
}

/** The name that a noun stands for, or else its phrase without clauses and appositions: "a spokesman for Acme". */
function phraseOf(passage: Passage, noun: number): TokenRange {
  const { tree, upos } = passage.sentence;
  for (const word of [noun, ...dependents(tree, noun, "appos", "flat")]) {
    const mention = mentionAt(passage, word);
    if (mention) return mention;
  }
  const belongs = (token: number): boolean => {
    for (let word = token; word !== noun; word = tree.head[word]) {
      const label = tree.deprel[word];
      if (tree.head[word] === -1 || /^(?:acl|appos|parataxis|advcl)/.test(label)) return false;
      if (tree.head[word] === noun && (label === "case" || label === "cc")) return false;
    }
    return passage.sentence.normal[token] !== ",";
  };
  let [first, end] = [noun, noun + 1];
  while (first > 0 && belongs(first - 1)) first--;
  while (end < upos.length && belongs(end)) end++;
  while (first < noun && upos[first] === "PUNCT") first++;
  while (end - 1 > noun && upos[end - 1] === "PUNCT") end--;
  // "his coach Ann Lee"
  const isTitled = (mention: Mention): boolean => mention.first === end && passage.sentence.xpos[end - 1] === "NN";
  return passage.mentions.find(isTitled) ?? { first, end };
}

/** The source that a word under a clause gives it: "according to Lee", ", Lee said". */
export function asideSource(passage: Passage, word: number): TokenRange | undefined {
  const { sentence } = passage;
  const { tree, normal } = sentence;
  const label = tree.deprel[word];
  if (label === "obl" || label === "nmod") {
    const cites = openingWord(sentence, word) === "according" && !NO_SOURCES.has(normal[word]);
    return cites ? phraseOf(passage, word) : undefined;
  }
  return label !== "conj" && label !== "ccomp" && isReportingTag(sentence, word) ? speakerOf(passage, word) : undefined;
}

/** The name that heads a line of a transcript, or a headline: "Lee: Acme owns Bolt". */
export function labelledSpeaker({ sentence }: Passage, clause: number): TokenRange | undefined {
  const [name] = sentence.names;
  const isLabel = name?.first === 0 && sentence.normal[name.end] === ":" && name.end < clause;
  return isLabel && (name.type === "PER" || name.type === "ORG") ? name : undefined;
}

/** A verb of speech that has no clause of its own, and is set off from the one that it reports. */
export function isReportingTag(sentence: ParsedSentence, verb: number): boolean {
  const { tree, xpos } = sentence;
  if (!isVerb(sentence, verb) || xpos[verb] === "VBG" || xpos[verb] === "VB") return false;
  const label = tree.deprel[verb];
  const isSetOff = label === "parataxis" || label === "aux" || label === "root";
  if (!isSetOff && (sentence.lemma[verb] !== "say" || !["", "as"].includes(openingWord(sentence, verb)))) return false;
  if (!isSpeechWord(cueLemma(sentence, verb)) || dependents(tree, verb, "ccomp", "xcomp").length > 0) return false;
  const subject = subjectOf(tree, verb);
  const hasObject = subject !== undefined && dependent(tree, verb, "obj") !== undefined;
  return (
    !(hasObject && sentence.lemma[verb] !== "tell") && (subject === undefined || !isRelativePronoun(sentence, subject))
  );
}
