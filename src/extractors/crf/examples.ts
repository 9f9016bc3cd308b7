// From a sentence's labelled instances to the CRF's examples (§4.3): one for each pair of arguments.

import type { ParsedSentence, TokenRange } from "../../core/sentence.js";
import type { Deprel } from "../../core/tags.js";
import { covers, headOf, isVerb, overlap } from "../../language/tree.js";
import { nounWithModifiers } from "../default/noun-words.js";
import type { Candidate } from "./features.js";
import { BEGINNING, INSIDE, OUTSIDE } from "./model.js";
import { pairUp } from "./nesting.js";
import { piecesOf } from "./pieces.js";
import { type Form, type Formed, readingsOf } from "./reading.js";

export interface LabelledInstance {
  /** The one word that best names the relation. */
  readonly trigger: number;
  /** Each with an index into the sentence's entities or instances. */
  readonly arguments: readonly { role: string; entity?: number; instance?: number }[];
}

export interface LabelledSentence {
  readonly sentence: ParsedSentence;
  /** An entity or an instance that lies in another sentence keeps its place in the list, empty. */
  readonly entities: readonly (TokenRange | undefined)[];
  readonly instances: readonly (LabelledInstance | undefined)[];
}

interface Known extends Candidate {
  readonly index: number;
  readonly form?: Form;
}

export interface Example {
  readonly first: Candidate;
  readonly second: Candidate;
  /** One for each token between them. */
  readonly labels: readonly number[];
  /** Whether some predicate could be read between them. The methods put no other pair to the CRF. */
  readonly isReadable: boolean;
}

const PREMODIFIERS = new Set<Deprel>(["compound", "amod", "nmod:poss"]);
const COMPLEMENTS = new Set<Deprel>(["obj", "xcomp", "obl"]);

export function examplesOf({ sentence, entities, instances }: LabelledSentence, widestGap: number): Example[] {
  const examples: Example[] = [];
  const names = entities.flatMap((range, index): Known[] =>
    range ? [{ ...range, index, isInstance: false, form: "name" }] : [],
  );
  const context = { sentence, mentions: sentence.names.map((name, entity) => ({ ...name, entity })) };
  const pronouns = names.filter(({ first }) => sentence.upos[first] === "PRON");
  pairUp(names, widestGap, (first, second) => {
    const gap = { first: first.end, end: second.first };
    const linking = (one: Known) =>
      instances.findIndex((each) => each && covers(gap, each.trigger) && links(each, one, second));
    const index = linking(first);
    // Where the labels link "it" in "Acme said it bought Brio", they leave open whether Acme is linked.
    if (index < 0 && pronouns.some((pronoun) => overlap(gap, pronoun) && linking(pronoun) >= 0)) return undefined;
    const trigger = isModifier(sentence, second) ? undefined : instances[index]?.trigger;
    const predicate = trigger === undefined ? undefined : predicateAround(sentence, trigger, gap, second);
    const labelAt = (token: number) =>
      !predicate || !covers(predicate, token) ? OUTSIDE : token === predicate.first ? BEGINNING : INSIDE;
    const labels = Array.from({ length: gap.end - gap.first }, (_, i) => labelAt(gap.first + i));
    const pieces = piecesOf(context, gap);
    const readings = isFormed(first) && isFormed(second) ? readingsOf(context, [first, second], pieces) : [];
    examples.push({ first, second, labels, isReadable: readings.some(Boolean) });
    if (!predicate) return undefined;
    const reading = readings.findLast((each, at) => each && covers(predicate, pieces[at].tokens.at(-1) as number));
    return { first: first.first, end: second.end, index, isInstance: true, form: reading?.form };
  });
  return examples;
}

function isFormed(argument: Known): argument is Known & Formed {
  return argument.form !== undefined;
}

/** Two members of a list are not linked, and nor are two prepositional objects. */
function links(instance: LabelledInstance, ...pair: [Known, Known]): boolean {
  const roles = pair.map(
    ({ index, isInstance }) =>
      instance.arguments.find((one) => (isInstance ? one.instance : one.entity) === index)?.role,
  );
  const hasCoreRole = roles.includes("subject") || roles.includes("direct_object");
  return hasCoreRole && roles[0] !== roles[1] && !roles.includes(undefined);
}

/** In "AP reported Russia's conflict", no words between the two relate AP to Russia (§4.2.4). */
function isModifier({ tree }: ParsedSentence, argument: Candidate): boolean {
  const word = headOf(tree, argument);
  return !argument.isInstance && PREMODIFIERS.has(tree.deprel[word]) && tree.head[word] >= argument.end;
}

/** Labels give one word. The thesis's predicates are phrases: "held talks with", "bought a stake in". */
function predicateAround(sentence: ParsedSentence, trigger: number, gap: TokenRange, second: Candidate): TokenRange {
  const { tree, upos, names } = sentence;
  const isFree = (first: number, last: number) =>
    first < last &&
    covers(gap, first) &&
    covers(gap, last) &&
    !names.some((name) => overlap(name, { first, end: last }));
  let first = Math.max(gap.first, nounWithModifiers({ sentence, mentions: [] }, trigger)[0]);
  let end = trigger + 1;
  if (isVerb(sentence, trigger)) {
    const word = headOf(tree, second);
    const carrier = tree.head[word];
    if (tree.deprel[word] === "nmod" && tree.head[carrier] === trigger && isFree(trigger, carrier)) end = carrier + 1;
  } else {
    const verb = tree.head[trigger];
    if (COMPLEMENTS.has(tree.deprel[trigger]) && isFree(verb, trigger) && isVerb(sentence, verb)) first = verb;
  }
  if (end < gap.end && tree.deprel[end] === "compound:prt") end++;
  const isOwnPreposition = (token: number) => upos[token] === "ADP" && tree.head[token] >= gap.end;
  while (end < gap.end && isOwnPreposition(end)) end++;
  return { first, end };
}
