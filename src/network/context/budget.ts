import type { Passage } from "../read/edges.js";
import { type ContextFact, countWords, factLine, headingOf, passageLine } from "./text.js";

/** No more facts are taken once they have this share of the words. They repeat what their passages say. */
const FOR_FACTS = 0.12;

/** Counts the words of a context's text as it grows. What does not fit, or is there already, is refused. */
export class Budget {
  used = 0;
  readonly #most: number;
  readonly #documents = new Set<string>();
  readonly #lines = new Set<string>();
  #usedByFacts = 0;

  constructor(most: number) {
    this.#most = most;
  }

  /** A document's first passage pays for its heading. */
  takePassage(passage: Passage): boolean {
    const heading = this.#documents.has(passage.document) ? 0 : countWords(headingOf(passage));
    const isTaken = this.#take(passageLine(passage), heading, passage.sentence.text);
    if (isTaken) this.#documents.add(passage.document);
    return isTaken;
  }

  takeFact(fact: ContextFact): boolean {
    const line = factLine(fact);
    const isTaken = this.#usedByFacts < FOR_FACTS * this.#most && this.#take(line, 0);
    if (isTaken) this.#usedByFacts += countWords(line);
    return isTaken;
  }

  #take(line: string, extra: number, identity = line): boolean {
    const words = countWords(line) + extra;
    if (this.used + words > this.#most || this.#lines.has(identity)) return false;
    this.#lines.add(identity);
    this.used += words;
    return true;
  }
}
