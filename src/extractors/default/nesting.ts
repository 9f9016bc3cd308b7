import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import type { ParsedSentence, TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import {
  firstConjunct,
  isPassive,
  mentionAt,
  prepositionOf,
  prepositionRole,
  verbLemma,
  withConjuncts,
} from "../../language/grammar.js";
import { dependent, dependents, isVerb, subtree } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { isAmong } from "./attachment.js";
import { judged, nestedFeatures } from "./confidence.js";
import { surfaceSubjects } from "./doers.js";
import { AGENTS, ORGANS } from "./words.js";

const OF_TOPIC = wordSet("of for over about against to with after following");
/** Fewer than the verbs of speech: with all of those, more of the nested instances are wrong. */
const ASIDES = wordSet("say report add claim announce confirm state write tell");
/** A name speaks through these: "an Acme statement said". */
const TEXTS = wordSet("statement report study survey");

/** The verb that a clause or an event noun is the object of. */
interface Governor {
  readonly verb: number;
  readonly clause: number;
  readonly role: Role;
  readonly marker: readonly number[];
}

/** Adds the extractions that are about other extractions (thesis ch. 4): who reported, condemned or approved what. */
export function withNested(context: Context, flat: readonly Extraction[]): Extraction[] {
  const all = [...flat];
  for (const inner of all) {
    const outer = outerOf(context, inner, flat);
    if (outer) all.push(outer);
  }
  return all;
}

function outerOf(context: Context, inner: Extraction, flat: readonly Extraction[]): Extraction | undefined {
  const { sentence } = context;
  const governor = governorOf(sentence, inner);
  if (!governor) return undefined;
  const { verb, clause, role, marker } = governor;
  const doers = doersOf(context, verb);
  if (doers.length === 0) return undefined;
  // "Acme completed its purchase of Brio" is one fact.
  const isOwnAct = inner.arguments.some((one) => one.role === "subject" && one.mention?.entity === doers[0].entity);
  if (
    isOwnAct &&
    !isVerb(sentence, clause) &&
    sentence.tree.deprel[clause] !== "ccomp" &&
    !ASIDES.has(sentence.lemma[verb])
  )
    return undefined;
  // Without its object, "fined X for" would read as "fined for".
  const object = dependent(sentence.tree, verb, "obj");
  const triggers =
    marker.length > 0 && object !== undefined && !mentionAt(context, object) && sentence.xpos[object].startsWith("NN")
      ? [verb, object]
      : [verb];

  const about: ExtractedArgument = { ...extentOf(sentence, clause, verb), role, marker, extraction: inner };
  const subjects = doers.map(
    (mention): ExtractedArgument => ({ first: mention.first, end: mention.end, role: "subject", mention }),
  );
  return {
    lemma: [verbLemma(sentence, verb), ...triggers.slice(1).map((token) => sentence.lemma[token])].join(" "),
    triggers,
    anchor: verb,
    arguments: [...subjects, about].sort((a, b) => a.first - b.first),
    passive: isPassive(sentence, verb),
    ...judged(
      nestedFeatures(
        sentence,
        inner,
        clause,
        flat.some(({ anchor }) => anchor === verb),
      ),
    ),
    rule: "nested",
  };
}

function governorOf(sentence: ParsedSentence, inner: Extraction): Governor | undefined {
  const { tree, lemma, xpos } = sentence;
  const isEvent = inner.rule === "event noun" || inner.rule === "possessive+noun";
  const isClause =
    isVerb(sentence, inner.anchor) || dependent(tree, firstConjunct(tree, inner.anchor), "cop") !== undefined;
  if (!isEvent && !isClause) return undefined;
  let clause = inner.anchor;
  // "said it had agreed to buy" and "announced plans to buy" are about the buying.
  const isContent = (token: number): boolean =>
    tree.deprel[token] === "acl" && dependent(tree, token, "mark") !== undefined;
  const isOwnXcomp = (token: number): boolean =>
    tree.deprel[token] === "xcomp" && dependents(tree, tree.head[token], "obj", "iobj").length === 0;
  const isSideClause = (token: number): boolean =>
    tree.deprel[token] === "advcl" && tree.deprel[firstConjunct(tree, tree.head[token])] === "ccomp";
  const isPart = (token: number): boolean =>
    tree.deprel[token] === "conj" || isOwnXcomp(token) || isContent(token) || isSideClause(token);
  while (isPart(clause)) clause = tree.head[clause];

  const direct = (verb: number): Governor => ({ verb, clause, role: "direct_object", marker: [] });
  const aside = dependents(tree, clause, "parataxis").find(
    (token) => ASIDES.has(lemma[token]) && dependent(tree, token, "ccomp") === undefined,
  );
  if (aside !== undefined && isClause) return direct(aside);
  const [verb, label] = [tree.head[clause], tree.deprel[clause]];
  if (verb === -1 || !isVerb(sentence, verb)) return undefined;
  const isNoun = !isVerb(sentence, clause) && (isEvent || clause !== inner.anchor);
  if (label === "ccomp" || label === "xcomp" || (isNoun && (label === "obj" || label === "nsubj:pass")))
    return direct(verb);

  const isGerund = label === "advcl" && xpos[clause] === "VBG";
  const marker = isGerund
    ? dependents(tree, clause, "mark")
    : isNoun && label === "obl"
      ? prepositionOf(sentence, clause)
      : [];
  return isAmong(sentence, marker, OF_TOPIC)
    ? { verb, clause, role: prepositionRole(sentence, marker), marker }
    : undefined;
}

function doersOf(context: Context, verb: number): Mention[] {
  const { sentence } = context;
  const { tree, lemma } = sentence;
  const doer = isPassive(sentence, verb) ? dependent(tree, verb, "obl:agent") : surfaceSubjects(sentence, verb).at(-1);
  if (doer === undefined) return [];
  return withConjuncts(tree, doer).flatMap((token) => {
    const speaksForName = [AGENTS, ORGANS, TEXTS].some((nouns) => nouns.has(lemma[token]));
    const names = [
      token,
      ...dependents(tree, token, "appos"),
      ...(speaksForName ? dependents(tree, token, "compound", "amod", "nmod:poss") : []),
    ];
    return names.map((word) => mentionAt(context, word)).find((mention) => mention) ?? [];
  });
}

/** The clause's words, without its "that", its outer punctuation, or the speaker where that is set inside it. */
function extentOf({ tree, upos }: ParsedSentence, clause: number, verb: number): TokenRange {
  let { first, end } = subtree(tree, clause);
  if (tree.head[verb] === clause) {
    const aside = subtree(tree, verb);
    if (aside.first > clause) end = aside.first;
    else first = Math.min(aside.end, clause);
  }
  const opensClause = (token: number): boolean =>
    tree.head[token] === clause && ["mark", "case"].includes(tree.deprel[token]);
  while (first < clause && (upos[first] === "PUNCT" || opensClause(first))) first++;
  while (end - 1 > clause && upos[end - 1] === "PUNCT") end--;
  return { first, end };
}
