import { LEADING, OPENERS } from "./abbreviations.js";
import type { Tokens } from "./tokenise.js";

/** A longer sentence is cut into pieces, since the parser's cost grows with the square of the length. */
export const MAX_SENTENCE_TOKENS = 160;

const BLANK_LINE = /\n[^\n]*\n|\r[^\r\n]*\r|\u2029/;
const LINE_BREAK = /[\n\r\f\u2028\u2029]/;
const FULL_STOP = /^(?:\.+|[!?]+|…)$/;
const CLOSER = /^(?:["'”’»)\]]|''|-R[RS]B-)$/;
const OPENER = /^(?:["'“‘«([]|``)$/;
const LOWER_CASE = /^\p{Ll}+$/u;
const CAPITALISED = /^\p{Lu}/u;
const GOES_ON = /^[,;:.!?%]/;
const COMPANY_SUFFIX = /^(?:inc|corp|co|ltd|plc)\.$/i;
// A capital after "Inc." goes on with the sentence when it is a post or more of the name.
const AFTER_COMPANY =
  /^(?:inc|corp|co|ltd|plc|llc|limited|group|holdings?|international|chair\w*|chief|ceo|cfo|president|vice|executive|senior|managing|general|director|founder|co-founder|treasurer|class|series|board)\.?$/i;

/**
 * The index after each sentence's last token. A blank line always ends a sentence; punctuation does not before one of
 * the `joined` tokens.
 */
export function splitSentences(text: string, tokens: Tokens, joined?: ReadonlySet<number>): number[] {
  const hasCapitals = /\p{Lu}/u.test(text);
  return cutWhere(
    tokens,
    (next) =>
      breaksBefore(BLANK_LINE, text, tokens, next) || (endsBefore(tokens, next, hasCapitals) && !joined?.has(next)),
  );
}

/** As `splitSentences`, with one sentence a line. */
export function splitLines(text: string, tokens: Tokens): number[] {
  return cutWhere(tokens, (next) => breaksBefore(LINE_BREAK, text, tokens, next));
}

function cutWhere({ words }: Tokens, opensSentence: (token: number) => boolean): number[] {
  const ends: number[] = [];
  let first = 0;
  for (let next = 1; next <= words.length; next++) {
    if (next - first > MAX_SENTENCE_TOKENS) {
      first = gentlestCut(words, first);
      ends.push(first);
    }
    if (next === words.length || opensSentence(next)) {
      first = next;
      ends.push(next);
    }
  }
  return ends;
}

function gentlestCut(words: string[], first: number): number {
  const limit = first + MAX_SENTENCE_TOKENS;
  for (const mark of [";", ","]) {
    for (let end = limit; end > limit - MAX_SENTENCE_TOKENS / 2; end--) if (words[end - 1] === mark) return end;
  }
  return limit;
}

function breaksBefore(pattern: RegExp, text: string, { start, end }: Tokens, next: number): boolean {
  const from = end[next - 1];
  const to = start[next];
  return to > from && (to - from > 1 || text.charCodeAt(from) !== 32) && pattern.test(text.slice(from, to));
}

function endsBefore(tokens: Tokens, next: number, hasCapitals: boolean): boolean {
  const { words, start, end } = tokens;
  let stop = next - 1;
  const lastCharacter = words[stop].charCodeAt(words[stop].length - 1);
  if (lastCharacter >= 65 && lastCharacter <= 122 && lastCharacter !== 93) return false;

  if (closes(tokens, next) || GOES_ON.test(words[next])) return false;
  while (stop > 0 && next - stop < 4 && closes(tokens, stop)) stop--;
  const mark = words[stop];
  const following = OPENER.test(words[next]) ? (words[next + 1] ?? "") : words[next];

  if (FULL_STOP.test(mark)) {
    // "sold.Then" lost its space; "file.txt" and ".5" are not two sentences.
    if (start[next] === end[next - 1])
      return mark === "." && /^\p{Lu}\p{Ll}*$/u.test(following) && OPENERS.has(following.toLowerCase());
    if (mark === ".") return stop === next - 1 || !hasCapitals || !LOWER_CASE.test(following);
    if (isExclaimedName(words, stop)) return OPENERS.has(following.toLowerCase()) && CAPITALISED.test(following);
    return hasCapitals ? CAPITALISED.test(following) : stop === next - 1;
  }
  if (!mark.endsWith(".") || LEADING.has(mark.slice(0, -1).toLowerCase()) || !CAPITALISED.test(following)) return false;
  if (words[next] === "(" || words[next] === "[") return false;
  if (following.length > 1 && following === following.toUpperCase() && mark === mark.toUpperCase())
    return following === "THE";
  if (OPENERS.has(following.toLowerCase()) || stop < next - 1) return true;
  return COMPANY_SUFFIX.test(mark) && !AFTER_COMPANY.test(following);
}

function isExclaimedName(words: string[], stop: number): boolean {
  return words[stop] === "!" && /^(?:Yahoo|Jeopardy|Wham|Yum)$/.test(words[stop - 1] ?? "");
}

/** A straight quotation mark closes when it touches the token before it. */
function closes({ words, start, end }: Tokens, token: number): boolean {
  if (!CLOSER.test(words[token])) return false;
  return !OPENER.test(words[token]) || start[token] === end[token - 1];
}
