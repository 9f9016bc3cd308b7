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
  if (word === "a" && SCALES.has(normal[first + 1])) figure = normal[first - 1] === "half" ? 0.5 : 1;
  if (figure === undefined) return undefined;

  let at = first + 1;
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
  return { end: at, figure, scale };
}

function fraction(word: string): number | undefined {
  const [, above, below] = (FRACTION.exec(word) ?? []).map(Number);
  return above < below ? above / below : undefined;
}

/** Without the noise of binary fractions: 1.1 billion is 1100000000. */
export function times(figure: number, factor: number): number {
  return Number((figure * factor).toPrecision(15));
}
