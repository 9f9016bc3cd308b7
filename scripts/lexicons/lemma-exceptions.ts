import { ADJECTIVE, frequency, NOUN, readSenses, type Sense, VERB } from "../../src/evaluation/annotator/wordnet.js";
import { regularAdjective, regularVerb, withoutS } from "../../src/language/suffix-rules.js";
import { IRREGULAR_ADJECTIVES, IRREGULAR_NOUNS, IRREGULAR_VERBS, VERB_PREFIXES } from "./irregular-forms.js";

function withS(lemma: string): string[] {
  if (/[^aeiou]y$/.test(lemma)) return [`${lemma.slice(0, -1)}ies`];
  if (/(?:ch|[^aeiou]o)$/.test(lemma)) return [`${lemma}es`, `${lemma}s`];
  return [/(?:s|sh|x|z)$/.test(lemma) ? `${lemma}es` : `${lemma}s`];
}

function withEnding(lemma: string, ending: string): string[] {
  if (ending === "ing" && lemma.endsWith("ie")) return [`${lemma.slice(0, -2)}ying`];
  if (ending === "ing" && /[eoy]e$/.test(lemma)) return [lemma + ending];
  if (lemma.endsWith("e")) return [lemma.slice(0, -1) + ending, ...(ending === "ing" ? [lemma + ending] : [])];
  if (ending !== "ing" && /[^aeiou]y$/.test(lemma)) return [`${lemma.slice(0, -1)}i${ending}`];
  if (lemma.endsWith("ic")) return [`${lemma}k${ending}`];
  const doubled = lemma + lemma.at(-1) + ending;
  if (/^(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/.test(lemma)) return [doubled];
  // In longer words doubling depends on stress and on the country: "traveled", "travelled".
  return /(?:[^aeiou]|qu)[aeiou][^aeiouwxy]$|[aeiou]l$/.test(lemma) ? [doubled, lemma + ending] : [lemma + ending];
}

/** The forms that `rule` gets wrong. A form of two lemmas goes to the irregular one, or else the commoner. */
function exceptions(
  senses: Map<string, Sense[]>,
  irregular: readonly string[][],
  inflect: (lemma: string) => string[],
  rule: (form: string) => string,
): [string, string][] {
  const lemmaOf = new Map<string, string>();
  const rarestFirst = [...senses.keys()].sort((a, b) => frequency(senses.get(a)) - frequency(senses.get(b)));
  for (const lemma of rarestFirst) for (const form of inflect(lemma)) lemmaOf.set(form, lemma);
  for (const [lemma, ...forms] of irregular) for (const form of [lemma, ...forms]) lemmaOf.set(form, lemma);
  return [...lemmaOf].filter(([form, lemma]) => rule(form) !== lemma && !form.includes("-"));
}

export function verbExceptions(): [string, string][] {
  const verbs = readSenses(VERB);
  const compounds = VERB_PREFIXES.flatMap((prefix) =>
    IRREGULAR_VERBS.map((forms) => forms.map((form) => prefix + form)).filter(([lemma]) => verbs.has(lemma)),
  );
  // A bare verb stays as it is even under a wrong tag: "need" is not the past of "nee".
  const bare = [...verbs.keys()].filter((verb) => /(?:eed|ing|[^s]s)$/.test(verb)).map((verb) => [verb]);
  const inflect = (verb: string) => [...withS(verb), ...withEnding(verb, "ed"), ...withEnding(verb, "ing")];
  return exceptions(verbs, [...bare, ...compounds, ...IRREGULAR_VERBS], inflect, regularVerb);
}

export function nounExceptions(): [string, string][] {
  // Most of WordNet's nouns in "-s" are plurals already, or Latin names that have none.
  const nouns = [...readSenses(NOUN)].filter(
    ([noun, senses]) =>
      !noun.endsWith("s") ||
      /ss$|^gas$|^lens$|[^e]as$/.test(noun) ||
      (/[ui]s$/.test(noun) && senses.some(({ file }) => file !== 5 && file !== 20)),
  );
  const inflect = (noun: string) => {
    if (noun.endsWith("man")) return [`${noun.slice(0, -2)}en`];
    return noun.endsWith("sis")
      ? [`${noun.slice(0, -2)}es`]
      : withS(noun).filter((form) => !form.endsWith("oes") || /[eo]$/.test(noun));
  };
  return exceptions(new Map(nouns), IRREGULAR_NOUNS, inflect, withoutS);
}

export function adjectiveExceptions(): [string, string][] {
  // Only short adjectives take these endings.
  const inflect = (adjective: string) =>
    /^[^aeiou]*[aeiou]+[^aeiou]*(?:e|y|ow|er)?$/.test(adjective)
      ? [...withEnding(adjective, "er"), ...withEnding(adjective, "est")]
      : [];
  return exceptions(readSenses(ADJECTIVE), IRREGULAR_ADJECTIVES, inflect, regularAdjective);
}
