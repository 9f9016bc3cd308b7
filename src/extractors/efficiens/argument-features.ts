// Appendix B's features of a candidate argument. Those with capitals are the thesis's; the others are ours.
import type { Tree } from "../../core/sentence.js";
import { subjectOf } from "../../language/grammar.js";
import { nounClass } from "../../language/noun-classes.js";
import { covers, headOf } from "../../language/tree.js";
import { type Candidate, type Predicate, TYPES } from "./candidates.js";
import { feature, keyOf, mix, named } from "./keys.js";
import { isPassiveVerb, pastAdverbs, phraseEnd, phraseStart, prepositionBefore } from "./shallow-syntax.js";
import { after, before, pathBetween, sequence, type View } from "./view.js";

const F = named(
  ...(["PredicateType", "Apposition", "PrecededByPreposition", "PosBetween", "LexiconPosBetween"] as const),
  ...(["DepPathEdges", "SrlRole"] as const),
  ...(["kind", "around", "holder", "phrasesBetween", "nearTrigger", "nearArgument", "crossed", "lemma"] as const),
  ...(["shortPath", "pathLength", "pathAndKind", "pathAndHolder", "pathInRole"] as const),
);

/** What a candidate is, whichever predicate asks. */
export interface Described extends Candidate {
  readonly kind: number;
  readonly isHead: number;
  readonly preposition: number;
  readonly left: number;
  readonly right: number;
  /** The head of the phrase that it only modifies. */
  readonly holder: number;
}

export function describe(view: View, candidate: Candidate): Described {
  const { sentence, lexical } = view;
  const { first, end, head, mention } = candidate;
  const name = mention && sentence.names.find((one) => one.first === first);
  const preposition = prepositionBefore(sentence, first);
  const last = phraseEnd(sentence, end - 1);
  return {
    first,
    end,
    head,
    mention,
    kind: keyOf(sentence.upos[first] === "PRON" ? sentence.xpos[first] : (name?.type ?? "noun")),
    isHead: Number(view.isHead(end - 1) && sentence.xpos[end] !== "POS" && sentence.xpos[first] !== "PRP$"),
    preposition: preposition === undefined ? 0 : view.lemmas[preposition],
    left: before(lexical, phraseStart(sentence, first), 1),
    right: after(lexical, end - 1, 1),
    holder: last < end ? 0 : view.lemmas[last],
  };
}

export function argumentFeatures(view: View, { type, verb, noun }: Predicate, argument: Described): number[] {
  const { kind, isHead, preposition } = argument;
  const side = Number(argument.head > ((verb ?? noun) as number)) + Number(noun !== undefined && argument.head > noun);
  const shape = TYPES.indexOf(type) * 8 + side * 2 + isHead;
  const voice = verb !== undefined && isPassiveVerb(view, verb) ? 1 : 0;
  const keys = [
    feature(F.PredicateType, shape, voice),
    feature(F.PrecededByPreposition, shape, preposition, voice),
    feature(F.kind, shape, kind, argument.right),
    feature(F.around, shape, argument.left, argument.right),
    feature(F.holder, Math.min(side, 1), argument.holder),
  ];
  // Tags say little across the other trigger, so a module without a tree reads from the nearer one alone.
  const nearer = verb === undefined || (noun !== undefined && side > 0) ? (noun as number) : verb;
  addSequences(keys, view, nearer, argument, shape, voice);
  if (verb === undefined) {
    const first = phraseStart(view.sentence, nearer);
    const isApposed = first === argument.end + 1 && view.sentence.xpos[argument.end] === ",";
    const sort = keyOf(nounClass(view.sentence.lemma[nearer].toLowerCase()) ?? "");
    keys.push(feature(F.Apposition, shape, Number(isApposed), kind), feature(F.kind, mix(shape, sort), kind, 1));
  }
  if (verb !== undefined) addDeeper(keys, view, verb, argument, mix(TYPES.indexOf(type), voice));
  if (noun !== undefined) addDeeper(keys, view, noun, argument, mix(TYPES.indexOf(type), 2));
  return keys;
}

function addDeeper(keys: number[], view: View, trigger: number, argument: Described, shape: number): void {
  for (const [level, tree] of view.trees.entries()) {
    addPaths(
      keys,
      view,
      tree,
      trigger,
      tree === view.tree ? argument.head : headOf(tree, argument),
      argument,
      mix(shape, level),
    );
  }
  if (view.tree && view.frames) addRole(keys, view, view.tree, trigger, argument, shape);
}

function addSequences(keys: number[], view: View, trigger: number, argument: Described, shape: number, voice: number) {
  const { sentence, phrases } = view;
  const isAfter = argument.head > trigger;
  const edge = isAfter ? Math.max(argument.first, trigger) : Math.min(argument.end - 1, trigger);
  const form = mix(mix(shape, voice), view.tags[trigger]);
  const between = sequence(phrases, trigger, edge);
  const crossed = crossedBetween(view, Math.min(trigger, edge), Math.max(trigger, edge));
  const opening = view.lexical[pastAdverbs(sentence, trigger)] ?? 0;
  keys.push(
    feature(F.PosBetween, shape, sequence(view.tags, trigger, edge)),
    feature(F.LexiconPosBetween, mix(shape, voice), sequence(view.lexical, trigger, edge)),
    feature(F.phrasesBetween, form, between),
    feature(F.phrasesBetween, shape, between, argument.kind),
    feature(F.phrasesBetween, shape, between, isAfter ? argument.right : argument.left),
    feature(F.nearTrigger, form, sequence(phrases, trigger, edge, 2), Number(argument.preposition === 0)),
    feature(F.nearArgument, shape, sequence(phrases, edge, trigger, 2), argument.left),
    feature(F.crossed, shape, crossed, Number(argument.preposition === 0)),
    feature(F.crossed, mix(shape, opening), crossed & 0b1111, argument.left),
    feature(F.lemma, view.lemmas[trigger], Number(isAfter), isAfter ? argument.preposition : voice),
  );
}

/** How many verbs, commas, prepositions and mentions lie between, up to three of each, in two bits each. */
function crossedBetween({ sentence: { xpos, upos }, isMention }: View, from: number, to: number): number {
  let [verbs, commas, prepositions, mentions] = [0, 0, 0, 0];
  for (let token = from + 1; token < to; token++) {
    if (isMention[token]) mentions += Number(!isMention[token - 1]);
    else if (upos[token] === "VERB") verbs++;
    else if (upos[token] === "ADP") prepositions++;
    else if (xpos[token] === ",") commas++;
  }
  return Math.min(verbs, 3) + 4 * Math.min(commas, 3) + 16 * Math.min(prepositions, 3) + 64 * Math.min(mentions, 3);
}

function addPaths(
  keys: number[],
  view: View,
  tree: Tree,
  trigger: number,
  head: number,
  argument: Described,
  shape: number,
): void {
  const { edges, short, length } = pathBetween(tree, trigger, head);
  const subject = subjectOf(tree, trigger);
  const parent = tree.head[head];
  keys.push(
    feature(F.DepPathEdges, shape, edges),
    feature(F.shortPath, shape, short, subject === undefined ? 0 : view.sentence.xpos[subject][0] === "W" ? 1 : 2),
    feature(F.shortPath, mix(shape, 3), short, argument.preposition),
    feature(F.pathLength, shape, length, keyOf(tree.deprel[head])),
    feature(F.pathAndKind, shape, short, argument.kind),
  );
  if (length === 2) keys.push(feature(F.pathAndHolder, short, view.lemmas[parent] ?? 0));
}

function addRole(keys: number[], view: View, tree: Tree, trigger: number, argument: Described, shape: number): void {
  const { head } = argument;
  const frame = view.frameAt(trigger);
  const span = frame?.arguments.find((one) => covers(one, head));
  const role = keyOf(span?.role ?? (frame ? "none" : "no frame"));
  const inside = span ? pathBetween(tree, headOf(tree, span), head).short : 0;
  keys.push(
    feature(F.SrlRole, shape, role, Number(inside === 0)),
    feature(F.pathInRole, mix(shape, role), inside, Number(argument.preposition === 0)),
  );
}
