import { wordSet } from "../core/word-set.js";

/** These are never another word, so the name after one is a person's. */
export const SURE_HONORIFICS = wordSet("mr mr. mrs mrs. ms ms. dr dr. sir");

/** Forms of address, which name no tie to anything. */
export const HONORIFICS: ReadonlySet<string> = new Set([...SURE_HONORIFICS, "miss", "dame"]);
