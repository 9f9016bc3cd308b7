import type { Mention } from "../../core/mention.js";
import type { ParsedSentence } from "../../core/sentence.js";
import type { Deprel } from "../../core/tags.js";
import type { Context } from "../extractor.js";

const NO_CHILDREN: readonly number[] = [];

/** A sentence with its tree indexed from the top down, since phrases visit every token several times. */
export class Syntax {
  readonly sentence: ParsedSentence;
  readonly mentions: readonly Mention[];
  readonly head: readonly number[];
  readonly deprel: readonly Deprel[];
  readonly #children: (number[] | undefined)[];

  constructor({ sentence: given, mentions }: Context) {
    const sentence = withOuterCopulasRaised(given);
    this.sentence = sentence;
    this.mentions = mentions;
    this.head = sentence.tree.head;
    this.deprel = sentence.tree.deprel;
    this.#children = new Array(this.head.length);
    for (let token = 0; token < this.head.length; token++) {
      const parent = this.head[token];
      if (parent === -1 || this.deprel[token] === "punct") continue;
      const siblings = this.#children[parent];
      if (siblings) siblings.push(token);
      else this.#children[parent] = [token];
    }
  }

  /** Left to right, without punctuation. */
  children(token: number): readonly number[] {
    return this.#children[token] ?? NO_CHILDREN;
  }

  child(token: number, label: Deprel): number | undefined {
    for (const child of this.children(token)) if (this.deprel[child] === label) return child;
    return undefined;
  }

  has(token: number, label: Deprel): boolean {
    return this.child(token, label) !== undefined;
  }

  /** The first word under a token. */
  leftmost(token: number): number {
    const first = this.#children[token]?.[0];
    return first === undefined || first > token ? token : this.leftmost(first);
  }

  rightmost(token: number): number {
    const last = this.#children[token]?.at(-1);
    return last === undefined || last < token ? token : this.rightmost(last);
  }

  /** A verb, or a word with a copula. */
  isPredicate(token: number): boolean {
    const upos = this.sentence.upos[token];
    return upos === "VERB" || upos === "AUX" || this.has(token, "cop");
  }

  /** Whether a comma, dash or bracket parts a phrase from the words before it. */
  isSetOff(token: number): boolean {
    const { xpos } = this.sentence;
    let before = this.leftmost(token) - 1;
    if (xpos[before] === "``" || xpos[before] === "''") before--;
    return xpos[before] === "," || xpos[before] === ":" || xpos[before] === "-LRB-";
  }
}

/** Universal Dependencies hangs "The snag is" under "left" in "The snag is that Lee left". Here "is" heads a clause. */
function withOuterCopulasRaised(sentence: ParsedSentence): ParsedSentence {
  const subject = sentence.tree.deprel.findIndex((label) => label === "nsubj:outer" || label === "csubj:outer");
  if (subject === -1) return sentence;
  const inner = sentence.tree.head[subject];
  const head = [...sentence.tree.head];
  const deprel = sentence.tree.deprel.with(subject, "nsubj");
  const copula = head.findIndex((parent, token) => parent === inner && token > subject && deprel[token] === "cop");
  if (copula !== -1 && copula < inner) {
    for (let token = 0; token < copula; token++) if (head[token] === inner) head[token] = copula;
    [head[copula], deprel[copula]] = [head[inner], deprel[inner]];
    [head[inner], deprel[inner]] = [copula, sentence.xpos[copula + 1] === "TO" ? "xcomp" : "ccomp"];
  }
  return withOuterCopulasRaised({ ...sentence, tree: { head, deprel } });
}
