// A sentence to learn from, and its true instances: the Trainer's, corrected by its labels where it has any.
import type { Mention } from "../../core/mention.js";
import type { Frame, ParsedSentence, TokenRange } from "../../core/sentence.js";
import { LINKING_VERBS, prepositionOf } from "../../language/grammar.js";
import { covers, headOf, isUnder, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import type { ArgumentRole, Candidate, Predicate } from "./candidates.js";
import { type Annotation, annotate } from "./trainer.js";

export interface LabelledInstance {
  readonly triggers: readonly number[];
  readonly arguments: readonly (TokenRange & { readonly role: string })[];
}

export interface LabelledPair {
  readonly entities: readonly TokenRange[];
  /** Absent if the two are not related. */
  readonly trigger?: number;
  readonly allowed: readonly TokenRange[];
}

export interface Lesson {
  /** With the fast parser's tree, which is the one that the middle module will meet. */
  readonly parsed: ParsedSentence;
  readonly deep: ParsedSentence;
  readonly mentions: readonly Mention[];
  /** Whether it would reach the cascade when arguments are entities. */
  readonly mayRelate: boolean;
  /** Annotated roles, which the Trainer takes in place of the deep model's. */
  readonly frames?: readonly Frame[];
  /** All its instances between entities. */
  readonly instances?: readonly LabelledInstance[];
  readonly pair?: LabelledPair;
}

export function truthOf({ deep, mentions, frames, instances }: Lesson): Annotation[] {
  const context = { sentence: frames ? { ...deep, frames } : deep, mentions };
  const annotated = annotate(context);
  if (!instances) return annotated;
  const labelled = instances.flatMap((instance) => fromLabel(context, instance, annotated) ?? []);
  // Labels list no predicate with fewer than two entities, so about those the Trainer has the say.
  const entitiesOf = ({ roles }: Annotation) => mentions.filter((one) => roles.some(([head]) => covers(one, head)));
  const isLabelled = (one: Annotation) => labelled.some(({ verb, noun }) => verb === one.verb && noun === one.noun);
  return [...labelled, ...annotated.filter((one) => !isLabelled(one) && entitiesOf(one).length < 2)];
}

export function roleIn({ roles }: Annotation, candidate: Candidate): ArgumentRole | undefined {
  return roles.find(([head]) => (candidate.mention ? covers(candidate, head) : head === candidate.head))?.[1];
}

function fromLabel(
  context: Context,
  label: LabelledInstance,
  annotated: readonly Annotation[],
): Annotation | undefined {
  const { sentence, mentions } = context;
  if (label.arguments.length < 2) return undefined;
  const roles = label.arguments.map((argument): [number, ArgumentRole] => [
    headOf(sentence.tree, argument),
    argument.role === "subject" || argument.role === "direct_object" ? argument.role : "prep_object",
  ]);
  // A label may name one trigger where the Trainer has two: "became *chairman*".
  const agreeing = (one: Annotation) =>
    label.arguments.filter((argument) => one.roles.some(([head]) => covers(argument, head))).length;
  const [same] = annotated
    .filter((one) => label.triggers.every((token) => token === one.verb || token === one.noun) && agreeing(one) > 0)
    .sort((a, b) => agreeing(b) - agreeing(a));
  const predicate = same ?? predicateAt(sentence, label.triggers, roles);
  const others = (same?.roles ?? []).filter(([head]) => !mentions.some((mention) => covers(mention, head)));
  return predicate && { ...predicate, roles: [...roles, ...others] };
}

function predicateAt(
  sentence: ParsedSentence,
  triggers: readonly number[],
  roles: Annotation["roles"],
): Predicate | undefined {
  const { tree, xpos, lemma } = sentence;
  const verb = triggers.find((token) => isVerb(sentence, token) && sentence.upos[token] !== "AUX");
  const noun = triggers.find((token) => xpos[token].startsWith("NN"));
  if (noun === undefined) return verb === undefined ? undefined : { type: "verb", verb, noun };
  if (verb !== undefined) {
    if (LINKING_VERBS.has(lemma[verb])) return { type: "copula+noun", verb, noun };
    return { type: prepositionOf(sentence, noun).length > 0 ? "verb+prep+noun" : "verb+noun", verb, noun };
  }
  const subject = roles.find(([, role]) => role === "subject")?.[0];
  const isOwner = subject !== undefined && isUnder(tree, subject, noun) && tree.deprel[subject] === "nmod:poss";
  const isEvent = roles.some(([, role]) => role === "direct_object");
  return { type: isOwner || isEvent ? "possessive+noun" : "copula+noun", verb, noun };
}
