// `--arguments anchored`: what the default method finds between entities, and what the phrase method finds about one.
import type { ExtractedArgument, Extraction } from "../core/extraction.js";
import { wordSet } from "../core/word-set.js";
import { isPostNoun } from "../language/posts/titles.js";
import { covers, isCommonNoun } from "../language/tree.js";
import { type Context, type Extractor, withTrees } from "./extractor.js";

const SPEECH = wordSet("say add tell state note");

export function anchoredMethod(entities: Extractor, phrases: Extractor): Extractor {
  return withTrees({
    ...entities,
    depth: "parser",
    takes: "anchors",
    async extract(contexts) {
      const [linked, open] = [await entities.extract(contexts), await phrases.extract(contexts)];
      return linked.map((pairs, i) => {
        const shown = pairs.filter(({ confidence }) => (confidence ?? 1) >= entities.minConfidence);
        return [...pairs, ...oneEntityFacts(contexts[i], open[i], shown)];
      });
    },
  });
}

function oneEntityFacts(context: Context, open: readonly Extraction[], pairs: readonly Extraction[]): Extraction[] {
  const taken = new Set(pairs.flatMap(({ anchor, triggers }) => [anchor, ...triggers]));
  const facts = open
    .filter((extraction) => !taken.has(extraction.anchor) && !isOtherName(context, extraction))
    .flatMap((extraction) => aboutEach(withOwner(context, extraction) ?? extraction));
  // "Acme said it paid a fine" is one fact, which has Acme as its source.
  const anchors = [...taken, ...facts.map(({ anchor }) => anchor)];
  const repeatsAnother = ({ lemma, arguments: found }: Extraction) =>
    SPEECH.has(lemma) &&
    (found.length < 2 || found.some((one) => !one.mention && anchors.some((anchor) => covers(one, anchor))));
  return facts.filter((fact) => !repeatsAnother(fact));
}

/** "Acme Corp (ACM)" says nothing of Acme. */
function isOtherName({ sentence }: Context, { rule, anchor }: Extraction): boolean {
  return rule === "apposition" && !isCommonNoun(sentence, anchor) && !isPostNoun(sentence, anchor);
}

/** "Acme's profits fell" is about Acme, which becomes an argument beside what it owns. */
function withOwner({ sentence: { xpos, normal }, mentions }: Context, extraction: Extraction): Extraction | undefined {
  const { arguments: found, passive } = extraction;
  const owned = found.find(({ role }) => role === (passive ? "direct_object" : "subject"));
  const start = owned && owned.first + (normal[owned.first] === "the" ? 1 : 0);
  const owner = mentions.find(({ first }) => first === owned?.first || first === start);
  if (!owned || !owner || found.some(({ mention }) => mention)) return undefined;
  const first = xpos[owner.end] === "POS" ? owner.end + 1 : owner.end;
  if ((first === owner.end && xpos[owner.first] !== "PRP$") || first >= owned.end) return undefined;
  const divided = found.flatMap((argument): ExtractedArgument[] =>
    argument === owned
      ? [
          { role: "of_object", first: owner.first, end: owner.end, mention: owner },
          { role: owned.role, first, end: owned.end },
        ]
      : [argument],
  );
  return { ...extraction, arguments: divided };
}

/**
 * A fact for each entity in its first role: "Lee and Roe resigned" is said of both. Whether two names are related is
 * the link model's to say, so every other name stays a phrase.
 */
function aboutEach(extraction: Extraction): Extraction[] {
  const { arguments: found } = extraction;
  const named = found.filter(({ mention }) => mention);
  const role = ["subject", "direct_object", named[0]?.role].find((wanted) => named.some((one) => one.role === wanted));
  const isOnlyNames = named.length === found.length && named.some((one) => one.role !== role);
  const entities = new Set(named.filter((one) => one.role === role).map(({ mention }) => mention?.entity));
  return Array.from(isOnlyNames ? [] : entities, (entity) => ({
    ...extraction,
    arguments: found.map(({ mention, extraction: _, ...phrase }) =>
      mention?.entity === entity ? { ...phrase, mention } : phrase,
    ),
  }));
}
