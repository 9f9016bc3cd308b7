// Direct speech, which may run over sentences and paragraphs.
import type { Sentence, TokenRange } from "../core/sentence.js";
import { isVerb } from "../language/tree.js";
import { isSpeechWord } from "./cues.js";
import { type Passage, speakerOf } from "./speakers.js";
import { tokenRange } from "./stance.js";

/** Tokens of one of the document's sentences. */
export interface Place extends TokenRange {
  readonly sentence: number;
}

interface Quotation {
  /** Its opening mark. */
  readonly open: Place;
  /** Its closing mark, or the last token before it broke off. */
  close: Place;
  readonly previous?: Quotation;
  speaker?: Place;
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
    private readonly passageAt: (sentence: number) => Passage,
  ) {
    this.find();
  }

  /** Who is quoted at this token. If the text does not say, the opening mark stands for them. */
  speakerAt(sentence: number, token: number): Place | undefined {
    const quotation = this.around(sentence, token);
    if (!quotation) return undefined;
    // A speech in several quotations is named once, so settle the earlier ones first, and each of them only once.
    const unsettled: Quotation[] = [];
    for (let one: Quotation | undefined = quotation; one && !one.speaker; one = this.leadIn(one)) unsettled.push(one);
    for (const one of unsettled.reverse()) one.speaker = this.findSpeaker(one) ?? one.open;
    const isBareTitle = quotation.speaker === quotation.open && !this.isSentence(quotation);
    return isBareTitle ? undefined : quotation.speaker;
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
        const here = { sentence: index, ...tokenRange(token) };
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
      if (current) current.close = { sentence: index, ...tokenRange(normal.length - 1) };
    });
  }

  private around(sentence: number, token: number): Quotation | undefined {
    return this.bySentence[sentence]?.find(
      ({ open, close }) =>
        (open.sentence < sentence || open.first <= token) && (sentence < close.sentence || token < close.end),
    );
  }

  private opensParagraph(index: number): boolean {
    const { sentences, text } = this;
    return index === 0 || PARAGRAPH_BREAK.test(text.slice(sentences[index - 1].end.at(-1), sentences[index].start[0]));
  }

  /** Speech, as against a title or a word in scare quotes. */
  private isSentence({ open, close }: Quotation): boolean {
    const { normal } = this.sentences[close.sentence];
    return (
      open.sentence < close.sentence ||
      (open.first === 0 && /^[.,!?]/.test(normal[close.first - 1] ?? "")) ||
      normal[open.first - 1] === ":"
    );
  }

  /** The quotation that this one goes on from. In a new paragraph it may be another speaker's answer. */
  private leadIn({ open, previous }: Quotation): Quotation | undefined {
    const gap = previous && open.sentence - previous.close.sentence;
    return gap === 0 || (gap === 1 && open.first === 0 && !this.opensParagraph(open.sentence)) ? previous : undefined;
  }

  private findSpeaker(quotation: Quotation): Place | undefined {
    const { open, close } = quotation;
    const before = this.speakerIn(open.sentence, open.first, -1);
    const after = this.speakerIn(close.sentence, close.first, 1);
    const own = this.sentences[close.sentence].normal[close.first - 1] === "," ? (after ?? before) : (before ?? after);
    if (own || !this.isSentence(quotation)) return own;
    const leadIn = this.leadIn(quotation);
    if (leadIn && leadIn.speaker !== leadIn.open) return leadIn.speaker;
    // Lee said that talks were over. "We have sold Bolt."
    const last = open.sentence - 1;
    if (open.first > 0 || last < 0) return undefined;
    const isAnswer =
      this.bySentence[last] && this.opensParagraph(open.sentence) && this.sentences[last].normal.at(-1) !== ":";
    return isAnswer ? undefined : this.speakerIn(last, -1, 1);
  }

  /** The doer of the nearest verb of speech, to one side of a token, that is not itself quoted. */
  private speakerIn(index: number, from: number, step: 1 | -1): Place | undefined {
    const sentence = this.sentences[index];
    for (let token = from + step; token >= 0 && token < sentence.lemma.length; token += step) {
      // "continued to rise" and "is said to own" quote nobody.
      const hasInfinitive = sentence.xpos[token + 1] === "TO";
      if (
        isVerb(sentence, token) &&
        isSpeechWord(sentence.lemma[token]) &&
        !hasInfinitive &&
        !this.around(index, token)
      ) {
        const { first, end } = speakerOf(this.passageAt(index), token);
        return { sentence: index, first, end };
      }
    }
    return undefined;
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
