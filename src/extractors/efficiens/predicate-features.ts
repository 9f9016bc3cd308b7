// Appendix B's features of a candidate predicate. Those with capitals are the thesis's; the others are ours.
import type { Tree } from "../../core/sentence.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import { nounClass } from "../../language/noun-classes.js";
import { covers } from "../../language/tree.js";
import type { Triggers } from "./candidates.js";
import { feature, keyOf, mix, named } from "./keys.js";
import { isPassiveVerb, phraseStart } from "./shallow-syntax.js";
import { after, before, pathBetween, sequence, type View } from "./view.js";

const F = named(
  ...([
    "TriggerCount",
    "IsNominalizedVerb",
    "Apposition",
    "PosBefore",
    "PosAfter",
    "PosSurround",
    "PosBetween",
  ] as const),
  ...(["ParentPos", "DepType", "DepApposition", "DepPathEdges", "IsPredicate", "SrlRole", "ParentSrlRole"] as const),
  ...(["lemma", "nounClass", "wordsAfter", "aroundPhrase", "phrasesBetween", "dependent"] as const),
);

export function predicateFeatures(view: View, { verb, noun }: Triggers): number[] {
  const shape = (verb === undefined ? 0 : 1) + (noun === undefined ? 0 : view.isHead(noun) ? 2 : 4);
  const keys = [feature(F.TriggerCount, shape)];
  if (verb !== undefined) addTrigger(keys, view, verb, shape);
  if (noun !== undefined) {
    addTrigger(keys, view, noun, shape + 8);
    addNoun(keys, view, noun, shape);
  }
  if (verb !== undefined && noun !== undefined) addPair(keys, view, verb, noun, shape);
  return keys;
}

function addTrigger(keys: number[], view: View, token: number, shape: number): void {
  const { tags, trees, sentence } = view;
  const own = mix(shape, tags[token]);
  for (let length = 1; length <= 3; length++) {
    const left = before(tags, token, length);
    const right = after(tags, token, length);
    keys.push(
      feature(F.PosBefore, own, left),
      feature(F.PosAfter, own, right),
      feature(F.PosSurround, own, left, right),
    );
  }
  keys.push(feature(F.lemma, shape, view.lemmas[token]), feature(F.wordsAfter, own, after(view.lexical, token, 2)));
  for (const [level, tree] of trees.entries()) addPlaceInTree(keys, view, tree, token, shape + 16 * level);
  if (view.frames) keys.push(feature(F.IsPredicate, own, Number(view.frameAt(token) !== undefined)));
  if (sentence.xpos[token].startsWith("NNP")) keys.push(feature(F.nounClass, shape, 1));
}

function addPlaceInTree(keys: number[], view: View, { head, deprel }: Tree, token: number, shape: number): void {
  const parent = head[token];
  const label = keyOf(deprel[token]);
  keys.push(feature(F.ParentPos, shape, view.lexical[parent] ?? 0, label), feature(F.DepType, shape, label));
  let isApposed = deprel[token] === "appos" || deprel[token] === "nmod:desc";
  for (let child = head.indexOf(token); child !== -1; child = head.indexOf(token, child + 1)) {
    isApposed ||= deprel[child] === "appos";
    keys.push(feature(F.dependent, shape, keyOf(deprel[child]), Number(view.isMention[child])));
  }
  keys.push(feature(F.DepApposition, shape, Number(isApposed)));
}

function addNoun(keys: number[], view: View, noun: number, shape: number): void {
  const { sentence, lexical } = view;
  const lemma = sentence.lemma[noun].toLowerCase();
  const first = phraseStart(sentence, noun);
  const isApposed = sentence.xpos[first - 1] === "," && sentence.xpos[first - 2]?.startsWith("NN");
  const kind = keyOf(nounClass(lemma) ?? "");
  keys.push(
    feature(F.IsNominalizedVerb, shape, Number(verbOfEventNoun(lemma) !== undefined)),
    feature(F.Apposition, shape, Number(isApposed), kind),
    feature(F.nounClass, shape, kind, after(lexical, noun, 1)),
    feature(F.aroundPhrase, shape, before(lexical, first, 2), lexical[first]),
    feature(F.aroundPhrase, shape + 8, before(lexical, noun, 2)),
  );
}

function addPair(keys: number[], view: View, verb: number, noun: number, shape: number): void {
  const { tree } = view;
  const between = sequence(view.phrases, verb, noun);
  keys.push(
    feature(F.PosBetween, shape, sequence(view.tags, verb, noun)),
    feature(F.phrasesBetween, shape, between, Number(isPassiveVerb(view, verb))),
    feature(F.phrasesBetween, shape, between, after(view.lexical, noun, 1)),
  );
  for (const [level, one] of view.trees.entries())
    keys.push(feature(F.DepPathEdges, pathBetween(one, verb, noun).edges, level));
  if (!tree || !view.frames) return;
  const roleOf = (token: number): number =>
    keyOf(view.frameAt(verb)?.arguments.find((span) => covers(span, token))?.role ?? "none");
  keys.push(
    feature(F.SrlRole, roleOf(noun), keyOf(tree.deprel[noun])),
    feature(F.ParentSrlRole, roleOf(tree.head[noun])),
  );
}
