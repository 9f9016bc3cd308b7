// Regular inflection, undone by spelling alone. The tables of exceptions hold the words that these rules
// get wrong, so run `npm run lexicons` after changing one.

/** Stems that lost an "e" before their ending: "creat(ed)", "hop(ing)", "larg(er)". */
const SILENT_E =
  /(?:[cvu]|[^s]s|[^zt]z|[^n]g|[aeu]ng|[bcdfgkptz]l|[^aeiou](?:[aiu]r|[aiou][dbk]|[iu]n|[aiu][lm]|[aou]t)|[iu]at|quir|^[^aeiou]*[aeiouy][^aeiouwxy])$/;

/** Takes off "-s", from a plural or a verb. */
export function withoutS(word: string): string {
  if (word.length < 3 || !word.endsWith("s") || /(?:ss|\ds)$/.test(word)) return word;
  if (/..ies$/.test(word)) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|sh|ch|x|zz|tz)es$/.test(word) ? -2 : /['’]s$/.test(word) ? -2 : -1);
}

/** Takes off "-ed", "-ing", "-er" or "-est", whichever `ending` matches, and mends the stem. */
function withoutEnding(word: string, ending: RegExp): string {
  const stem = word.replace(ending, "");
  if (stem === word || !/[aeiouy]/.test(stem)) return word;
  if (stem.endsWith("i") && !word.endsWith("ing")) return `${stem.slice(0, -1)}y`;
  if (/..([bdgkmnprtv])\1$|[aeiou][^aeiou]+[eo]ll$/.test(stem)) return stem.slice(0, -1);
  return SILENT_E.test(stem) ? `${stem}e` : stem;
}

export function regularVerb(word: string): string {
  return word.endsWith("s") ? withoutS(word) : withoutEnding(word, /(?:ed|ing)$/);
}

export function regularAdjective(word: string): string {
  return withoutEnding(word, /(?:er|est)$/);
}
