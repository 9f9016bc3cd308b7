// The Trainer (thesis appendix A): a tree and its semantic roles become the instances that the classifiers learn from.
import type { Step } from "../../core/role-rule.js";
import type { Frame } from "../../core/sentence.js";
import {
  firstConjunct,
  isInMention,
  LINKING_VERBS,
  mentionAt,
  prepositionOf,
  withConjuncts,
} from "../../language/grammar.js";
import { covers, dependent, dependents, isVerb } from "../../language/tree.js";
import { isAmong } from "../default/attachment.js";
import { surfaceSubjects } from "../default/doers.js";
import { AGENTS, OF_PARTY } from "../default/words.js";
import { follow } from "../exemplar/paths.js";
import type { Context } from "../extractor.js";
import { contentHeads, type FrameRole, frameRoles } from "../frame-roles.js";
import type { ArgumentRole, Predicate } from "./candidates.js";

/** A predicate, with the role of each word that heads one of its arguments. */
export interface Annotation extends Predicate {
  readonly roles: readonly Slot[];
}
type Slot = readonly [head: number, role: ArgumentRole];

export function annotate(context: Context): Annotation[] {
  const { sentence } = context;
  const found = (sentence.frames ?? [])
    .filter(({ predicate }) => isVerb(sentence, predicate) && sentence.upos[predicate] !== "AUX")
    .flatMap((frame) => ofVerb(context, frame));
  for (let token = 0; token < sentence.words.length; token++) {
    if (isTriggerNoun(context, token)) found.push(...ofNoun(context, token));
  }
  return found;
}

function isTriggerNoun(context: Context, token: number): boolean {
  return context.sentence.xpos[token].startsWith("NN") && !isInMention(context, token);
}

function slots(context: Context, heads: readonly number[], role: ArgumentRole): Slot[] {
  return heads.flatMap((head) => contentHeads(context, head)).map((token) => [token, role]);
}

function ofVerb(context: Context, frame: Frame): Annotation[] {
  const { sentence } = context;
  const { tree } = sentence;
  const verb = frame.predicate;
  const all = frameRoles(context, frame);
  const rolesOf = (some: readonly FrameRole[]): Slot[] =>
    some.flatMap(({ head, role }) =>
      slots(context, [head, ...(role === "subject" ? actedFor(context, head) : [])], role),
    );
  const isSaidOfObject = !all.some(({ role }) => role === "subject");
  const objects = all.filter(({ role }) => role === "direct_object");

  const found: Annotation[] = [{ type: "verb", verb, noun: undefined, roles: rolesOf(all) }];
  for (const argument of all) {
    const others = all.filter((one) => one !== argument);
    const add = (type: Annotation["type"], noun: number, kept: readonly FrameRole[]) =>
      found.push({ type, verb, noun, roles: [...rolesOf(kept), ...modifiersOf(context, noun, false)] });
    for (const noun of withConjuncts(tree, argument.head)) {
      const isNamed = contentHeads(context, noun).some((token) => tree.deprel[token] !== "conj" && token !== noun);
      if (!isTriggerNoun(context, noun) || isNamed || argument.role === "subject") continue;
      if (argument.role === "direct_object") {
        // In "the owner was named chairman", the chairman is the noun.
        if (objects.length > 1 && argument !== objects.at(-1)) continue;
        add(LINKING_VERBS.has(sentence.lemma[verb]) ? "copula+noun" : "verb+noun", noun, others);
      } else if (argument.marker.length > 0 && modifiersOf(context, noun, false).length > 0) {
        // It must read true without the verb's object, as "sell to a unit of" does and "thank for the help of" does not.
        if (objects.length > 0 && !isSaidOfObject && !isAmong(sentence, argument.marker, OF_PARTY)) continue;
        const doer = isSaidOfObject ? "direct_object" : "subject";
        add(
          "verb+prep+noun",
          noun,
          others.filter(({ role }) => role === doer),
        );
      }
    }
  }
  return found;
}

/** Appendix A lets any modifier of a subject be the subject. That reads true only of "Saudi officials" and the like. */
function actedFor(context: Context, head: number): number[] {
  const { tree, lemma, names } = context.sentence;
  if (!AGENTS.has(lemma[head].toLowerCase()) || contentHeads(context, head).length > 1) return [];
  return dependents(tree, head, "amod", "compound", "nmod:poss").filter((token) =>
    names.some((name) => covers(name, token) && name.type !== "PER"),
  );
}

function along({ sentence }: Context, noun: number, ...steps: Step[]): number[] {
  return steps.flatMap((step) => follow(sentence, noun, [step]));
}

/** The names before a noun, and its prepositional phrases. */
function modifiersOf(context: Context, noun: number, withPronouns: boolean): Slot[] {
  const { sentence } = context;
  const before = along(context, noun, ">compound", ">amod", ">nmod:poss").filter((token) =>
    sentence.xpos[token] === "PRP$" ? withPronouns : isInMention(context, token) || sentence.xpos[token + 1] === "POS",
  );
  const after = along(context, noun, ">nmod").filter((token) => prepositionOf(sentence, token).length > 0);
  return slots(context, [...before, ...after], "prep_object");
}

function ofNoun(context: Context, noun: number): Annotation[] {
  const bearers = bearersOf(context, noun);
  if (bearers.length > 0) {
    const subjects = slots(context, bearers, "subject");
    const roles = [...subjects, ...modifiersOf(context, noun, true)];
    return [{ type: "copula+noun", verb: undefined, noun, roles }];
  }
  const roles = possessiveRoles(context, noun);
  const isPredicate = roles.length > 1 && roles.some(([, role]) => role !== "prep_object");
  return isPredicate ? [{ type: "possessive+noun", verb: undefined, noun, roles }] : [];
}

/** What a noun is said of: by a copula, in an apposition, or as a title. */
function bearersOf(context: Context, noun: number): number[] {
  const { sentence } = context;
  const { tree } = sentence;
  const first = firstConjunct(tree, noun);
  if ([noun, first].some((token) => dependent(tree, token, "cop") !== undefined))
    return surfaceSubjects(sentence, noun);
  const isName = (token: number): boolean => mentionAt(context, token) !== undefined;
  return [
    ...along(context, noun, "<appos", "<nmod:desc"),
    ...along(context, noun, "<compound", ">appos", ">flat").filter(isName),
  ];
}

/** The frame says who does what in "Acme's purchase of Brio". Without one, the name before the noun is its subject. */
function possessiveRoles(context: Context, noun: number): Slot[] {
  const { sentence } = context;
  const { tree, normal } = sentence;
  const frame = sentence.frames?.find(({ predicate }) => predicate === noun);
  const framed = (frame ? frameRoles(context, frame) : []).flatMap(({ head, role }) => slots(context, [head], role));
  const modifiers = modifiersOf(context, noun, true).map(([head]) => head);
  const agent = modifiers.find((head) => normal[prepositionOf(sentence, head)[0]] === "by");
  const owner = modifiers.find((head) => tree.deprel[head] === "nmod:poss") ?? modifiers.find((head) => head < noun);
  const subject = framed.find(([head, role]) => role === "subject" && modifiers.includes(head))?.[0] ?? agent ?? owner;
  const subjects = subject === undefined ? [] : contentHeads(context, subject);
  return modifiers.map((head): Slot => {
    const isObject = framed.some((slot) => slot[0] === head && slot[1] === "direct_object");
    return [head, isObject ? "direct_object" : subjects.includes(head) ? "subject" : "prep_object"];
  });
}
