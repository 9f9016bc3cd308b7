import { wordSet } from "../core/word-set.js";

export type Gender = "male" | "female";

const MALE = wordSet(
  "mr mister sir lord king prince duke earl baron count sheikh emperor pope father monsieur herr senor uncle",
);
const FEMALE = wordSet(
  "mrs ms miss dame lady queen princess duchess baroness countess empress madam madame mme mlle frau senora aunt",
);
const NEUTRAL =
  wordSet(`dr doctor prof professor rev reverend president senator sen rep gov governor mayor judge justice
  chancellor gen general col colonel capt captain lt lieutenant sgt sergeant maj adm admiral`);

/** Whether a word, as `nameWords` gives it, is a title that goes before a person's name. */
export function isTitle(word: string): boolean {
  return MALE.has(word) || FEMALE.has(word) || NEUTRAL.has(word);
}

/** Whether a title goes with a first name and is part of what its bearer is called: "Prince Charles". */
export function isRegnal(title: string): boolean {
  return /^(?:king|queen|prince|princess|pope|emperor|empress)$/.test(title);
}

/** Whether a title often goes with the name of a place: "Lord Derby". */
export function isPeerage(title: string): boolean {
  return /^(?:lord|lady|earl|baron|baroness)$/.test(title);
}

export function genderOfTitle(title: string): Gender | undefined {
  return MALE.has(title) ? "male" : FEMALE.has(title) ? "female" : undefined;
}

/** Whether one person cannot bear both: "Mr" and "Mrs", or "Mrs" and "Miss". */
export function titlesClash(a: string, b: string): boolean {
  return (
    gendersClash(genderOfTitle(a), genderOfTitle(b)) || (a === "mrs" && b === "miss") || (a === "miss" && b === "mrs")
  );
}

export function gendersClash(a: Gender | undefined, b: Gender | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

/** A person's `nameWords` without the titles that lead them. The last word always stays. */
export function withoutTitles(words: readonly string[]): readonly string[] {
  let first = 0;
  while (first < words.length - 1 && isTitle(words[first])) first++;
  return words.slice(first);
}
