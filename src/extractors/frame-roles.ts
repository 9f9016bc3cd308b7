// PropBank's roles as ours, by the argument rules of the thesis's appendix A.
import type { Frame, ParsedSentence } from "../core/sentence.js";
import { wordSet } from "../core/word-set.js";
import { isInMention, isPassive, mentionAt, prepositionOf } from "../language/grammar.js";
import { covers, dependent, dependents, headOf, isVerb } from "../language/tree.js";
import { surfaceSubjects } from "./default/doers.js";
import { KINDS_OF_NAME } from "./default/words.js";
import type { Context } from "./extractor.js";

// Time is a qualifier here, and the rest hold no thing.
const NOT_ARGUMENTS = wordSet("V ARGM-TMP ARGM-MOD ARGM-NEG ARGM-DIS ARGM-LVB ARGM-ADJ ARGM-EXT ARGM-REC ARGM-CXN");

export interface FrameRole {
  readonly head: number;
  /** PropBank's name for it. */
  readonly label: string;
  readonly role: "subject" | "direct_object" | "prep_object";
  /** Its preposition, if it has one inside the frame's span. */
  readonly marker: readonly number[];
}

/** The frame's arguments that are noun phrases. */
export function frameRoles(context: Context, frame: Frame): FrameRole[] {
  const { sentence } = context;
  const { tree, upos } = sentence;
  return frame.arguments.flatMap((span) => {
    const head = headOf(tree, span);
    const isNoun = ["NOUN", "PROPN", "PRON"].includes(upos[head]) || isInMention(context, head);
    const copula = dependent(tree, head, "cop");
    const isClause = copula !== undefined && covers(span, copula);
    if (!isNoun || isClause || NOT_ARGUMENTS.has(span.role) || /^[RC]-/.test(span.role)) return [];
    const marker = prepositionOf(sentence, head).filter((token) => covers(span, token));
    return [
      { head, marker, label: span.role, role: roleOf(sentence, frame, span.role, head, sentence.normal[marker[0]]) },
    ];
  });
}

function roleOf(
  sentence: ParsedSentence,
  frame: Frame,
  label: string,
  head: number,
  preposition: string | undefined,
): FrameRole["role"] {
  const { tree } = sentence;
  const { predicate } = frame;
  if (label.startsWith("ARGM") && label !== "ARGM-PRR") return "prep_object";
  if (!isVerb(sentence, predicate)) {
    const isBare = preposition === undefined || preposition === "of";
    if (label === "ARG0" && (isBare || preposition === "by")) return "subject";
    return label === "ARG1" && isBare ? "direct_object" : "prep_object";
  }
  const passive = isPassive(sentence, predicate);
  if (preposition) return preposition === "by" && (label === "ARG0" || passive) ? "subject" : "prep_object";
  if (!passive && surfaceSubjects(sentence, predicate).includes(head)) {
    // "Acme merged with Brio" has no agent, and its first argument is its subject all the same.
    if (label === "ARG0" || !frame.arguments.some(({ role }) => role === "ARG0")) return "subject";
  }
  if (label === "ARG0") return "subject";
  const isIndirect = tree.deprel[head] === "iobj" && dependent(tree, predicate, "obj") !== undefined;
  return isIndirect || tree.deprel[head] === "obl:unmarked" ? "prep_object" : "direct_object";
}

/** A phrase's content heads: its head, those listed with it, and the names that it stands for ("its boss, Ann Lee"). */
export function contentHeads(context: Context, head: number): number[] {
  const { sentence } = context;
  const { tree, lemma, normal, names } = sentence;
  const isName = isInMention(context, head);
  const isKind = !isName && KINDS_OF_NAME.has(lemma[head]);
  const same = dependents(tree, head).filter((token) => {
    const label = tree.deprel[token];
    if (label === "conj") return !isVerb(sentence, token) && dependent(tree, token, "cop") === undefined;
    // "Paris, France" is not two arguments.
    if (isName || !mentionAt(context, token)) return false;
    if (label === "appos" || label === "flat") return true;
    // "the city of Deraa", "its Bolt unit"
    const type = names.find((name) => covers(name, token))?.type;
    const isOf = label === "nmod" && normal[prepositionOf(sentence, token)[0]] === "of";
    return isKind && (isOf ? type === "LOC" && lemma[head] !== "capital" : label === "compound" && type === "ORG");
  });
  return [head, ...same.flatMap((token) => contentHeads(context, token))];
}
