import type { Extraction } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import type { Sentence } from "../../core/sentence.js";
import { countTokens, OTHER_MENTION, type Surroundings, visitContexts } from "../../language/outlines/contexts.js";
import { outline, outlinedTokens, WIDEST_WINDOW } from "../../language/outlines/outline.js";
import { isNonRelational, matchPattern } from "../../language/outlines/patterns.js";
import { type Context, type Extractor, namesOnly } from "../extractor.js";
import { statementOf } from "./statements.js";

/** Two names by their places among the sentence's names. */
interface Pair extends Surroundings {
  readonly first: number;
  readonly second: number;
}

/** SONEX's patterns without its clustering (§3.9.2 and §6.1 of Mesquita's thesis). Its arguments are names. */
export function sonexP(): Extractor {
  return {
    depth: "tagger",
    minConfidence: 0,
    takes: "names",
    extract: async (contexts) =>
      contexts.map(namesOnly).map((context) =>
        pairsOf(context).flatMap((pair) => {
          const found = read(context, pair);
          return typeof found === "string" ? [] : [found];
        }),
      ),
    whyNot: async (all, first, second) => {
      if (first.antecedent || second.antecedent) return "SONEX-p takes no pronouns";
      const context = namesOnly(all);
      const { mentions } = context;
      const pair = pairsOf(context).find((one) => mentions[one.first] === first && mentions[one.second] === second);
      if (!pair) return `they are in one list, or more than ${WIDEST_WINDOW} words apart`;
      const found = read(context, pair);
      return typeof found === "string" ? found : `they are linked by "${found.lemma}"`;
    },
  };
}

function pairsOf({ sentence, mentions }: Context<Sentence>): Pair[] {
  const pairs: Pair[] = [];
  const numbered = mentions.map(({ first, end }, entity) => ({ first, end, entity }));
  visitContexts(outline(sentence, numbered), { window: WIDEST_WINDOW, expandLists: true }, (first, second, around) => {
    if (mentions[first].entity !== mentions[second].entity) pairs.push({ first, second, ...around });
  });
  return pairs;
}

/** The pair's extraction, or why it has none. */
function read(context: Context<Sentence>, pair: Pair): Extraction | string {
  if (pair.between.includes(OTHER_MENTION)) return "a third name stands between them";
  const pattern = matchPattern(pair.between);
  if (!pattern) return "no pattern matches the words between them";
  if (isNonRelational(pair)) return `"${pattern.name}" matches, but a filter discards it`;
  const ends: [Mention, Mention] = [context.mentions[pair.first], context.mentions[pair.second]];
  const statement = statementOf(context, pattern, tokensBetween(context, pair), ends);
  if (!statement) return `"${pattern.name}" matches, but the words around show that its edge would be false`;
  return { ...statement, confidence: null, rule: pattern.name };
}

/** Where a list was expanded, the matched words are some of those in one of the gaps between the two names. */
function tokensBetween({ sentence, mentions }: Context<Sentence>, { first, second, between }: Pair): number[] {
  for (let at = first; at < second; at++) {
    const gap = outlinedTokens(sentence, mentions[at].end, mentions[at + 1].first);
    const symbols = gap.map(([, symbol]) => symbol).join("");
    const place = symbols.indexOf(between);
    if (place < 0) continue;
    const skipped = countTokens(symbols.slice(0, place));
    return gap.slice(skipped, skipped + countTokens(between)).map(([token]) => token);
  }
  return [];
}
