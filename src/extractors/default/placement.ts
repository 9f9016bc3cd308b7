// Gives each linked mention its role, and drops those that the tree speaks against.
import type { ExtractedArgument, Role } from "../../core/extraction.js";
import type { ParsedSentence } from "../../core/sentence.js";
import { firstConjunct, prepositionOf, prepositionRole, relativePronounRole } from "../../language/grammar.js";
import { dependent, dependents, headOf, isUnder, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { type Attachment, attachmentOf, isAmong, MODIFIES_NOUN, precedingPreposition, standIn } from "./attachment.js";
import { isDoerInTree, isSurfaceSubject, onlyHears, onlyModifiesDoer } from "./doers.js";
import type { Link, LinkedMention } from "./links.js";
import type { Predicate } from "./predicate.js";
import { OF_ALTERNATIVE, VERBS_WITH_OF } from "./words.js";

// A longer chain of nouns makes a predicate that nobody would ask for.
const MOST_CARRIERS = 2;

export interface Placed {
  readonly linked: LinkedMention;
  readonly argument: ExtractedArgument;
  readonly carriers: readonly number[];
  /** The tree gives it the same place as the link model does. */
  readonly agrees: boolean;
}

export function placeAll(context: Context, predicate: Predicate, link: Link): Placed[] {
  const placed: Placed[] = [];
  // The likeliest pair comes first. A further argument needs the tree on its side.
  for (const [rank, linked] of link.mentions.entries()) {
    const one =
      linked.role === "subject" || linked.role === "mutual"
        ? placeDoer(context, predicate, linked)
        : placeObject(context, predicate, linked);
    if (!one || (predicate.rule === "event noun" && splitsList(context.sentence, one, placed))) continue;
    if (rank < 2 || fitsBeside(context.sentence, one, placed)) placed.push(one);
  }
  if (predicate.rule === "event noun") return withEventObject(context.sentence, predicate, placed);
  return predicate.rule === "title" ? withOneBearer(context.sentence, link.trigger, placed) : placed;
}

/** In "the support of Lee and Roe", neither supports the other. */
function splitsList({ tree }: ParsedSentence, { argument }: Placed, placed: readonly Placed[]): boolean {
  const listOf = (one: ExtractedArgument): number => firstConjunct(tree, headOf(tree, one));
  return placed.some(
    (other) =>
      other.argument.role !== argument.role &&
      [other.argument, argument].some(({ role }) => role === "subject" || role === "direct_object") &&
      listOf(other.argument) === listOf(argument),
  );
}

/** "Acme's acquisition of Brio" is "acquire", not "acquire of", whatever the model calls the role. */
function withEventObject(sentence: ParsedSentence, { anchor, lemma }: Predicate, placed: Placed[]): Placed[] {
  const { tree, normal } = sentence;
  const hasDoer = dependents(tree, anchor, "nmod:poss", "nmod").some(
    (token) => tree.deprel[token] === "nmod:poss" || normal[prepositionOf(sentence, token)[0]] === "by",
  );
  if (!hasDoer || VERBS_WITH_OF.has(lemma) || placed.some(({ argument }) => argument.role === "direct_object"))
    return placed;
  return placed.map((one) => {
    const { argument, carriers } = one;
    const isObject =
      carriers.length === 0 &&
      argument.role === "of_object" &&
      tree.head[standIn(tree, headOf(tree, argument))] === anchor &&
      argument.marker?.length === 1;
    return isObject ? { ...one, argument: { ...argument, role: "direct_object", marker: [] } } : one;
  });
}

/** A title in the singular is the next name's alone: "chairman Lee and treasurer Roe". */
function withOneBearer({ xpos }: ParsedSentence, title: number, placed: Placed[]): Placed[] {
  const bearers = placed.filter(({ argument }) => argument.role === "subject");
  if (bearers.length < 2 || xpos[title].endsWith("S")) return placed;
  const next = Math.min(...bearers.map(({ argument }) => argument.first).filter((first) => first > title));
  return placed.filter((one) => !bearers.includes(one) || one.argument.first === next);
}

function fitsBeside({ tree }: ParsedSentence, further: Placed, placed: readonly Placed[]): boolean {
  const { role } = further.argument;
  const rivals = placed.filter(
    ({ argument }) => argument.role === role && (role === "subject" || role === "direct_object"),
  );
  if (rivals.length === 0) return further.agrees || further.linked.chance > 0.85;
  const place = ({ argument }: Placed): number => standIn(tree, headOf(tree, argument));
  return (
    rivals.some((rival) => place(rival) === place(further)) ||
    (further.agrees && further.linked.chance > 0.85) ||
    further.linked.role === "mutual"
  );
}

function placeDoer(context: Context, predicate: Predicate, linked: LinkedMention): Placed | undefined {
  const { sentence } = context;
  const { anchor, passive } = predicate;
  const { mention } = linked;
  if (!predicate.isAboutDoer && onlyModifiesDoer(sentence, anchor, mention)) return undefined;
  if (onlyHears(sentence, anchor, mention)) return undefined;
  if (predicate.rule === "apposition" && mention.end <= anchor && endsAsSpeaker(sentence, anchor)) return undefined;
  // The link model has "X was sidelined" as X's deed at times.
  if (passive && isSurfaceSubject(sentence, anchor, mention)) return placed(linked, "direct_object", [], [], true);
  const token = standIn(sentence.tree, headOf(sentence.tree, mention));
  const marker = sentence.tree.deprel[token] === "obl:agent" ? prepositionOf(sentence, token) : [];
  const agrees =
    predicate.rule === "verb"
      ? isDoerInTree(sentence, anchor, mention)
      : predicate.isAboutDoer || isUnder(sentence.tree, token, anchor) || isSurfaceSubject(sentence, anchor, mention);
  return placed(linked, "subject", marker, [], agrees);
}

/** In "... met Ann Lee, a Treasury spokesman said." the spokesman is someone else. */
function endsAsSpeaker({ normal }: ParsedSentence, noun: number): boolean {
  return normal[noun + 1] === "said" && normal[noun + 2] === ".";
}

function placeObject(context: Context, predicate: Predicate, linked: LinkedMention): Placed | undefined {
  const { sentence } = context;
  const { anchor, isVerbal, passive } = predicate;
  const { mention } = linked;
  if (passive && isSurfaceSubject(sentence, anchor, mention)) return placed(linked, "direct_object", [], [], true);

  const attachment = attachmentOf(context, mention, predicate.heads);
  const { carriers, isUnderPredicate } = attachment;
  if (carriers.length > MOST_CARRIERS) return undefined;
  // Its own preposition belongs to the outer clause: "to Rome, where he lives".
  if (!isUnderPredicate && isUnder(sentence.tree, anchor, attachment.token)) {
    const role = relativePronounRole(sentence, firstConjunct(sentence.tree, anchor));
    if (role) return placed(linked, role, [], [], true);
    if (isVerbal && linked.role === "direct_object") return placed(linked, "direct_object", [], [], false);
  }

  const isPremodifier =
    sentence.normal[mention.end] === "-" ||
    (MODIFIES_NOUN.has(sentence.tree.deprel[attachment.token]) && mention.end <= sentence.tree.head[attachment.token]);
  const needsPreposition = attachment.preposition.length === 0 && !isPremodifier && linked.role === "prep_object";
  const marker = needsPreposition ? precedingPreposition(sentence, mention) : attachment.preposition;
  // What an argument is chosen over takes no part, and would make the whole instance read as denied.
  if (isAmong(sentence, marker, OF_ALTERNATIVE)) return undefined;
  const role = objectRole(sentence, predicate, linked, { ...attachment, preposition: marker });
  if (role === "direct_object" && !isUnderPredicate && hasOtherObject(sentence, anchor, attachment.token))
    return undefined;
  return placed(linked, role, role === "direct_object" ? [] : marker, carriers, isUnderPredicate);
}

/** In "sold its shares to newly formed Brio", Brio is not what is sold, wherever the parser has hung it. */
function hasOtherObject({ tree }: ParsedSentence, verb: number, name: number): boolean {
  const object = dependent(tree, verb, "obj");
  return object !== undefined && object < name && !isUnder(tree, name, object);
}

function objectRole(
  sentence: ParsedSentence,
  predicate: Predicate,
  { role }: LinkedMention,
  attachment: Attachment,
): Role {
  const { tree } = sentence;
  const { preposition, carriers, token, isUnderPredicate } = attachment;
  const label = tree.deprel[token];
  const canBeDirect = predicate.isVerbal && carriers.length === 0;
  const isOfVerb = canBeDirect && isVerb(sentence, predicate.triggers[predicate.triggers.length - 1]);
  if (isOfVerb && label === "iobj" && dependent(tree, tree.head[token], "obj") !== undefined) return "to_object";
  // A preposition of the predicate's own stays, whatever the model calls the role: "bid for", not "bid".
  const hasOwnPreposition =
    preposition.length > 0 && isUnderPredicate && (isOfVerb || sentence.normal[preposition[0]] !== "of");
  if (canBeDirect && role === "direct_object" && !hasOwnPreposition) return "direct_object";
  if (preposition.length > 0) return prepositionRole(sentence, preposition);
  if (!isOfVerb) return "of_object";
  if (label === "iobj") return "to_object";
  // The last is for "Houston-based".
  return label === "obj" || label === "xcomp" || label === "nsubj:pass" ? "direct_object" : "in_object";
}

function placed(
  linked: LinkedMention,
  role: Role,
  marker: readonly number[],
  carriers: readonly number[],
  agrees: boolean,
): Placed {
  const { mention, chance } = linked;
  const rule = `link model, ${Math.round(chance * 100)}%`;
  return {
    linked,
    argument: { first: mention.first, end: mention.end, role, mention, marker, rule },
    carriers,
    agrees,
  };
}
