import type { Extraction } from "../../core/extraction.js";
import { hasTwoEntities } from "../../core/mention.js";
import type { RoleRule } from "../../core/role-rule.js";
import type { Language } from "../../language/language.js";
import { applyRules } from "../exemplar/exemplar.js";
import { EXEMPLAR_RULES } from "../exemplar/rules.js";
import { type Context, type Extractor, withTrees } from "../extractor.js";
import type { Judgement } from "../judge.js";
import { withAppointments } from "./appointments.js";
import { assemble } from "./assemble.js";
import { withBareTitles } from "./bare-titles.js";
import { draftFeatures, judged } from "./confidence.js";
import { findLinks, LEAST_CHANCE, pairUnder, possibleTriggers, rolesUnder } from "./links.js";
import { withNested } from "./nesting.js";

const MIN_CONFIDENCE = 0.35;

/** The link model says which entities are related and by which word; the tree says how that reads. */
export function defaultMethod(language: Language, ownRules: readonly RoleRule[] = []): Extractor {
  async function score(contexts: readonly Context[]): Promise<{ words: readonly number[]; chances: Float32Array }[]> {
    const queries = contexts.map((context) => {
      const { sentence, mentions } = context;
      return { sentence, candidates: mentions, words: hasTwoEntities(mentions) ? possibleTriggers(context) : [] };
    });
    return (await language.link(queries)).map((chances, i) => ({ words: queries[i].words, chances }));
  }

  function extractionsOf(context: Context, words: readonly number[], chances: Float32Array): Extraction[] {
    const learned = findLinks(context, words, chances)
      .flatMap((link) => assemble(context, link) ?? [])
      .map((draft) => withPronounDoubt({ ...draft.extraction, ...judged(draftFeatures(context, draft)) }));
    const found = withBareTitles(context, withAppointments(context, learned));
    const flat = ownRules.length > 0 ? withOwnRules(context, found, ownRules) : found;
    return withNested(context, flat);
  }

  return withTrees({
    depth: "parser",
    minConfidence: MIN_CONFIDENCE,
    takes: "mentions",
    extract: async (contexts) =>
      (await score(contexts)).map(({ words, chances }, i) => extractionsOf(contexts[i], words, chances)),

    async whyNot(context, first, second) {
      const { mentions, sentence } = context;
      const [{ words, chances }] = await score([context]);
      const byWord = words.map(
        (_, word) =>
          pairUnder(rolesUnder(chances, word, mentions.length), mentions.indexOf(first), mentions.indexOf(second))
            .chance,
      );
      const best = Math.max(0, ...byWord);
      if (best < LEAST_CHANCE) return `no word links them (the link model's best chance is ${best.toFixed(2)})`;
      const word = sentence.words[words[byWord.indexOf(best)]];
      return `"${word}" may link them (chance ${best.toFixed(2)}), but they are not both its arguments in the likeliest reading`;
    },
  });
}

/** The model judges the sentence alone, so it cannot know that "it" may have been misread. */
function withPronounDoubt(extraction: Extraction & Judgement): Extraction {
  const { confidence, arguments: found } = extraction;
  const certainty = Math.min(...found.map(({ mention }) => mention?.certainty ?? 1));
  return certainty < 1 ? { ...extraction, confidence: confidence * certainty } : extraction;
}

/** What a user's rule finds takes the place of what the model found at the same word. */
function withOwnRules(context: Context, learned: Extraction[], ownRules: readonly RoleRule[]): Extraction[] {
  const own = applyRules(context, [...ownRules, ...EXEMPLAR_RULES]).flatMap((extraction) => {
    const rule = ownRules.find(({ name }) => extraction.arguments.some((argument) => argument.rule === name));
    return rule ? [{ ...extraction, rule: rule.name }] : [];
  });
  const taken = new Set(own.flatMap(({ triggers }) => triggers));
  return [...learned.filter(({ triggers }) => !triggers.some((token) => taken.has(token))), ...own];
}
