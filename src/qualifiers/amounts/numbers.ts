import type { Sentence } from "../../core/sentence.js";

/** A number in figures or words, from some token up to `end`. */
export interface Numeral {
  readonly end: number;
  /** Without its scale. */
  readonly figure: number;
  /** 1e6 for "million", and 1 for none. */
  readonly scale: number;
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const WORDS: ReadonlyMap<string, number> = new Map([
  ...SMALL.map((word, i) => [word, i] as const),
  ...TENS.map((word, i) => [word, 10 * (i + 2)] as const),
]);

const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    "thousand k": 1e3,
    "lakh lakhs": 1e5,
    "million mln mn m mm": 1e6,
    "crore crores": 1e7,
    "billion bln bn b": 1e9,
    "trillion trn tn": 1e12,
  }).flatMap(([words, scale]) => words.split(" ").map((word) => [word, scale] as const)),
);

const FIGURES = /^(?:\d{1,3}(?:,\d{2,3})*,\d{3}|\d+)(?:\.\d+)?$/;
const FRACTION = /^(\d{1,2})\/(2|3|4|8|10|16|32|64)$/;
/** The tokeniser leaves some scales on their number: "$5B", "3mln". */
const WITH_SCALE = /^([\d.,]+)([a-z]+)$/;

/** Whether a number may begin at this token. Most tokens get no further than this. */
export function mayBeNumber({ normal }: Sentence, token: number): boolean {
  const word = normal[token];
  return word[0] === "0" || WORDS.has(word) || (word === "a" && SCALES.has(normal[token + 1]));
}

/** After a currency sign, "m" is a million wherever it stands; elsewhere it may be a metre. */
export function readNumber(sentence: Sentence, first: number, isMoney: boolean): Numeral | undefined {
  const { normal, words, start, end } = sentence;
  const word = words[first]?.toLowerCase() ?? "";
  const [, figures = word, suffix] = WITH_SCALE.exec(word) ?? [];
  if (suffix && !SCALES.has(suffix)) return undefined;
  let figure = FIGURES.test(figures) ? Number(figures.replaceAll(",", "")) : (WORDS.get(word) ?? fraction(word));
  if (word === "a" && SCALES.has(normal[first + 1])) figure = shareOfOne(normal, first);
  if (figure === undefined) return undefined;

  let at = spacedFiguresEnd(sentence, first, isMoney);
  if (at > first + 1) figure = Number(words.slice(first, at).join(""));
  if (normal[at] === "and" && normal[at + 1] === "a" && normal[at + 2] === "half")
    [figure, at] = [figure + 0.5, at + 3];
  const afterHyphen = (token: number) => (normal[token] === "-" ? token + 1 : token);
  // "26-3/8", "twenty-five"
  const rest = words[afterHyphen(at)]?.toLowerCase() ?? "";
  const units = TENS.includes(word) && (WORDS.get(rest) ?? 10) < 10 ? WORDS.get(rest) : fraction(rest);
  if (units !== undefined) [figure, at] = [figure + units, afterHyphen(at) + 1];

  let scale = SCALES.get(suffix) ?? 1;
  for (let next = afterHyphen(at); SCALES.has(normal[next]); next = afterHyphen(at)) {
    const isLetter = /^(?:[kmb]|mm)$/.test(normal[next]);
    if (isLetter && !isMoney && (start[next] > end[next - 1] || normal[next] === "mm")) break;
    scale *= SCALES.get(normal[next]) as number;
    at = next + 1;
  }
  const numeral = { end: at, figure, scale };
  return scale >= 100 && !FIGURES.test(figures) ? withRest(sentence, first, numeral) : numeral;
}

/** What "a" stands for in "a million", "half a million" and "a quarter of a million". */
function shareOfOne(normal: readonly string[], article: number): number {
  const before = normal.slice(Math.max(0, article - 2), article).join(" ");
  if (/\bhalf(?: of)?$/.test(before)) return 0.5;
  if (before === "quarters of" && normal[article - 3] === "three") return 0.75;
  return /\bquarter(?: of)?$/.test(before) ? 0.25 : 1;
}

/** Past the groups of "1 500 000". "On May 5 300 workers" is two numbers, so a lone group needs some other sign. */
function spacedFiguresEnd({ words, start, end }: Sentence, first: number, isMoney: boolean): number {
  let at = first + 1;
  if (!/^\d{1,3}$/.test(words[first])) return at;
  while (/^\d{3}$/.test(words[at] ?? "") && start[at] === end[at - 1] + 1) at++;
  return isMoney || at > first + 2 || words[first + 1]?.startsWith("0") ? at : first + 1;
}

/** "two hundred *and fifty million*", "one million *two hundred thousand*" */
function withRest(sentence: Sentence, first: number, numeral: Numeral): Numeral {
  const { normal } = sentence;
  const { end, figure, scale } = numeral;
  const next = normal[end] === "and" && normal[first - 1] !== "between" ? end + 1 : end;
  const rest = WORDS.has(normal[next]) ? readNumber(sentence, next, false) : undefined;
  if (!rest) return numeral;
  if (rest.figure * rest.scale < scale)
    return { end: rest.end, figure: figure + (rest.figure * rest.scale) / scale, scale };
  const sharesScale = scale === 100 && rest.figure < 100 && Math.log10(rest.scale) % 3 === 0;
  return sharesScale ? { ...rest, figure: 100 * figure + rest.figure } : numeral;
}

function fraction(word: string): number | undefined {
  const [, above, below] = (FRACTION.exec(word) ?? []).map(Number);
  return above < below ? above / below : undefined;
}

/** Without the noise of binary fractions: 1.1 billion is 1100000000. */
export function times(figure: number, factor: number): number {
  return Number((figure * factor).toPrecision(15));
}
