import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import type { TokenRange } from "../../core/sentence.js";
import {
  firstConjunct,
  isPassive,
  mentionAt,
  prepositionOf,
  prepositionRole,
  subjectOf,
  verbLemma,
  withConjuncts,
} from "../../language/grammar.js";
import { dependent, dependents, isVerb, subtree } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { judged, nestedFeatures } from "./confidence.js";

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
    const governor = governorOf(context, inner);
    const doers = governor ? doersOf(context, governor.verb) : [];
    if (!governor || doers.length === 0) continue;
    const { verb, clause, role, marker } = governor;
    const isOwnAct =
      !isVerb(context.sentence, clause) &&
      inner.arguments.some((one) => one.role === "subject" && one.mention?.entity === doers[0].entity);
    if (isOwnAct && context.sentence.tree.deprel[clause] !== "ccomp") continue;
    const about: ExtractedArgument = {
      ...extentOf(context, clause, verb),
      role,
      marker,
      extraction: inner,
      rule: "nested",
    };
    const subjects = doers.map(
      (mention): ExtractedArgument => ({
        first: mention.first,
        end: mention.end,
        role: "subject",
        mention,
        rule: "nested",
      }),
    );
    all.push({
      lemma: verbLemma(context.sentence, verb),
      triggers: [verb],
      anchor: verb,
      arguments: [...subjects, about].sort((a, b) => a.first - b.first),
      passive: isPassive(context.sentence, verb),
      ...judged(nestedFeatures(context, inner, clause)),
      rule: "nested",
    });
  }
  return all;
}

function governorOf({ sentence }: Context, inner: Extraction): Governor | undefined {
  const { tree, lemma } = sentence;
  const isEvent = inner.rule === "event noun";
  if (
    !isEvent &&
    !isVerb(sentence, inner.anchor) &&
    dependent(tree, firstConjunct(tree, inner.anchor), "cop") === undefined
  )
    return undefined;
  let clause = inner.anchor;
  // "said it had agreed to buy" and "announced plans to buy" are about the buying.
  const isPlanned = (token: number): boolean =>
    tree.deprel[token] === "acl" && dependents(tree, token, "mark").length > 0;
  while (tree.deprel[clause] === "xcomp" || tree.deprel[clause] === "conj" || isPlanned(clause))
    clause = tree.head[clause];

  const [verb, label] = [tree.head[clause], tree.deprel[clause]];
  const aside = dependents(tree, clause, "parataxis").find(
    (token) => lemma[token] === "say" || lemma[token] === "report",
  );
  if (aside !== undefined) return { verb: aside, clause, role: "direct_object", marker: [] };
  if (verb === -1 || !isVerb(sentence, verb)) return undefined;
  const isNoun = !isVerb(sentence, clause) && (isEvent || clause !== inner.anchor);
  if (label === "ccomp" || (isNoun && (label === "obj" || label === "nsubj:pass")))
    return { verb, clause, role: "direct_object", marker: [] };
  const marker =
    label === "advcl" && sentence.xpos[clause] === "VBG"
      ? dependents(tree, clause, "mark")
      : isNoun && label === "obl"
        ? prepositionOf(sentence, clause)
        : [];
  const isTopic = marker.length === 1 && ["of", "for", "over", "about", "against"].includes(sentence.normal[marker[0]]);
  return isTopic ? { verb, clause, role: prepositionRole(sentence, marker), marker } : undefined;
}

function doersOf(context: Context, verb: number): Mention[] {
  const { sentence } = context;
  const { tree } = sentence;
  const doer = isPassive(sentence, verb)
    ? dependent(tree, verb, "obl:agent")
    : (subjectOf(tree, verb) ?? subjectOf(tree, firstConjunct(tree, verb)));
  if (doer === undefined) return [];
  return withConjuncts(tree, doer).flatMap((token) => {
    const named = [token, ...dependents(tree, token, "appos")].map((word) => mentionAt(context, word));
    return named.find((mention) => mention) ?? [];
  });
}

/** The clause's words, without its "that", its outer punctuation, or the speaker where that is set inside it. */
function extentOf({ sentence }: Context, clause: number, verb: number): TokenRange {
  const { tree, upos } = sentence;
  let { first, end } = subtree(tree, clause);
  if (tree.head[verb] === clause) {
    const aside = subtree(tree, verb);
    if (aside.first > clause) end = aside.first;
    else first = aside.end;
  }
  const opensClause = (token: number): boolean =>
    tree.head[token] === clause && ["mark", "case"].includes(tree.deprel[token]);
  while (first < clause && (upos[first] === "PUNCT" || opensClause(first))) first++;
  while (end - 1 > clause && upos[end - 1] === "PUNCT") end--;
  return { first, end };
}
