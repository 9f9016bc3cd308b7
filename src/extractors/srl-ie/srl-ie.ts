// SRL-IE (Christensen et al. 2010) as the thesis runs it in §6.1: each frame is an instance of the entities in its roles.
import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import type { Frame } from "../../core/sentence.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import { inOrder, isPassive, mentionAt, prepositionRole, verbLemma } from "../../language/grammar.js";
import { nounClass } from "../../language/noun-classes.js";
import { dependent, isCommonNoun, isVerb } from "../../language/tree.js";
import { isComplete } from "../exemplar/exemplar.js";
import { type Context, type Extractor, withTrees } from "../extractor.js";
import { contentHeads, type FrameRole, frameRoles } from "../frame-roles.js";

export function srlIe(): Extractor {
  return withTrees({
    depth: "deep",
    minConfidence: 0,
    takes: "mentions",
    extract: async (contexts) =>
      contexts.map((context) => (context.sentence.frames ?? []).flatMap((frame) => extractionOf(context, frame) ?? [])),
    whyNot: async () => "no frame has both as the heads of two roles",
  });
}

function extractionOf(context: Context, frame: Frame): Extraction | undefined {
  const { sentence } = context;
  const { predicate } = frame;
  const roles = frameRoles(context, frame);
  const found = roles.flatMap((role) => argumentsIn(context, role));
  if (!isComplete(found)) return undefined;

  const isVerbal = isVerb(sentence, predicate);
  const word = sentence.lemma[predicate].toLowerCase();
  // An object that is no entity stays in the predicate, or "opened a factory in Rome" would read "open in".
  const object = found.some(({ role }) => role === "direct_object")
    ? undefined
    : roles.find(({ role, head }) => role === "direct_object" && isCommonNoun(sentence, head))?.head;
  const verb = isVerbal ? verbLemma(sentence, predicate) : verbOfEventNoun(word);
  const isWhatOneIs = nounClass(word) === "person" || dependent(sentence.tree, predicate, "cop") !== undefined;
  const action = verb ?? `${isWhatOneIs ? "be" : "have"} ${word}`;
  return {
    lemma: object === undefined ? action : `${action} ${sentence.lemma[object].toLowerCase()}`,
    triggers: inOrder([predicate, object]),
    anchor: predicate,
    arguments: found
      .map((one): ExtractedArgument => (one.role === "direct_object" && !verb ? { ...one, role: "of_object" } : one))
      .sort((a, b) => a.first - b.first),
    passive: isVerbal && isPassive(sentence, predicate),
    confidence: null,
    rule: isVerbal ? "verb frame" : "noun frame",
  };
}

function argumentsIn(context: Context, { head, role, marker, label }: FrameRole): ExtractedArgument[] {
  // A place in "Rome, where" and a receiver in "sold Acme a licence" have no preposition of their own.
  const supplied: Role = label.startsWith("ARGM") ? "in_object" : "to_object";
  const own = role !== "prep_object" ? role : marker.length > 0 ? prepositionRole(context.sentence, marker) : supplied;
  const mentions = new Set(contentHeads(context, head).flatMap((token) => mentionAt(context, token) ?? []));
  return Array.from(mentions, (mention) => ({
    first: mention.first,
    end: mention.end,
    role: own,
    mention,
    marker,
    rule: label,
  }));
}
