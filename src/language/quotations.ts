// What stands between quotation marks, which may run over sentences and paragraphs.
import type { Sentence, TokenRange } from "../core/sentence.js";

/** Tokens of one of the document's sentences. */
export interface Place extends TokenRange {
  readonly sentence: number;
}

export interface Quotation {
  /** Its opening mark. */
  readonly open: Place;
  /** Its closing mark, or the last token before it broke off. */
  close: Place;
  readonly previous?: Quotation;
}

/** A quotation that meets no further mark in this many sentences has lost its closing one. */
const LONGEST_STRETCH = 12;
const PARAGRAPH_BREAK = /\n\s*\n|\n[ \t]|\u2029/;

export class Quotations {
  /** For each sentence, those that reach into it. */
  private readonly bySentence: Quotation[][] = [];

  constructor(
    private readonly text: string,
    private readonly sentences: readonly Sentence[],
  ) {
    this.find();
  }

  private find(): void {
    let current: Quotation | undefined;
    let previous: Quotation | undefined;
    let [mark, lastMarked] = ["", 0];
    this.sentences.forEach((sentence, index) => {
      const { normal } = sentence;
      // Each further paragraph of a quotation opens with a mark of its own.
      const hasLapsed =
        current && normal[0] !== mark && (index - lastMarked > LONGEST_STRETCH || this.opensParagraph(index));
      if (hasLapsed) current = undefined;
      if (current) this.bySentence[index] = [current];
      for (let token = 0; token < normal.length; token++) {
        const word = normal[token];
        if (word.length > 1 || (word !== '"' && word !== "'") || (current && word !== mark)) continue;
        const here = { sentence: index, first: token, end: token + 1 };
        if (opens(sentence, token)) {
          [mark, lastMarked] = [word, index];
          if (current) continue;
          current = previous = { open: here, close: here, previous };
          this.bySentence[index] = [...(this.bySentence[index] ?? []), current];
        } else if (current && !(word === "'" && sentence.xpos[token] === "POS" && normal[token - 1]?.endsWith("s"))) {
          current.close = here;
          current = undefined;
        }
      }
      if (current) current.close = { sentence: index, first: normal.length - 1, end: normal.length };
    });
  }

  around(sentence: number, token: number): Quotation | undefined {
    return this.bySentence[sentence]?.find(
      ({ open, close }) =>
        (open.sentence < sentence || open.first <= token) && (sentence < close.sentence || token < close.end),
    );
  }

  hasQuotation(sentence: number): boolean {
    return this.bySentence[sentence] !== undefined;
  }

  opensParagraph(index: number): boolean {
    const { sentences, text } = this;
    return index === 0 || PARAGRAPH_BREAK.test(text.slice(sentences[index - 1].end.at(-1), sentences[index].start[0]));
  }
}

/** A straight mark opens when it touches the next word and not the last. */
function opens({ words, start, end, xpos, normal }: Sentence, token: number): boolean {
  if (/^(?:[“‘«„]|`+)$/.test(words[token])) return true;
  if (/^(?:[”’»]|'')$/.test(words[token])) return false;
  const touchesLast = end[token - 1] === start[token] && !/^[(:[-]/.test(normal[token - 1]);
  const touchesNext = end[token] === start[token + 1];
  // An apostrophe also stands for dropped letters: 'em, '68.
  if (normal[token] === "'") return !touchesLast && touchesNext && /^\p{Lu}/u.test(words[token + 1]);
  return touchesLast === touchesNext ? xpos[token] === "``" : touchesNext;
}
