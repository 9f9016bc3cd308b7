import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import { inOrder, isInMention, prepositionOf, prepositionRole } from "../../language/grammar.js";
import { dependent, headOf, isCommonNoun, isUnder, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { type Attachment, attachmentOf, standIn } from "./attachment.js";
import type { Link, LinkedMention } from "./links.js";
import { nounLemma, nounWithModifiers, type Predicate, predicateOf } from "./predicate.js";
import { ACTS_FOR_NAME, KINDS_OF_NAME } from "./words.js";

export interface Placed extends LinkedMention {
  readonly attachment: Attachment;
  readonly argument: ExtractedArgument;
}

/** An extraction, with what its confidence is judged from. */
export interface Draft {
  readonly extraction: Omit<Extraction, "confidence">;
  readonly link: Link;
  readonly placed: readonly Placed[];
}

/**
 * Puts a link into words that read true between its names. An argument that a noun carries makes that noun part of
 * the predicate ("buy stake" in X), so arguments with different carriers become different extractions.
 */
export function assemble(context: Context, link: Link): Draft[] {
  const predicate = predicateOf(context, link);
  const placed = link.mentions.flatMap((linked) => place(context, predicate, linked) ?? []);
  const subjects = placed.filter(({ argument }) => argument.role === "subject");
  const groups = new Map<string, Placed[]>([["", []]]);
  for (const one of placed) {
    const key = one.attachment.carriers.join();
    if (!subjects.includes(one)) groups.set(key, [...(groups.get(key) ?? []), one]);
  }

  const direct = groups.get("") ?? [];
  const objects = direct.filter(({ argument }) => argument.role === "direct_object");
  const object = objects.length === 0 ? nounObject(context, predicate) : undefined;
  // "sold a stake in X to Y" is one fact: what hangs under the verb goes with what its object carries.
  if (object !== undefined) {
    groups.delete("");
    groups.set(`${object}`, [...(groups.get(`${object}`) ?? []), ...direct]);
  }

  const isMutual = subjects.filter(({ role }) => role === "mutual").length > 1;
  const doers = subjects.length > 0 ? subjects : objects;
  const drafts = [...groups].flatMap(([key, group]): Draft[] => {
    const members = [...new Set([...doers, ...group])];
    if (doers.length === 0 || (members.length === doers.length && !(isMutual && placed.length === subjects.length)))
      return [];
    const carriers = key === "" ? [] : key.split(",").map(Number);
    const found = members.map(({ argument }) => argument).sort((a, b) => a.first - b.first);
    return [
      {
        extraction: { ...worded(context, predicate, carriers), arguments: found, mutual: isMutual },
        link,
        placed: members,
      },
    ];
  });
  return drafts;
}

function place(context: Context, predicate: Predicate, linked: LinkedMention): Placed | undefined {
  const { mention } = linked;
  let attachment = attachmentOf(context, mention, predicate.heads);
  const isDoer = linked.role === "subject" || linked.role === "mutual";
  if (isDoer && onlyModifiesDoer(context, predicate, linked)) return undefined;
  if (isDoer) attachment = { ...attachment, carriers: [] };
  const role = isDoer ? "subject" : objectRole(context, predicate, linked, attachment);
  const hasMarker =
    role !== "direct_object" && (role !== "subject" || context.sentence.tree.deprel[attachment.token] === "obl:agent");
  const marker = hasMarker ? attachment.preposition : [];
  return {
    ...linked,
    attachment,
    argument: {
      first: mention.first,
      end: mention.end,
      role,
      mention,
      marker,
      rule: `link ${linked.chance.toFixed(2)}`,
    },
  };
}

/** In "two Acme chemists founded Brio", Acme founded nothing. */
function onlyModifiesDoer(context: Context, { anchor }: Predicate, { mention }: LinkedMention): boolean {
  const { sentence } = context;
  const { tree, lemma } = sentence;
  const name = headOf(tree, mention);
  const token = standIn(context, name);
  if (
    !isVerb(sentence, anchor) ||
    isUnder(tree, anchor, token) ||
    !["compound", "amod", "nmod:poss", "nmod"].includes(tree.deprel[token])
  )
    return false;
  const holder = tree.head[token];
  const isSubject = ["nsubj", "obl:agent", "nsubj:pass"].includes(tree.deprel[standIn(context, holder)]);
  const isActor = isSubject && tree.head[standIn(context, holder)] !== -1 && !isUnder(tree, anchor, holder);
  const isExample = prepositionOf(sentence, token).some((word) =>
    ["such", "including", "like"].includes(sentence.normal[word]),
  );
  return isActor && !isExample && !ACTS_FOR_NAME.has(lemma[holder].toLowerCase()) && !KINDS_OF_NAME.has(lemma[holder]);
}

function objectRole(context: Context, predicate: Predicate, { role }: LinkedMention, attachment: Attachment): Role {
  const { sentence } = context;
  const { preposition, carriers, token } = attachment;
  const label = sentence.tree.deprel[token];
  const canBeDirect = predicate.isVerbal && carriers.length === 0;
  const word = preposition.length > 0 ? sentence.normal[preposition[0]] : undefined;
  const isOfVerb = canBeDirect && isVerb(sentence, predicate.triggers[predicate.triggers.length - 1]);
  // A preposition of the predicate's own stays, whatever the model calls the role: "bid for", not "bid".
  const hasOwnPreposition = word !== undefined && attachment.isUnderPredicate && (isOfVerb || word !== "of");
  if (canBeDirect && role === "direct_object" && !hasOwnPreposition) return "direct_object";
  if (word !== undefined) return prepositionRole(sentence, preposition);
  if (!isOfVerb) return "of_object";
  if (label === "iobj") return "to_object";
  // "Houston-based", and the place of a clause that opens with "where".
  return label === "obj" || label === "xcomp" || label === "nsubj:pass" ? "direct_object" : "in_object";
}

/** The common noun that a verb is done to: "opened a factory" in X, not "opened" in X. */
function nounObject(context: Context, { rule, anchor }: Predicate): number | undefined {
  const { sentence } = context;
  const object = dependent(sentence.tree, anchor, "obj") ?? dependent(sentence.tree, anchor, "nsubj:pass");
  return rule === "verb" && object !== undefined && isCommonNoun(sentence, object) && !isInMention(context, object)
    ? object
    : undefined;
}

function worded(
  context: Context,
  predicate: Predicate,
  carriers: number[],
): Omit<Extraction, "confidence" | "arguments"> {
  const { sentence } = context;
  const { anchor, passive } = predicate;
  const nouns = carriers.map((carrier) => nounWithModifiers(context, carrier));
  const prepositions = carriers.map((carrier) =>
    prepositionOf(sentence, carrier).map((token) => sentence.normal[token]),
  );
  const words = nouns.flatMap((noun, i) => [
    ...(prepositions[i].length === 0 && (i > 0 || !predicate.isVerbal) ? ["of"] : prepositions[i]),
    nounLemma(sentence, noun),
  ]);
  const isExtended = predicate.rule === "verb" && carriers.length > 0;
  return {
    lemma: [predicate.lemma, ...words].join(" "),
    triggers: inOrder([...predicate.triggers, ...nouns.flat()]),
    anchor,
    passive,
    rule: isExtended ? (prepositions[0].length > 0 ? "verb+preposition+noun" : "verb+noun") : predicate.rule,
  };
}
