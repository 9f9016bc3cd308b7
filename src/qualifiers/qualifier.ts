import type { Document } from "../core/document.js";
import type { Extraction } from "../core/extraction.js";
import type { Qualifiers } from "../core/instance.js";
import type { DocumentEntity, Mention } from "../core/mention.js";
import type { Sentence } from "../core/sentence.js";

/** Works out negation, doubt, source and time for the extractions of one document. */
export class Qualifier {
  constructor(
    readonly document: Document,
    readonly sentences: readonly Sentence[],
    readonly mentions: readonly (readonly Mention[])[],
    readonly entities: readonly DocumentEntity[],
  ) {}

  qualify(index: number, { anchor }: Extraction): Qualifiers {
    const { tree, lemma, xpos } = this.sentences[index];
    const under = (test: (token: number) => boolean): boolean =>
      !!tree?.head.some((head, i) => head === anchor && test(i));
    const negated = under((token) => lemma[token] === "not" || lemma[token] === "never");
    const uncertain = under((token) => xpos[token] === "MD");
    return { status: negated ? "negated" : uncertain ? "uncertain" : "asserted", negated, uncertain };
  }
}
