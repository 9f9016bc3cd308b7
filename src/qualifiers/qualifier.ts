import type { Document } from "../core/document.js";
import type { ExtractedArgument, Extraction } from "../core/extraction.js";
import type { Amount, Qualifiers, Source, TextSpan, Time } from "../core/instance.js";
import type { DocumentEntity, Mention } from "../core/mention.js";
import { isParsed, type ParsedSentence, type Sentence } from "../core/sentence.js";
import { isRuledOut, tokenBefore } from "../language/contrast.js";
import type { Place } from "../language/quotations.js";
import { describedBy } from "./amounts/attach.js";
import { Currencies } from "./amounts/currencies.js";
import { type FoundAmount, findAmounts } from "./amounts/find-amounts.js";
import { onlyDeal, statedPrice } from "./amounts/later-price.js";
import { isPredicate, placeOf } from "./clauses.js";
import { isFormer } from "./former.js";
import { nounStance } from "./own-words.js";
import { postOf } from "./post.js";
import { QuotedSpeakers } from "./quoted-speakers.js";
import { stanceAt } from "./scope.js";
import { sketchTree } from "./sketch-tree.js";
import type { Passage } from "./speakers.js";
import { type Dated, timeOf } from "./time.js";

/** Works out negation, doubt, source, time and amounts for the extractions of one document. */
export class Qualifier {
  private readonly passages: Passage[] = [];
  private speakers: QuotedSpeakers | undefined;
  private currencies: Currencies | undefined;

  constructor(
    private readonly document: Document,
    private readonly sentences: readonly Sentence[],
    private readonly mentions: readonly (readonly Mention[])[],
    private readonly entities: readonly DocumentEntity[],
  ) {}

  qualify(index: number, extraction: Extraction): Qualifiers {
    const passage = this.passageAt(index);
    const { sentence } = passage;
    const anchor = placeOf(sentence, extraction.anchor);
    const isTitle = isTitleOrApposition(sentence, extraction, anchor);
    const stance = isTitle ? nounStance(sentence, anchor) : stanceAt(passage, anchor);
    const isQuotable = !isTitle && isPredicate(sentence, anchor) && sentence.tree.deprel[anchor] !== "acl";
    const quoted = isQuotable && !stance.source ? this.quotedAt(index, anchor) : undefined;
    const speaker = stance.source ? { first: stance.source.first, end: stance.source.end, sentence: index } : quoted;
    const date = timeOf(sentence, extraction, this.sentences[index - 1], this.document.date);

    const post = postOf(sentence, extraction, (entity) => this.entities[entity].type === "PER");

    const negated = (stance.negated && !isTitle) || hasExcludedRole(sentence, extraction);
    // "I think" is a hedge of the writer's, but in a quotation only the speaker's way of saying it.
    const isDue = sentence.normal[anchor] === "due" && sentence.normal[anchor + 1] !== "to";
    const uncertain = stance.uncertain || isDue || (stance.isOpinion === true && !speaker) || date?.isAhead === true;
    return {
      status: negated ? "negated" : uncertain ? "uncertain" : speaker ? "attributed" : "asserted",
      negated,
      uncertain,
      ...(speaker && { source: this.sourceAt(speaker) }),
      ...(date && { time: this.timeAt(index, date) }),
      ...(isFormer(sentence, extraction) && { former: true }),
      ...(post && { post: this.spanAt({ sentence: index, first: post.first, end: post.end }) }),
    };
  }

  /** The amounts of each of a sentence's extractions. They are shared out together, since the nearest one gets them. */
  amounts(index: number, extractions: readonly Extraction[]): Map<Extraction, Amount[]> {
    const amounts = new Map<Extraction, Amount[]>();
    if (extractions.length === 0) return amounts;
    this.currencies ??= new Currencies(this.document.text);
    const add = (extraction: Extraction, sentence: number, { first, end, kind: _, ...fields }: FoundAmount) =>
      amounts.set(extraction, [
        ...(amounts.get(extraction) ?? []),
        { ...this.spanAt({ sentence, first, end }), ...fields },
      ]);
    const own = findAmounts(this.sentences[index], this.currencies);
    for (const found of own)
      for (const extraction of describedBy(this.passageAt(index).sentence, found, extractions))
        add(extraction, index, found);

    const next = this.sentences[index + 1];
    const deal = next && !own.some(({ kind, per }) => kind === "money" && !per) && onlyDeal(extractions);
    const price = deal && statedPrice(next, this.currencies);
    if (price) add(deal, index + 1, price);
    return amounts;
  }

  private passageAt(index: number): Passage {
    const sentence = this.sentences[index];
    this.passages[index] ??= {
      sentence: isParsed(sentence) ? sentence : { ...sentence, tree: sketchTree(sentence) },
      mentions: this.mentions[index],
    };
    return this.passages[index];
  }

  private quotedAt(index: number, token: number): Place | undefined {
    this.speakers ??= new QuotedSpeakers(this.document.text, this.sentences, (at) => this.passageAt(at));
    return this.speakers.speakerAt(index, token);
  }

  private sourceAt(place: Place): Source {
    const mention = this.mentions[place.sentence].find(({ first, end }) => first === place.first && end === place.end);
    return { ...this.spanAt(place), ...(mention && { entity: this.entities[mention.entity].name }) };
  }

  private timeAt(sentence: number, { first, end, value, bound }: Dated): Time {
    return { ...this.spanAt({ sentence, first, end }), ...(value && { value }), ...(bound && { bound }) };
  }

  private spanAt(place: Place): TextSpan {
    const sentence = this.sentences[place.sentence];
    const [start, end] = [sentence.start[place.first], sentence.end[place.end - 1]];
    return { text: this.document.text.slice(start, end), start, end };
  }
}

/** These are taken for granted, whatever is said of their bearer. */
function isTitleOrApposition(sentence: ParsedSentence, { rule, lemma, anchor }: Extraction, place: number): boolean {
  if (rule === "title" || (rule === "apposition" && place === anchor)) return true;
  return lemma.startsWith("be ") && !isPredicate(sentence, place);
}

/** "bought Bolt, not Cray", "met neither Lee nor Roe": all that fill some role are ruled out. */
function hasExcludedRole(sentence: ParsedSentence, { arguments: found }: Extraction): boolean {
  const isExcluded = (argument: ExtractedArgument): boolean => {
    const word = sentence.normal[tokenBefore(sentence, argument)];
    return word === "neither" || word === "nor" || isRuledOut(sentence, argument);
  };
  return found.some(
    (one) => !one.extraction && isExcluded(one) && found.every((other) => other.role !== one.role || isExcluded(other)),
  );
}
