import { wordSet } from "../../core/word-set.js";
import { lemmatise } from "../../language/lemmatise.js";
import { NOUN, readSenses, readSynsets, VERB } from "./wordnet.js";

const FUNCTION_WORDS = wordSet("a an the of in at on to from by for with as and or be is was has have do");
/** A word's rarer senses bring in triggers that mean something else: "bear" for "contain". Verbs stray soonest. */
const MAIN_SENSES = { n: 2, v: 1 };

/** Gives the lemmas that may trigger a relation of some name, such as "founders" or "/people/person/place_of_birth". */
export function loadSynonyms(folder?: string): (name: string) => Set<string> {
  const senses = { n: readSenses(NOUN, folder), v: readSenses(VERB, folder) };
  const synsets = { n: readSynsets("noun", folder), v: readSynsets("verb", folder) };

  /** Its synonyms, and those of what derives from it: "birth" gives "bear". */
  const related = (lemma: string, pos: "n" | "v"): string[] =>
    (senses[pos].get(lemma) ?? []).slice(0, MAIN_SENSES[pos]).flatMap(({ offset }) => {
      const { words = [], pointers = [] } = synsets[pos].get(offset) ?? {};
      const derived = pointers.flatMap(({ symbol, offset, pos, from }) =>
        symbol === "+" && words[from - 1] === lemma && (pos === "n" || pos === "v")
          ? (synsets[pos].get(offset)?.words ?? [])
          : [],
      );
      return [...words, ...derived];
    });

  return (name) => {
    const word = keyWord(name);
    if (!word) return new Set();
    const [noun, verb] = [lemmatise(word, "NNS"), lemmatise(word, word.endsWith("s") ? "VBZ" : "VBN")];
    const found = senses.n.has(noun) ? related(noun, "n") : related(verb, "v");
    return new Set([word, ...found].filter((lemma) => !FUNCTION_WORDS.has(lemma)));
  };
}

/** The last content word, which tells "place of birth" from "place of death". */
function keyWord(name: string): string | undefined {
  const words = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/\p{L}+/gu);
  return words?.findLast((word) => !FUNCTION_WORDS.has(word));
}
