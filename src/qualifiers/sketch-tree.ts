// A rough tree from tags and chunks alone, so that one set of rules serves parsed and unparsed sentences.
import type { Sentence, Tree } from "../core/sentence.js";
import type { Deprel } from "../core/tags.js";
import { wordSet } from "../core/word-set.js";
import { covers, isVerb } from "../language/tree.js";
import { effectOf, isSpeechWord } from "./cues.js";

const SUBORDINATORS = wordSet("if unless whether because although though while whereas when once");
const UNSET = -2;

/** It gets verb groups, noun phrases and the joints between clauses; a preposition goes with the verb before it. */
export function sketchTree(sentence: Sentence): Tree {
  return new Sketch(sentence).draw();
}

class Sketch {
  private readonly head: number[];
  private readonly deprel: Deprel[];
  /** Words since the last predicate that belong to the next one. */
  private waiting: [token: number, label: Deprel][] = [];
  /** The heads of noun phrases since the last predicate that have no preposition. */
  private bareNouns: number[] = [];
  private lastNoun = -1;
  private lastPredicate = -1;
  private root = -1;

  constructor(private readonly sentence: Sentence) {
    this.head = sentence.words.map(() => UNSET);
    this.deprel = sentence.words.map(() => "dep");
  }

  draw(): Tree {
    const { words, chunk, upos } = this.sentence;
    for (let token = 0; token < words.length; token++) {
      const label = this.helperLabel(token);
      if (label) this.waiting.push([token, label]);
      else if (chunk[token].endsWith("NP")) token = this.addNounPhrase(token);
      else if (isVerb(this.sentence, token) || (upos[token] === "ADJ" && this.isWaiting("cop")))
        this.addPredicate(token);
    }
    if (this.root === -1)
      this.root = this.head.lastIndexOf(UNSET, this.lastPredicate === -1 ? undefined : this.lastPredicate);
    this.head.forEach((head, token) => {
      if (head === UNSET) this.attach(token, this.root, upos[token] === "PUNCT" ? "punct" : this.deprel[token]);
    });
    this.attach(this.root, -1, "root");
    return { head: this.head, deprel: this.deprel };
  }

  private attach(token: number, head: number, label: Deprel): void {
    this.head[token] = head;
    this.deprel[token] = label;
  }

  private isWaiting(label: Deprel): boolean {
    return this.waiting.some((one) => one[1] === label);
  }

  /** The label of a word that will belong to the next predicate. */
  private helperLabel(token: number): Deprel | undefined {
    const { xpos, upos, normal, lemma, chunk } = this.sentence;
    if (upos[token] === "AUX") {
      let next = token + 1;
      while (upos[next] === "ADV" || upos[next] === "PART") next++;
      if (lemma[token] !== "be") return "aux";
      return xpos[next] === "VBN" ? "aux:pass" : xpos[next]?.startsWith("VB") ? "aux" : "cop";
    }
    if (xpos[token] === "WP" || xpos[token] === "WDT") return "nsubj";
    const opensGerund = xpos[token] === "IN" && xpos[token + 1] === "VBG";
    if (xpos[token] === "TO" || upos[token] === "SCONJ" || SUBORDINATORS.has(normal[token]) || opensGerund)
      return "mark";
    if (chunk[token].endsWith("NP") && normal[token + 1] !== "longer") return undefined;
    if (upos[token] === "CCONJ") return "cc";
    return upos[token] === "ADV" || normal[token] === "not" || normal[token] === "n't" ? "advmod" : undefined;
  }

  /** Returns its last token. */
  private addNounPhrase(first: number): number {
    const { chunk, xpos, normal, dates } = this.sentence;
    const isDate = (token: number): boolean => dates.some((date) => covers(date, token));
    let noun = first;
    // A possessor and what it has are one phrase; a date after a name is not part of it.
    const goesOn = (next: number): boolean =>
      (chunk[next] === "I-NP" || xpos[next] === "POS" || (xpos[next - 1] === "POS" && chunk[next] === "B-NP")) &&
      !(isDate(next) && !isDate(next - 1) && xpos[next - 1].startsWith("NN"));
    while (noun + 1 < chunk.length && goesOn(noun + 1)) noun++;
    for (let word = first; word < noun; word++) {
      const isPossessor = xpos[word] === "PRP$" || xpos[word + 1] === "POS";
      const label = isPossessor
        ? "nmod:poss"
        : xpos[word] === "DT" || normal[word] === "neither"
          ? "det"
          : xpos[word].startsWith("NN")
            ? "compound"
            : "amod";
      this.attach(word, noun, label);
    }

    const before = first - 1;
    const hasPreposition = xpos[before] === "IN" && !this.waiting.some(([token]) => token === before);
    if (hasPreposition) this.addPrepositional(noun, before);
    else if (isDate(noun)) this.addAdverbial(noun, "obl:unmarked");
    else if (this.isWaiting("cop") && !this.isQuestionOpening()) this.addPredicate(noun);
    else this.addBareNoun(noun, first);
    this.lastNoun = noun;
    return noun;
  }

  private isQuestionOpening(): boolean {
    return this.bareNouns.length === 0 && this.lastPredicate === -1;
  }

  private addPrepositional(noun: number, preposition: number): void {
    const { normal, dates } = this.sentence;
    const cites = normal[preposition - 1] === "according";
    this.attach(cites ? preposition - 1 : preposition, noun, "case");
    const followsNoun = this.lastNoun === preposition - 1 && this.lastNoun !== -1;
    const isDate = dates.some((date) => covers(date, noun));
    const isInSubject = this.lastPredicate === -1 || this.deprel[this.lastNoun] === "appos";
    if (followsNoun && (isInSubject || (normal[preposition] === "of" && !isDate)))
      this.attach(noun, this.lastNoun, "nmod");
    else this.addAdverbial(noun, "obl");
  }

  private addAdverbial(noun: number, label: Deprel): void {
    if (this.lastPredicate === -1 || this.isWaiting("mark") || this.isWaiting("cc")) this.waiting.push([noun, label]);
    else this.attach(noun, this.lastPredicate, label);
  }

  private addBareNoun(noun: number, first: number): void {
    const { normal } = this.sentence;
    const isBetweenCommas = normal[first - 1] === "," && this.lastNoun === first - 2 && this.bareNouns.length > 0;
    const isSubjectToo =
      this.bareNouns.length > 0 && this.waiting.at(-1)?.[0] === first - 1 && this.waiting.at(-1)?.[1] === "cc";
    if (isBetweenCommas && this.deprel[this.bareNouns[0]] !== "obj") this.attach(noun, this.bareNouns[0], "appos");
    else if (isSubjectToo && this.lastPredicate === -1) {
      this.waiting.pop();
      this.attach(noun, this.bareNouns[0], "conj");
    } else {
      // It is an object until a verb turns up that needs a subject.
      if (this.lastPredicate !== -1)
        this.attach(noun, this.lastPredicate, this.bareNouns.length === 0 && this.waiting.length === 0 ? "obj" : "dep");
      this.bareNouns.push(noun);
    }
  }

  private addPredicate(token: number): void {
    const { xpos, normal } = this.sentence;
    if (normal[token] === "according") return;
    const helpers = this.waiting;
    const isFinite = [token, ...helpers.map(([word]) => word)].some((word) => /^(?:VB[DZP]|MD)$/.test(xpos[word]));
    const joint = helpers.findLast(([, label]) => label === "cc" || label === "mark" || label === "nsubj");
    const noun = this.bareNouns.at(-1);
    const hasSubject =
      isFinite &&
      noun !== undefined &&
      !this.isWaiting("nsubj") &&
      noun > (joint?.[0] ?? -1) &&
      !(this.deprel[noun] === "obj" && normal[noun + 1] === ",");
    for (const [word, label] of helpers) {
      // "and" between two nouns joins no clauses.
      const isStale = label === "cc" && !isFinite && noun !== undefined && noun > word;
      this.attach(word, token, isStale ? "dep" : label);
    }
    if (hasSubject) this.attach(noun, token, this.isWaiting("aux:pass") ? "nsubj:pass" : "nsubj");
    this.join(token, isFinite, hasSubject, helpers.findLast(([, label]) => label === "mark")?.[0]);
    // A subject outlasts a clause that is set inside it: "Lee, who runs Acme, said".
    const pending = this.root === -1 && !hasSubject ? this.bareNouns.slice(0, 1) : [];
    this.waiting = [];
    this.bareNouns = [];
    this.subject = pending[0] ?? this.subject;
    this.lastPredicate = token;
  }

  private subject: number | undefined;

  /** Hangs a predicate under the word that it completes or follows. */
  private join(token: number, isFinite: boolean, hasSubject: boolean, mark: number | undefined): void {
    const { normal, lemma, xpos } = this.sentence;
    const last = this.lastPredicate;
    const opening = Math.min(token, ...this.waiting.map(([word]) => word));
    const noun =
      this.lastNoun !== -1 && this.lastNoun >= opening - 2 && this.lastNoun < opening ? this.lastNoun : undefined;
    const form = mark === undefined ? undefined : normal[mark];
    const isJoined = last !== -1 && this.waiting.some(([word, label]) => label === "cc" && this.deprel[word] === "cc");
    const reports = last !== -1 && effectOf(lemma[last], "that") !== undefined;

    if (isJoined && (form === undefined || form === "to" || form === "that")) {
      const isNewSentence = hasSubject && this.root !== -1 && normal[opening - 1] === "," && form === undefined;
      this.attach(token, isNewSentence ? this.root : last, "conj");
    } else if (noun !== undefined && this.isWaiting("nsubj")) this.attach(token, noun, "acl:relcl");
    else if (
      noun !== undefined &&
      form &&
      noun === opening - 1 &&
      this.root !== -1 &&
      (effectOf(lemma[noun], form) || (form === "to" && !effectOf(lemma[last], form)))
    ) {
      this.attach(token, noun, "acl");
    } else if (isFinite && reports && (form === "that" || (form === undefined && hasSubject && !this.isTag(token))))
      this.attach(token, last, "ccomp");
    else if (!isFinite && last !== -1 && (form === "to" || (form === undefined && opening === last + 1)))
      this.attach(token, last, "xcomp");
    else if (form !== undefined && !(form === "to" && this.bareNouns.length > 0)) {
      if (last === -1) this.deprel[token] = "advcl";
      else this.attach(token, last, "advcl");
    } else if (!isFinite && form === undefined && noun !== undefined && xpos[token] !== "VB")
      this.attach(token, noun, "acl");
    else if (this.root !== -1) this.attach(token, this.root, isFinite ? "parataxis" : "advcl");
    else {
      this.root = token;
      if (!hasSubject && this.subject !== undefined) this.attach(this.subject, token, "nsubj");
    }
  }

  /** ", Lee said." */
  private isTag(token: number): boolean {
    const { lemma, upos } = this.sentence;
    return isSpeechWord(lemma[token]) && upos[token + 1] === "PUNCT";
  }
}
