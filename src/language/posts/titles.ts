// Where the title of a post begins and ends. It goes by words and tags, so that it holds at every depth.
import type { Sentence, TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { SURE_HONORIFICS } from "../honorifics.js";

const IN_COMPANIES = `president chairman chairwoman chairperson chair executive officer director manager head chief boss
  treasurer controller comptroller counsel partner editor publisher coach ceo cfo coo cto economist trustee secretary`;
const COMPANY_POSTS = wordSet(IN_COMPANIES);
const POSTS = wordSet(`${IN_COMPANIES} minister chancellor premier governor mayor leader speaker senator whip ambassador
  envoy commissioner representative administrator spokesman spokeswoman spokesperson adviser advisor analyst strategist
  judge justice prosecutor attorney inspector auditor commander captain superintendent dean professor correspondent`);

/** Adjectives that are part of a post's name. */
export const IN_TITLE =
  wordSet(`prime chief vice deputy executive general managing financial operating foreign assistant
  associate senior acting interim shadow national first head lead central interior supreme special under holding`);
const ALSO_IN_TITLE = wordSet(`non-executive administrative corporate technical technological medical scientific legal
  economic commercial creative artistic political environmental regional international permanent honorary independent
  junior principal caretaker internal external public social parliamentary presidential`);
/** Before a title, these stand for the employer or say when the post was held. */
const BEFORE_TITLE = wordSet(`company firm giant maker unit subsidiary club ex then time year month week day today
  yesterday veteran longtime fellow ${[...SURE_HONORIFICS].join(" ")}`);
/** A title without one of these is someone else's, so it reaches over a name to take it in: "Deputy U.S. Attorney". */
const RANKS = wordSet("deputy assistant associate vice acting interim shadow");
const AFTER_TITLE = wordSet("general elect designate emeritus");
/** What a post is in charge of: "Secretary of *State*", "head of *research*". */
const FIELDS = wordSet(`state staff finance defence defense commerce agriculture labor labour energy interior education
  health transport transportation justice trade industry economy economics environment culture affairs security police
  exchequer board directors research development marketing sales operations engineering manufacturing technology
  planning strategy communications relations resources administration services policy production mines oil information`);
const MOST_WORDS = 5;

function postWord({ lemma }: Sentence, token: number): string {
  const word = lemma[token]?.toLowerCase() ?? "";
  return word.includes("-") ? word.replace(/^(?:co|vice|ex)-/, "") : word;
}

function isNamed({ names, dates }: Sentence, token: number): boolean {
  const holds = ({ first, end }: TokenRange) => first <= token && token < end;
  return names.some(holds) || dates.some(holds);
}

export function isPostNoun(sentence: Sentence, token: number): boolean {
  return POSTS.has(postWord(sentence, token)) && sentence.upos[token] !== "VERB" && !isNamed(sentence, token);
}

/** Whether a company could have the post. It has a secretary, but no home secretary. */
export function isCompanyPost(sentence: Sentence, { first, end }: TokenRange): boolean {
  const nouns = sentence.words.map((_, token) => (token >= first && token < end ? postWord(sentence, token) : ""));
  return nouns.some((noun) => COMPANY_POSTS.has(noun) && (noun !== "secretary" || end === first + 1));
}

/** The whole title that a noun is part of, if it is one: "shadow home secretary", "Secretary of State". */
export function titleAround(sentence: Sentence, noun: number): TokenRange | undefined {
  const { normal } = sentence;
  const past = (token: number, step: number) => (normal[token + step] === "-" ? token + 2 * step : token + step);
  let last = normal[noun] === "general" && isPostNoun(sentence, past(noun, -1)) ? past(noun, -1) : noun;
  if (!isPostNoun(sentence, last)) return undefined;
  let first = last;
  while (IN_TITLE.has(normal[last]) && continuesTitle(sentence, past(last, 1))) last = past(last, 1);
  if (AFTER_TITLE.has(normal[past(last, 1)]) && !isPostNoun(sentence, past(last, 1) + 1)) last = past(last, 1);
  else if (normal[past(last, 1)] === "in" && normal[past(past(last, 1), 1)] === "chief") last = past(past(last, 1), 1);

  const isMinistry = /^(?:minister|secretary)$/.test(normal[last]);
  while (last - first < MOST_WORDS) {
    // "trade and industry secretary"
    const joinsFields = isMinistry && first < last && normal[first - 1] === "and" && !isPostNoun(sentence, first - 2);
    const rank = rankBeforeName(sentence, first - 1);
    const before = rank ?? (joinsFields ? first - 2 : past(first, -1));
    if (!modifiesTitle(sentence, before) && !(isMinistry && isPortfolio(sentence, before))) break;
    first = before;
  }
  return { first, end: fieldEnd(sentence, last + 1) };
}

/** The rank that stands before the name which holds this token. */
function rankBeforeName({ names, normal }: Sentence, token: number): number | undefined {
  const name = names.find(({ first, end }) => first <= token && token < end);
  return name && name.type !== "PER" && RANKS.has(normal[name.first - 1]) ? name.first - 1 : undefined;
}

/** After a country, "Treasury" is what the post is in charge of: "US Treasury Secretary". */
function isPortfolio({ normal, names }: Sentence, token: number): boolean {
  const isField = normal[token] === "treasury" || FIELDS.has(normal[token]);
  return isField && names.some(({ end, type }) => end === token && (type === "LOC" || type === "NORP"));
}

function continuesTitle(sentence: Sentence, token: number): boolean {
  if (isPostNoun(sentence, token)) return true;
  return modifiesTitle(sentence, token) && continuesTitle(sentence, token + 1);
}

function modifiesTitle(sentence: Sentence, token: number): boolean {
  const { normal, xpos } = sentence;
  if (token < 0 || token >= normal.length || BEFORE_TITLE.has(normal[token]) || isNamed(sentence, token)) return false;
  if (IN_TITLE.has(normal[token]) || ALSO_IN_TITLE.has(normal[token])) return true;
  return xpos[token].startsWith("NN") && !isPostNoun(sentence, token) && xpos[token - 1] !== "CD";
}

/** Past "of research and development", if that follows. */
function fieldEnd({ normal, xpos, names }: Sentence, from: number): number {
  if (normal[from] !== "of" && normal[from] !== "for") return from;
  const hasArticle = normal[from + 1] === "the";
  let [at, end] = [from + (hasArticle ? 2 : 1), from];
  for (; at <= from + MOST_WORDS + 1 && at < normal.length; at++) {
    const isName = names.some(({ first, end }) => first <= at && at < end);
    if (FIELDS.has(normal[at])) end = at + 1;
    else if (normal[at] === "of" && normal[at + 1] === "directors") continue;
    else if (normal[at] === "and" || /^(?:foreign|homeland)$/.test(normal[at])) continue;
    else if (isName || !/^(?:NN|JJ)/.test(xpos[at])) break;
  }
  if (hasArticle && !/^(?:board|exchequer|interior|environment|economy)$/.test(normal[from + 2])) return from;
  // In "head of oil giant Brio" and "head of State Street" the word is part of something else.
  const runsOn = xpos[end]?.startsWith("NN") && !names.some(({ first, type }) => first === end && type === "PER");
  return runsOn ? from : end;
}

/** The title that begins at or just after a token, with those coordinated to it: "president and chief executive". */
export function titlesFrom(sentence: Sentence, from: number): TokenRange | undefined {
  const { normal } = sentence;
  let titles: TokenRange | undefined;
  for (let at = from; ; ) {
    let noun = at;
    while (noun < at + MOST_WORDS && !isPostNoun(sentence, noun)) noun++;
    const title = titleAround(sentence, noun);
    if (!title || title.first > at) return titles;
    // "..., and president Ann Lee" is about someone else.
    if (titles && sentence.names.some(({ first }) => first === title.end)) return titles;
    titles = { first: from, end: title.end };
    at = title.end + (normal[title.end] === "," ? 1 : 0);
    if (normal[at] === "and") at += /^(?:a|as)$/.test(normal[at + 1]) ? 2 : 1;
    if (at === title.end) return titles;
  }
}

/** The normal form, the same for "Vice-President" and "vice president". */
export function titleLemma(sentence: Sentence, { first, end }: TokenRange): string {
  const words: string[] = [];
  for (let token = first; token < end; token++) {
    if (isEmployerWithin(sentence, first, token)) continue;
    const isHead =
      isPostNoun(sentence, token) && !isPostNoun(sentence, token + 1) && sentence.normal[token - 1] !== "of";
    const word = (isHead ? sentence.lemma[token] : sentence.words[token]).toLowerCase();
    if (word !== "-") words.push(word.replace(/^ex-/, "").replace(/^vice-/, "vice "));
  }
  return words.join(" ").replace(/ (?=,|['’]s)/g, "");
}

export function contentWords(sentence: Sentence, { first, end }: TokenRange): number[] {
  const tokens = Array.from({ length: end - first }, (_, i) => first + i);
  return tokens.filter(
    (token) => !/^(?:ADP|DET|CCONJ|PUNCT|SYM)$/.test(sentence.upos[token]) && !isEmployerWithin(sentence, first, token),
  );
}

/** It is an argument, and so no word of the predicate. */
function isEmployerWithin(sentence: Sentence, titleStart: number, token: number): boolean {
  return (rankBeforeName(sentence, token) ?? -1) >= titleStart;
}
