/** A shorter text is analysed whatever its language. */
const LONG_TEXT = 500;
const SAMPLE_LENGTH = 800;
const SAMPLES = 5;

/** Frequent in English, and not words of its neighbours, as "in", "is", "was" and "for" are. */
const ENGLISH_WORD = /\b(?:the|and|of|that|with|from|said|which|this|have|were|been|they|their|would|its|his)\b/gi;
const ENOUGH_ENGLISH_WORDS = 5;

const LOWER_CASE_WORD = /(?<=\s)\p{Ll}{2,}(?=[\s,.;:])/gu;
const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/gu;

/**
 * The language of a long text that is clearly not English. English prose is known by its first few dozen words, and
 * tables and lists of names are given the benefit of the doubt, so the detector loads only when it is needed.
 */
export async function foreignLanguage(text: string): Promise<string | undefined> {
  if (text.length < LONG_TEXT) return undefined;
  const count = Math.min(SAMPLES, Math.ceil(text.length / SAMPLE_LENGTH));
  const step = Math.max(0, text.length - SAMPLE_LENGTH) / Math.max(1, count - 1);
  const samples = Array.from({ length: count }, (_, i) => text.slice(i * step, i * step + SAMPLE_LENGTH));
  if (samples.some(looksEnglish)) return undefined;
  const prose = samples.filter(isProse);
  if (prose.length * 2 <= samples.length) return undefined;

  const { eld } = await import("eld/extrasmall");
  const verdicts = prose.map((sample) => eld.detect(sample));
  if (verdicts.some((verdict) => verdict.language === "en" || !verdict.isReliable())) return undefined;
  return new Intl.DisplayNames("en", { type: "language" }).of(verdicts[verdicts.length >> 1].language);
}

function looksEnglish(sample: string): boolean {
  let found = 0;
  for (const _ of sample.matchAll(ENGLISH_WORD)) if (++found === ENOUGH_ENGLISH_WORDS) return true;
  return false;
}

function isProse(sample: string): boolean {
  const words = sample.match(LOWER_CASE_WORD) ?? [];
  if (words.join(" ").length > sample.length * 0.4) return new Set(words).size >= 10;
  const letters = sample.match(OTHER_SCRIPT) ?? [];
  return letters.length > sample.length * 0.4 && new Set(letters).size >= 10;
}
