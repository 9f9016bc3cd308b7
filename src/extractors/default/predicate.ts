import { pastParticiple } from "../../core/participles.js";
import type { ParsedSentence } from "../../core/sentence.js";
import type { Deprel } from "../../core/tags.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import { firstConjunct, isPassive, LINKING_VERBS, prepositionOf, verbLemma } from "../../language/grammar.js";
import { dependent, dependents, headOf, isUnder, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { isAmong, standIn } from "./attachment.js";
import type { Link } from "./links.js";
import { nounLemma, nounWithModifiers } from "./noun-words.js";
import { percentWord } from "./stakes.js";
import { KINDS_OF_NAME, LIGHT_VERBS, OF_EXAMPLE } from "./words.js";

const DESCRIBES_HEAD: ReadonlySet<Deprel> = new Set(["appos", "nmod:desc", "compound", "flat"]);
const NAMES_HEAD: ReadonlySet<Deprel> = new Set(["appos", "flat", "nmod:unmarked"]);
const COMPLETES_VERB: ReadonlySet<Deprel> = new Set(["obj", "obl", "xcomp", "nsubj:pass", "advcl"]);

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
  /** The tree makes its noun a description of the subject, as a title is. */
  readonly isAboutDoer: boolean;
  readonly passive: boolean;
}

export function predicateOf(context: Context, link: Link): Predicate {
  const { sentence } = context;
  const { tree } = sentence;
  const { trigger } = link;
  const heads = [trigger, firstConjunct(tree, trigger), ...dependents(tree, trigger, "conj")];
  const isVerbal = isVerb(sentence, trigger);
  const triggers = nounWithModifiers(context, trigger);
  // "is in talks", "is under contract"
  const preposition = dependent(tree, trigger, "cop") === undefined ? [] : prepositionOf(sentence, trigger);
  const plain: Predicate = {
    rule: isVerbal ? "verb" : "copula+noun",
    lemma: isVerbal
      ? verbLemma(sentence, trigger)
      : ["be", ...preposition.map((token) => sentence.normal[token]), nounLemma(sentence, triggers)].join(" "),
    triggers,
    anchor: trigger,
    heads,
    isVerbal,
    isAboutDoer: false,
    passive: isVerbal && isPassive(sentence, trigger),
  };
  if (isVerbal) return plain;
  const isNominal = sentence.xpos[trigger].startsWith("NN") || ["xcomp", "nmod:desc"].includes(tree.deprel[heads[1]]);
  return isNominal ? ofNoun(context, link, plain) : ofAdjective(context, plain);
}

/** "is close to", and "lies north of", where the word modifies a verb. */
function ofAdjective({ sentence }: Context, plain: Predicate): Predicate {
  const { head, deprel } = sentence.tree;
  const verb = head[plain.anchor];
  const modifiesVerb = deprel[plain.anchor] === "advmod" && isVerb(sentence, verb);
  return { ...plain, rule: "adjective", ...(modifiesVerb && { anchor: verb, heads: [...plain.heads, verb] }) };
}

function ofNoun(context: Context, link: Link, plain: Predicate): Predicate {
  const { sentence } = context;
  const { tree } = sentence;
  const { trigger } = link;
  const first = firstConjunct(tree, trigger);
  const [governor, label] = [tree.head[first], tree.deprel[first]];
  const event = verbOfEventNoun(sentence.lemma[trigger].toLowerCase());
  const doer = link.mentions.find(({ role }) => role === "subject" || role === "mutual");
  if (!doer) return ofEventOrPossession(context, link, plain, event);

  const name = headOf(tree, doer.mention);
  const top = standIn(tree, name, [trigger, first]);
  const describesName = DESCRIBES_HEAD.has(label) && standIn(tree, governor) === standIn(tree, name);
  if (describesName || (plain.heads.includes(tree.head[top]) && NAMES_HEAD.has(tree.deprel[top]))) {
    const isTitle = trigger < name && !sentence.words.slice(trigger, name).includes(",");
    return { ...plain, rule: isTitle ? "title" : "apposition", isAboutDoer: true };
  }
  if (isUnder(tree, name, trigger) && tree.deprel[top] !== "nsubj") {
    // "the Bolt unit", "the city of Deraa" and "firms such as Acme" say what the name is.
    const isKind =
      KINDS_OF_NAME.has(sentence.lemma[trigger]) || isAmong(sentence, prepositionOf(sentence, top), OF_EXAMPLE);
    const hasPossessor = dependents(tree, trigger, "nmod:poss").some((token) => token !== top);
    const isPossessor = tree.deprel[top] === "nmod:poss" || doer.role === "mutual";
    const isNamed =
      !isPossessor && (isKind ? tree.deprel[top] !== "amod" : hasPossessor || (!event && tree.deprel[top] === "nmod"));
    return isNamed ? { ...plain, rule: "apposition" } : ofEventOrPossession(context, link, plain, event);
  }
  if (dependent(tree, trigger, "cop") !== undefined || dependent(tree, first, "cop") !== undefined) return plain;
  if (label === "nsubj" && governor === top) return { ...plain, anchor: governor, isAboutDoer: true };
  if (COMPLETES_VERB.has(label) && isVerb(sentence, governor)) return withVerb(context, link, plain, event, top);
  return event ? ofEventOrPossession(context, link, plain, event) : { ...plain, rule: "apposition" };
}

/** "Acme's purchase of Brio" is "purchase"; "Acme's stake in Brio" is "have stake". */
function ofEventOrPossession(
  { sentence }: Context,
  link: Link,
  plain: Predicate,
  event: string | undefined,
): Predicate {
  // With only modifiers before it ("Acme's US production"), the verb would have nothing to take.
  const hasComplement = link.mentions.some(
    ({ mention, role }) => mention.first > link.trigger || role === "direct_object" || role === "mutual",
  );
  return event && hasComplement
    ? { ...plain, rule: "event noun", lemma: event, triggers: [link.trigger], isVerbal: true }
    : { ...plain, rule: "possessive+noun", lemma: `have ${nounOf(sentence, link, plain)}` };
}

function nounOf(sentence: ParsedSentence, { trigger }: Link, { triggers }: Predicate): string {
  return percentWord(sentence, trigger) ?? nounLemma(sentence, triggers);
}

/** A noun that completes a verb: "held talks", "became president", "resigned as chairman", "was named head". */
function withVerb(context: Context, link: Link, plain: Predicate, event: string | undefined, doer: number): Predicate {
  const { sentence } = context;
  const { tree, normal } = sentence;
  const first = firstConjunct(tree, link.trigger);
  const [verb, label] = [tree.head[first], tree.deprel[first]];
  const base = { ...plain, anchor: verb, heads: [...plain.heads, verb] };
  // In "Acme named Lee chairman" it is the verb's object that the noun describes.
  if (tree.deprel[doer] === "obj" && tree.head[doer] === verb) {
    return event && label === "obl" ? ofEventOrPossession(context, link, plain, event) : { ...base, isAboutDoer: true };
  }
  const hasObject = link.mentions.some(({ role }) => role === "direct_object");
  if (event && hasObject && label !== "obl" && LIGHT_VERBS.has(sentence.lemma[verb])) {
    return { ...base, rule: "light verb", lemma: event, triggers: [verb, link.trigger], isVerbal: true };
  }

  const preposition = [...prepositionOf(sentence, first), ...dependents(tree, first, "mark")].map(
    (token) => normal[token],
  );
  // "made the pledge during talks with X" is about the talks, and "said as manager of X" about the post.
  if (label !== "obj" && preposition.length > 0 && dependents(tree, verb, "obj", "ccomp").length > 0) {
    if (preposition[0] === "as") return base;
    if (event) return ofEventOrPossession(context, link, plain, event);
  }
  const isDoneToSubject = isPassive(sentence, verb) && label !== "nsubj:pass";
  const action = verbLemma(sentence, verb).replace(/^\S+/, (word) =>
    isDoneToSubject ? `be ${pastParticiple(word)}` : word,
  );
  const rule = LINKING_VERBS.has(action)
    ? "copula+noun"
    : preposition.length > 0
      ? "verb+preposition+noun"
      : "verb+noun";
  const lemma = [action, ...preposition, nounOf(sentence, link, plain)].join(" ");
  return { ...base, rule, lemma, triggers: [verb, ...plain.triggers] };
}
