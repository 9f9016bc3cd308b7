import { pastParticiple } from "../../core/participles.js";
import type { ParsedSentence } from "../../core/sentence.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import {
  firstConjunct,
  isInMention,
  isPassive,
  LINKING_VERBS,
  prepositionOf,
  verbLemma,
} from "../../language/grammar.js";
import { dependent, dependents, headOf, isCommonNoun, isUnder, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { standIn } from "./attachment.js";
import type { Link } from "./links.js";
import { IN_TITLE, LIGHT_VERBS } from "./words.js";

/** The predicate that a link's trigger is the heart of. */
export interface Predicate {
  readonly rule: string;
  readonly lemma: string;
  readonly triggers: readonly number[];
  readonly anchor: number;
  /** The tokens that its arguments may hang under. */
  readonly heads: readonly number[];
  /** It reads as a verb, so it can have a direct object. */
  readonly isVerbal: boolean;
  readonly passive: boolean;
}

export function predicateOf(context: Context, link: Link): Predicate {
  const { sentence } = context;
  const { tree } = sentence;
  const { trigger } = link;
  const heads = [trigger, firstConjunct(tree, trigger), ...dependents(tree, trigger, "conj")];
  if (!isVerb(sentence, trigger)) return ofNounOrAdjective(context, link, heads);
  const passive = isPassive(sentence, trigger);
  return {
    rule: "verb",
    lemma: verbLemma(sentence, trigger),
    triggers: [trigger],
    anchor: trigger,
    heads,
    isVerbal: true,
    passive,
  };
}

function ofNounOrAdjective(context: Context, link: Link, heads: number[]): Predicate {
  const { sentence } = context;
  const { tree, xpos, lemma } = sentence;
  const { trigger } = link;
  const triggers = nounWithModifiers(context, trigger);
  const noun = nounLemma(sentence, triggers);
  const event = xpos[trigger].startsWith("NN") ? verbOfEventNoun(lemma[trigger].toLowerCase()) : undefined;
  const base = { triggers, anchor: trigger, heads, isVerbal: false, passive: false };
  const copula = (rule: string, anchor = trigger): Predicate => ({ ...base, rule, lemma: `be ${noun}`, anchor });
  const nominal = (): Predicate =>
    event
      ? { ...base, rule: "event noun", lemma: event, triggers: [trigger], isVerbal: true }
      : { ...base, rule: "possessive+noun", lemma: `have ${noun}` };

  const first = firstConjunct(tree, trigger);
  const [governor, label] = [tree.head[first], tree.deprel[first]];
  const doer = link.mentions.find(({ role }) => role === "subject" || role === "mutual");
  if (!xpos[trigger].startsWith("NN") && label !== "xcomp") {
    const isAdverb = xpos[trigger] === "RB" && governor !== -1 && isVerb(sentence, governor);
    return { ...copula("adjective", isAdverb ? governor : trigger), heads: isAdverb ? [...heads, governor] : heads };
  }
  if (!doer) return event ? nominal() : copula("copula+noun");

  const name = headOf(tree, doer.mention);
  const top = standIn(context, name, [trigger, first]);
  const isApposed =
    ["appos", "nmod:desc", "compound", "flat"].includes(label) && standIn(context, governor) === standIn(context, name);
  if (
    isApposed ||
    top === trigger ||
    (heads.includes(tree.head[top]) && ["appos", "flat", "nmod:unmarked"].includes(tree.deprel[top]))
  ) {
    return copula(trigger < name && !sentence.words.slice(trigger, name).includes(",") ? "title" : "apposition");
  }
  if (isUnder(tree, name, trigger) && tree.deprel[top] !== "nsubj") {
    const isPossessor = ["nmod:poss", "amod"].includes(tree.deprel[top]) || doer.role === "mutual";
    return isPossessor || (event && !describesName(sentence, top)) ? nominal() : copula("apposition");
  }
  if ([trigger, first].some((token) => dependent(tree, token, "cop") !== undefined)) return copula("copula+noun");
  if (label === "nsubj" && governor === top) return copula("copula+noun", governor);
  if (governor !== -1 && isVerb(sentence, governor) && ["obj", "obl", "xcomp", "nsubj:pass", "advcl"].includes(label)) {
    return withVerb(context, link, copula("copula+noun"), event, top);
  }
  return event ? nominal() : copula("apposition");
}

/** "firms such as Acme" */
function describesName(sentence: ParsedSentence, token: number): boolean {
  return prepositionOf(sentence, token).some((word) => ["such", "including", "like"].includes(sentence.normal[word]));
}

/** A noun that completes a verb: "held talks", "became president", "resigned as chairman", "was named head". */
function withVerb(context: Context, link: Link, alone: Predicate, event: string | undefined, doer: number): Predicate {
  const { sentence } = context;
  const { tree, normal } = sentence;
  const first = firstConjunct(tree, link.trigger);
  const [verb, label] = [tree.head[first], tree.deprel[first]];
  const base = { ...alone, anchor: verb, heads: [...alone.heads, verb] };
  // In "Acme named Lee chairman" it is the verb's object that the noun describes.
  if (tree.deprel[doer] === "obj" && tree.head[doer] === verb) return base;

  const triggers = [verb, ...alone.triggers];
  if (
    event &&
    LIGHT_VERBS.has(sentence.lemma[verb]) &&
    label !== "obl" &&
    link.mentions.some(({ role }) => role === "direct_object")
  ) {
    return { ...base, rule: "light verb", lemma: event, triggers: [verb, link.trigger], isVerbal: true };
  }
  const isDoneToSubject = isPassive(sentence, verb) && label !== "nsubj:pass";
  const action = verbLemma(sentence, verb).replace(/^\S+/, (word) =>
    isDoneToSubject ? `be ${pastParticiple(word)}` : word,
  );
  const preposition = [...prepositionOf(sentence, first), ...dependents(tree, first, "mark")].map(
    (token) => normal[token],
  );
  const rule = LINKING_VERBS.has(action)
    ? "copula+noun"
    : preposition.length > 0
      ? "verb+preposition+noun"
      : "verb+noun";
  return { ...base, rule, lemma: [action, ...preposition, nounLemma(sentence, alone.triggers)].join(" "), triggers };
}

/** A noun with the words before it that are part of its name: "chief executive", "tender offer". */
export function nounWithModifiers(context: Context, noun: number): number[] {
  const { sentence } = context;
  const { tree, normal, xpos } = sentence;
  const tokens = [noun];
  if (!xpos[noun].startsWith("NN")) return tokens;
  for (let token = noun - 1; token >= 0 && tokens.length < 3 && !isInMention(context, token); token--) {
    const isTitleWord = IN_TITLE.has(normal[token]);
    const isCompound = tree.deprel[token] === "compound" && (isCommonNoun(sentence, token) || xpos[token] === "NNP");
    if (!tokens.includes(tree.head[token]) && !(isTitleWord && tree.head[token] === tree.head[noun])) break;
    // Half of "state-owned" or "12-month" would say something else than the whole.
    if (
      !(isTitleWord || isCompound) ||
      (normal[token - 1] === "-" && normal[token - 2] !== "ex") ||
      /0/.test(normal[token - 1] ?? "") ||
      ["percent", "million", "billion", "dollar", "%", "ex"].includes(normal[token])
    )
      break;
    tokens.unshift(token);
  }
  return tokens;
}

export function nounLemma({ words, lemma }: ParsedSentence, tokens: readonly number[]): string {
  return tokens.map((token, i) => (i === tokens.length - 1 ? lemma[token] : words[token]).toLowerCase()).join(" ");
}
