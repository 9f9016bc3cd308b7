import { BEFORE_NUMBER, LEADING, PREFIXES, STATES, TRAILING } from "./abbreviations.js";

/** A text's tokens: `text.slice(start[i], end[i])` is `words[i]`. */
export interface Tokens {
  readonly words: string[];
  readonly start: number[];
  readonly end: number[];
}

// Control characters and zero-width spaces separate words as spaces do.
const GAP = String.raw`\s\p{Cc}\u200b\u2060`;
const LETTER = String.raw`[\p{L}\p{M}\p{N}\u00ad]`;

// Every repeat that can fail after consuming input is bounded, which keeps the scan linear. So are those over
// letters of any script, since a run of millions would overflow the matcher's stack.
const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|www\.)[^${GAP}<>"“”]{0,2000}[\p{L}\p{N}/=#]`,
    String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}`,
    String.raw`[\w-]{1,63}(?:\.[\w-]{1,63}){0,3}\.(?:com|org|net|gov|edu|io|co\.uk)(?!${LETTER})`,
    "-[LR][RSC]B-",
    String.raw`(?:Ph\.D|\p{L}(?:\.\p{L}){1,7})(?!${LETTER})\.?`,
    String.raw`(?:US|A|C|HK|NZ|S|R)\$`,
    String.raw`\d{1,4}-\d\d-\d{2,4}(?!\d)`,
    String.raw`\d{1,24}(?:[.,:/]\d{1,24}){0,6}(?=(?:bn|m|tn|k|p|km|kg|mph|am|pm)(?!${LETTER}))`,
    String.raw`\d{1,24}(?:[.,:/]\d{1,24}){1,6}`,
    String.raw`['’](?:[sSdDmM]|re|ve|ll|RE|VE|LL|\d0s)(?!${LETTER})`,
    String.raw`\p{Lu}{1,4}&\p{Lu}{1,4}(?!${LETTER})`,
    String.raw`(?<word>${LETTER}{1,1000}(?:['’](?!(?:[sSdDmM]|re|ve|ll|RE|VE|LL)(?!${LETTER}))\p{L}${LETTER}{0,1000}){0,20})`,
    String.raw`\.{2,}|[!?]+|-{2,}|\*+|=+|_+|\x60\x60|''`,
    String.raw`\p{RI}\p{RI}|\p{Extended_Pictographic}(?:[\ufe0f\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic}){0,50}`,
    `[^${GAP}]`,
  ].join("|"),
  "guy",
);
const GAPS = new RegExp(`[${GAP}]*`, "uy");
const UNBROKEN = new RegExp(`[^${GAP}]{1,2000}`, "gu");
const HYPHENED_WORD = new RegExp(String.raw`-\p{L}${LETTER}{0,1000}`, "uy");
const NEGATION = /.n['’]t$|^cannot$/i;
const NUMBER_AHEAD = /\. ?\d/y;
const INITIAL = /^\p{Lu}$/u;

const SPACE = 32;
const COMMA = 44;
const HYPHEN = 45;
const STOP = 46;

/** Splits text as the Universal Dependencies treebanks do. */
export function tokenise(text: string): Tokens {
  const tokens: Tokens = { words: [], start: [], end: [] };
  let at = 0;
  while (at < text.length) {
    if (text.charCodeAt(at) === SPACE) {
      at++;
      continue;
    }
    // Most tokens are plain letters before a space or a comma, and need no pattern.
    let end = at;
    let next = text.charCodeAt(end);
    while ((next | 32) >= 97 && (next | 32) <= 122 && end - at < 64) next = text.charCodeAt(++end);
    if (end > at && (next === SPACE || next === COMMA) && !(end - at === 6 && text.startsWith("annot", at + 1))) {
      at = add(tokens, text, at, end);
    } else {
      at = scanToken(tokens, text, at);
    }
  }
  return tokens;
}

/** For text that is already tokenised: every run between spaces is a token. */
export function splitAtSpaces(text: string): Tokens {
  const tokens: Tokens = { words: [], start: [], end: [] };
  for (const match of text.matchAll(UNBROKEN)) add(tokens, text, match.index, match.index + match[0].length);
  return tokens;
}

function add(tokens: Tokens, text: string, start: number, end: number): number {
  tokens.words.push(text.slice(start, end));
  tokens.start.push(start);
  tokens.end.push(end);
  return end;
}

function scanToken(tokens: Tokens, text: string, at: number): number {
  GAPS.lastIndex = at;
  GAPS.test(text);
  if (GAPS.lastIndex > at) return GAPS.lastIndex;

  TOKEN.lastIndex = at;
  const word = TOKEN.exec(text)?.groups?.word;
  const end = TOKEN.lastIndex;
  if (word === undefined) return add(tokens, text, at, end);
  if (NEGATION.test(word)) return add(tokens, text, add(tokens, text, at, end - 3), end);

  const next = text.charCodeAt(end);
  if (next === STOP && ownsStop(word, text, end, tokens.words.at(-1))) return add(tokens, text, at, end + 1);
  if (next === HYPHEN && PREFIXES.has(word.toLowerCase())) {
    HYPHENED_WORD.lastIndex = end;
    // "ex-Enron" and "anti-US" stay apart, so that the name is a token of its own.
    const rest = HYPHENED_WORD.exec(text)?.[0];
    if (rest && (rest === rest.toLowerCase() || word === word.toUpperCase())) {
      return add(tokens, text, at, end + rest.length);
    }
  }
  return add(tokens, text, at, end);
}

function ownsStop(word: string, text: string, stop: number, previous: string | undefined): boolean {
  if (text.startsWith("...", stop)) return false;
  const lower = word.toLowerCase();
  if (LEADING.has(lower) || TRAILING.has(lower) || INITIAL.test(word)) return true;
  if (STATES.has(lower)) return previous === "," && word !== lower;
  NUMBER_AHEAD.lastIndex = stop;
  return BEFORE_NUMBER.has(lower) && NUMBER_AHEAD.test(text);
}
