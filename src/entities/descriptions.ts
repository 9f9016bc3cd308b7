// What a document says that its entities are: appositions, titles and copulas. It goes by tags, since most
// sentences with one name are never parsed.
import type { EntityDescription } from "../core/analysis.js";
import type { DocumentEntity, Mention } from "../core/mention.js";
import type { Sentence, TokenRange } from "../core/sentence.js";
import type { EntityType } from "../core/tags.js";
import { wordSet } from "../core/word-set.js";
import { nounClass } from "../language/noun-classes.js";
import { isPostNoun, titleAround } from "../language/posts/titles.js";
import { covers, hasTense, isCommonNoun } from "../language/tree.js";
import { isTitle } from "./titles.js";

/** Nouns for an organisation or a place, though that is not their main sense. */
const BODIES = wordSet(`giant business arm division venture chain network body site website newspaper magazine concern
  conglomerate affiliate fund trust utility partnership carrier label service provider operator lender side watchdog
  regulator broadcaster channel studio brand parent thrift house start-up startup think-tank tank`);
const PLACES = wordSet("nation state republic island port resort suburb economy member home hub stronghold");
const WORKS =
  wordSet(`film movie album song single novel book series show game drama comedy musical play program programme
  software system device virus disease drug storm hurricane treaty law festival award prize tournament index spacecraft`);
const IN_PHRASE = /^(?:NN|JJ|POS|HYPH|CD|RBS|AFX|\$)/;
const ENDS_PHRASE = /^(?:[,.:;()[\]–—]|--|\.\.\.)$/;
const OPENS_CLAUSE = /^(?:but|because|although|though|while|when|if|as|after|before|since|so)$/;
const LEANS_ON_CONTEXT = /^(?:its|his|her|their|our|my|your|company|firm|latter|other|another)$/;
const MOST_WORDS = 24;

interface Phrase extends TokenRange {
  readonly head: number;
}

/** `isAsserted` says whether the writer states the predicate at a token as a plain fact. */
export function findDescriptions(
  sentences: readonly Sentence[],
  entities: readonly DocumentEntity[],
  mentions: readonly (readonly Mention[])[],
  isAsserted: (sentence: number, predicate: number) => boolean,
): EntityDescription[] {
  const found: EntityDescription[] = [];
  sentences.forEach((sentence, at) => {
    const spanOf = ({ first, end }: TokenRange) => ({ start: sentence.start[first], end: sentence.end[end - 1] });
    for (const mention of mentions[at]) {
      const add = (phrase: Phrase | undefined, weight: number, isCopula = false) => {
        if (!phrase || !fits(sentence, phrase.head, entities[mention.entity].type, mention)) return;
        if (isCopula && !isAsserted(at, phrase.head)) return;
        const name = mention.antecedent ?? spanOf(mention);
        const worth = weight * fullness(sentence, phrase);
        found.push({ ...spanOf(phrase), entity: mention.entity, sentence: at, mention: name, weight: worth });
      };
      const next = pastAsides(sentence, mention.end);
      add(complement(sentence, mention, next), 0.9, true);
      // A nationality, or the tail of a ticker, is not what is described.
      if (mention.antecedent || sentence.xpos[mention.end - 1] === "JJ" || sentence.normal[mention.first - 1] === ".")
        continue;
      add(apposition(sentence, next), 1);
      add(phraseBefore(sentence, mention), 0.9);
    }
  });
  return found;
}

function fits(sentence: Sentence, head: number, type: EntityType, { first }: Mention): boolean {
  const noun = sentence.lemma[head].toLowerCase();
  const kind = isPostNoun(sentence, head) ? "post" : nounClass(noun);
  if (type === "PER") return (kind === "post" || kind === "person") && sentence.xpos[head] !== "NNS";
  if (type === "LOC") return kind === "location" || PLACES.has(noun);
  if (type === "MISC") return WORKS.has(noun);
  // In "the head of Acme, a keen sailor", it is not Acme that sails.
  const followsPost = sentence.upos[first - 1] === "ADP" && nounClass(sentence.lemma[first - 2] ?? "") === "person";
  return kind === "group" || BODIES.has(noun) || (kind === "person" && /(?:er|or|ist)$/.test(noun) && !followsPost);
}

/** A bare "president" says little, and "its president" little without the story. */
function fullness({ normal, xpos }: Sentence, { first, end }: Phrase): number {
  const words = end - first - (xpos[first] === "DT" ? 1 : 0);
  const bySize = words > 14 ? 0.85 : Math.min(1, 0.2 + 0.2 * words);
  const leans = normal
    .slice(first, end)
    .some(
      (word, i) =>
        LEANS_ON_CONTEXT.test(word) && (i === 0 || xpos[first + i] === "PRP$" || xpos[first + i + 1] === "POS"),
    );
  return leans ? bySize / 2 : bySize;
}

/** Past a ticker, an acronym in brackets, or an age. */
function pastAsides({ normal }: Sentence, from: number): number {
  let at = normal[from] === ">" ? from + 1 : from;
  const closing = normal[at] === "<" ? ">" : normal[at] === "(" ? ")" : undefined;
  if (closing) at = Math.max(at, normal.indexOf(closing, at) + 1);
  return normal[at] === "," && normal[at + 1] === "00" && normal[at + 2] === "," ? at + 2 : at;
}

function isModifier(sentence: Sentence, token: number): boolean {
  const { xpos, normal } = sentence;
  if (IN_PHRASE.test(xpos[token] ?? "") && normal[token] !== "<" && normal[token] !== ">") return true;
  if (normal[token + 1] === "-" && sentence.start[token + 1] === sentence.end[token]) return true;
  if (!/^VB[NGD]$/.test(xpos[token] ?? "")) return false;
  // "London-based", "the leading maker", "a recently privatised group"
  const before = xpos[token - 1] === "RB" && xpos[token - 2] === "DT" ? "DT" : (xpos[token - 1] ?? "");
  const isAttributive =
    xpos[token] !== "VBD" && /^(?:DT|POS|JJ|PRP\$)/.test(before) && /^(?:NN|JJ)/.test(xpos[token + 1] ?? "");
  return normal[token - 1] === "-" || normal[token] === "managing" || isAttributive;
}

function isHeadNoun(sentence: Sentence, token: number): boolean {
  return (
    (isCommonNoun(sentence, token) && !sentence.names.some((name) => covers(name, token))) ||
    isPostNoun(sentence, token)
  );
}

/** The noun phrase that begins here, as far as the next stop or clause. */
function phraseFrom(sentence: Sentence, first: number): (Phrase & { isClosed: boolean }) | undefined {
  const { xpos, normal } = sentence;
  let at = /^(?:DT|PRP\$)$/.test(xpos[first] ?? "") ? first + 1 : first;
  if (/^(?:no|not|any|some|all|both|each|this|that)$/.test(normal[first])) return undefined;
  const isLink = (token: number) => token > first && (normal[token] === "and" || xpos[token] === "RB");
  const continues = (token: number) =>
    isModifier(sentence, token) || (isLink(token) && isModifier(sentence, token + 1));
  while (continues(at)) at++;
  const head = at - 1;
  if (head < first || !isHeadNoun(sentence, head)) return undefined;

  let isRelative = false;
  const isStop = (token: number) =>
    ENDS_PHRASE.test(normal[token]) && ![...sentence.dates, ...sentence.names].some((range) => covers(range, token));
  for (; at < xpos.length && !isStop(at) && (isRelative || !hasTense(sentence, at)); at++) {
    if (OPENS_CLAUSE.test(normal[at]) && xpos[at - 1] !== "VBN" && normal[at - 1] !== "such") break;
    if (normal[at] === "and" && (at === head + 1 || /^(?:VB|MD|PRP$)/.test(xpos[at + 1] ?? ""))) break;
    isRelative ||= /^(?:WDT|WP)/.test(xpos[at]) || normal[at] === "that";
  }
  const isClosed = at === xpos.length || ENDS_PHRASE.test(normal[at]);
  let end = at - first > MOST_WORDS || hasTense(sentence, at) ? head + 1 : at;
  while (end > head + 1 && !/^(?:NN|CD|VB|JJ|RB|RP|PRP$|'')/.test(xpos[end - 1]) && normal[end - 1] !== ">") end--;
  return { first, end, head, isClosed };
}

/** "Sina, the country's biggest portal firm," */
function apposition(sentence: Sentence, comma: number): Phrase | undefined {
  if (sentence.normal[comma] !== ",") return undefined;
  const phrase = phraseFrom(sentence, comma + 1);
  if (!phrase?.isClosed) return undefined;
  // Only a post goes without an article; anything else is the next item of a list.
  const { xpos } = sentence;
  const isDetermined = xpos.slice(phrase.first, phrase.head).some((tag) => /^(?:DT|POS|PRP\$)$/.test(tag));
  return isDetermined || isPostNoun(sentence, phrase.head) ? phrase : undefined;
}

/** "Acme is a maker of anvils". "Was chairman" is left out, since it would read as if that still held. */
function complement(sentence: Sentence, { first }: Mention, verb: number): Phrase | undefined {
  const { normal, upos } = sentence;
  const isIndefinite = normal[verb + 1] === "a" || normal[verb + 1] === "an";
  if (normal[verb] !== "is" && !(normal[verb] === "was" && isIndefinite)) return undefined;
  const before = normal[first - 1] === "the" ? first - 2 : first - 1;
  if (upos[before] === "ADP" || normal[first] === "it") return undefined;
  return phraseFrom(sentence, verb + 1);
}

/** "oil giant Yukos", "Secretary of State Colin Powell", "the firm's founder, Ann Lee," */
function phraseBefore(sentence: Sentence, { first: name, end: after }: Mention): Phrase | undefined {
  const { normal, xpos, dates } = sentence;
  const hasComma = normal[name - 1] === ",";
  const end = hasComma || normal[name - 1] === "<" ? name - 1 : name;
  if (end === 0 || !xpos[end - 1].startsWith("NN") || /^(?:NN|POS|HYPH)/.test(xpos[after] ?? "")) return undefined;
  let head = end - 1;
  for (let noun = end - 2; noun >= Math.max(0, end - 5) && !isPostNoun(sentence, head); noun--) {
    if (titleAround(sentence, noun)?.end === end) head = noun;
  }
  const isAddress = isTitle(normal[head].replace(".", "")) && !isPostNoun(sentence, head);
  if (!isHeadNoun(sentence, head) || xpos[head] === "NNS" || isAddress) return undefined;

  let first = titleAround(sentence, head)?.first ?? head;
  const joinsTitles = (token: number) =>
    normal[token] === "and" && isPostNoun(sentence, token - 1) && isPostNoun(sentence, head);
  while (first > 0 && (isModifier(sentence, first - 1) || joinsTitles(first - 1))) {
    if (dates.some((date) => covers(date, first - 1)) || /^(?:earlier|later)$/.test(normal[first - 1])) break;
    first--;
  }
  if (/^(?:POS|HYPH)$/.test(xpos[first])) return undefined;
  if (/^(?:DT|PRP\$)$/.test(xpos[first - 1] ?? "")) first--;
  // In "told the magazine Acme was keen" they are two things, and a bare "sister" needs its story.
  if (sentence.lemma[first - 1] === "tell" && hasTense(sentence, after)) return undefined;
  if (!hasComma) return first === head && !isPostNoun(sentence, head) ? undefined : { first, end, head };
  const isDefinite = normal[first] === "the" || xpos.slice(first, head).some((tag) => tag === "POS" || tag === "PRP$");
  return isDefinite && xpos[first - 1] !== "IN" && ENDS_PHRASE.test(normal[after] ?? ".")
    ? { first, end, head }
    : undefined;
}
