import { wordTable } from "../language/word-table.js";
import { type Gender, genderOfTitle } from "./titles.js";

const firstName = wordTable<"m" | "f">("first-names");

/** The gender that a person's title or first name shows, given the name's `nameWords`. A surname alone shows none. */
export function genderOfName(words: readonly string[]): Gender | undefined {
  if (words.length < 2) return undefined;
  const listed = firstName(words[0]);
  return genderOfTitle(words[0]) ?? (listed && (listed === "m" ? "male" : "female"));
}
