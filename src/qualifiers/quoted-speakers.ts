// Whose words a quotation is.
import type { Sentence } from "../core/sentence.js";
import { type Place, type Quotation, Quotations } from "../language/quotations.js";
import { isSpeechWord } from "../language/speech.js";
import { isVerb } from "../language/tree.js";
import { type Passage, speakerOf } from "./speakers.js";

export class QuotedSpeakers {
  private readonly quotations: Quotations;
  private readonly speakers = new Map<Quotation, Place>();

  constructor(
    text: string,
    private readonly sentences: readonly Sentence[],
    private readonly passageAt: (sentence: number) => Passage,
  ) {
    this.quotations = new Quotations(text, sentences);
  }

  /** Who is quoted at this token. If the text does not say, the opening mark stands for them. */
  speakerAt(sentence: number, token: number): Place | undefined {
    const quotation = this.quotations.around(sentence, token);
    if (!quotation) return undefined;
    // A speech in several quotations is named once, so settle the earlier ones first, and each of them only once.
    const unsettled: Quotation[] = [];
    for (let one: Quotation | undefined = quotation; one && !this.speakers.has(one); one = this.leadIn(one))
      unsettled.push(one);
    for (const one of unsettled.reverse()) this.speakers.set(one, this.findSpeaker(one) ?? one.open);
    const speaker = this.speakers.get(quotation);
    const isBareTitle = speaker === quotation.open && !this.isSentence(quotation);
    return isBareTitle ? undefined : speaker;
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
    return gap === 0 || (gap === 1 && open.first === 0 && !this.quotations.opensParagraph(open.sentence))
      ? previous
      : undefined;
  }

  private findSpeaker(quotation: Quotation): Place | undefined {
    const { open, close } = quotation;
    const before = this.speakerIn(open.sentence, open.first, -1);
    const after = this.speakerIn(close.sentence, close.first, 1);
    const own = this.sentences[close.sentence].normal[close.first - 1] === "," ? (after ?? before) : (before ?? after);
    if (own || !this.isSentence(quotation)) return own;
    const leadIn = this.leadIn(quotation);
    if (leadIn && this.speakers.get(leadIn) !== leadIn.open) return this.speakers.get(leadIn);
    // Lee said that talks were over. "We have sold Bolt."
    const last = open.sentence - 1;
    if (open.first > 0 || last < 0) return undefined;
    const isAnswer =
      this.quotations.hasQuotation(last) &&
      this.quotations.opensParagraph(open.sentence) &&
      this.sentences[last].normal.at(-1) !== ":";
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
        !this.quotations.around(index, token)
      ) {
        const { first, end } = speakerOf(this.passageAt(index), token);
        return { sentence: index, first, end };
      }
    }
    return undefined;
  }
}
