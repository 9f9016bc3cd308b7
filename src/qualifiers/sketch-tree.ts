// A rough tree from tags and chunks alone, so that one set of rules serves parsed and unparsed sentences.

import type { Sentence, Tree } from "../core/sentence.js";
import type { Deprel } from "../core/tags.js";
import { wordSet } from "../core/word-set.js";
import { isSpeechWord } from "../language/speech.js";
import { covers, hasTense, isVerb } from "../language/tree.js";
import { EXCLUSIONS, effectOf, OVERTURES } from "./cues.js";

const SUBORDINATORS = wordSet("if unless whether because although though while whereas when once");
const UNSET = -2;

interface Clause {
  /** Its predicate. */
  readonly token: number;
  /** Its first word that is no part of its subject. */
  readonly opening: number;
  /** The word that marks it: "that", "to", "if", or none. */
  readonly form: string;
  readonly isTensed: boolean;
  readonly hasSubject: boolean;
}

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
  private readonly nouns = new Set<number>();
  private lastNoun = -1;
  private lastPredicate = -1;
  private root = -1;
  /** The subject that the main clause is still to come for. */
  private subject: number | undefined;
  /** A later clause that waits while another is set inside it: "denied that Acme, which owns Cray, bought". */
  private interrupted: { waiting: Sketch["waiting"]; subject: number; governor: number } | undefined;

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
    if (this.root === -1) this.root = this.head.indexOf(UNSET);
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
    if (EXCLUSIONS.has(normal[token]) && ["of", "than"].includes(normal[token + 1])) return "mark";
    if (normal[token] === "neither") return "advmod";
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
    this.nouns.add(noun);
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
    // "is not in Paris"
    if (this.isWaiting("cop") && !followsNoun && !isDate && !cites && !this.isQuestionOpening())
      this.addPredicate(noun);
    else if (followsNoun && (isInSubject || (normal[preposition] === "of" && !isDate)))
      this.attach(noun, this.lastNoun, "nmod");
    else this.addAdverbial(noun, "obl");
  }

  private addAdverbial(noun: number, label: Deprel): void {
    if (this.lastPredicate === -1 || this.isWaiting("mark") || this.isWaiting("cc")) this.waiting.push([noun, label]);
    else this.attach(noun, this.lastPredicate, label);
  }

  private addBareNoun(noun: number, first: number): void {
    const { normal } = this.sentence;
    // "Lee, formerly the chairman"
    const hasAdverb =
      normal[first - 2] === "," && this.sentence.upos[first - 1] === "ADV" && this.lastNoun === first - 3;
    if (hasAdverb && this.waiting.at(-1)?.[0] === first - 1) {
      this.waiting.pop();
      this.attach(first - 1, noun, "advmod");
    }
    const isBetweenCommas =
      (hasAdverb || (normal[first - 1] === "," && this.lastNoun === first - 2)) && this.bareNouns.length > 0;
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
    const { normal } = this.sentence;
    if (normal[token] === "according") return;
    const isTensed = [token, ...this.waiting.map(([word]) => word)].some((word) => hasTense(this.sentence, word));
    const resumed = isTensed ? this.resume(token) : undefined;
    if (resumed === undefined) this.interrupt(token, isTensed);
    const { waiting } = this;
    const joint = waiting.findLast(([, label]) => label === "cc" || label === "mark" || label === "nsubj")?.[0] ?? -1;
    const noun = resumed ?? this.bareNouns.at(-1) ?? -1;
    const isClosedObject = this.deprel[noun] === "obj" && normal[noun + 1] === ",";
    const hasSubject =
      resumed !== undefined || (isTensed && noun > joint && !this.isWaiting("nsubj") && !isClosedObject);
    // "and" between two nouns joins no clauses.
    for (const [word, label] of waiting)
      this.attach(word, token, label === "cc" && !isTensed && noun > word ? "dep" : label);
    if (hasSubject) this.attach(noun, token, this.isWaiting("aux:pass") ? "nsubj:pass" : "nsubj");

    const mark = waiting.findLast(([, label]) => label === "mark");
    const clause = {
      token,
      isTensed,
      hasSubject,
      form: mark ? normal[mark[0]] : "",
      opening: waiting[0]?.[0] ?? token,
    };
    const [governor, label] = this.governorOf(clause);
    if (label === "root") {
      this.root = token;
      if (!hasSubject && this.subject !== undefined) this.attach(this.subject, token, "nsubj");
    } else this.attach(token, governor, label);

    // A subject outlasts a clause that is set inside it: "Lee, who runs Acme, said".
    if (this.root === -1 && !hasSubject) this.subject ??= this.bareNouns[0];
    this.waiting = [];
    this.bareNouns = [];
    this.lastPredicate = token;
  }

  /** At a relative clause or a participle after the subject of a subordinate clause, sets that clause aside. */
  private interrupt(token: number, isTensed: boolean): void {
    const { normal, lemma, xpos } = this.sentence;
    const [subject] = this.bareNouns;
    const pronoun = this.waiting.find(([, label]) => label === "nsubj")?.[0];
    const isParticiple = !isTensed && /^VB[NG]$/.test(xpos[token]) && normal[subject + 1] === ",";
    if (subject === undefined || !(isParticiple || (pronoun !== undefined && pronoun > subject))) return;
    const before = this.waiting.filter(([word]) => word < subject);
    const isReported = this.lastPredicate !== -1 && effectOf(lemma[this.lastPredicate], "that") !== undefined;
    if (!isReported && !before.some(([word, label]) => label === "mark" && normal[word] !== "to")) return;
    this.interrupted = { waiting: before, subject, governor: this.lastPredicate };
    this.waiting = this.waiting.filter(([word]) => word > subject);
  }

  /** Takes up an interrupted clause at a verb that has no subject or opener of its own. Returns the subject. */
  private resume(token: number): number | undefined {
    const { interrupted, waiting, sentence } = this;
    if (!interrupted) return;
    // "told Lee, who runs Acme, that": what was set aside was an object, and the statement comes only now.
    const isStatement = waiting.some(
      ([word, label]) => label === "mark" && sentence.normal[word] === "that" && sentence.normal[word - 1] === ",",
    );
    if (isStatement) [this.lastPredicate, this.interrupted] = [interrupted.governor, undefined];
    if (waiting.some(([, label]) => label === "nsubj" || label === "mark" || label === "cc")) return;
    const opening = waiting[0]?.[0] ?? token;
    const hasOwnSubject = this.nouns.has(opening - 1) && sentence.normal[interrupted.subject + 1] === ",";
    if (hasOwnSubject) return;
    this.interrupted = undefined;
    this.waiting = [...interrupted.waiting, ...waiting];
    this.lastPredicate = interrupted.governor;
    return interrupted.subject;
  }

  /** The word that a clause completes or follows. One that comes before the main clause is left for the root. */
  private governorOf({ token, isTensed, hasSubject, form, opening }: Clause): [token: number, label: Deprel] {
    const { normal, lemma, xpos, upos } = this.sentence;
    const { lastPredicate: last, root } = this;
    const noun = [opening - 1, opening - 2].find(
      (word) => this.nouns.has(word) && (word === opening - 1 || normal[word + 1] === ","),
    );
    const isCoordinated = this.waiting.some(([word]) => this.deprel[word] === "cc");
    if (last !== -1 && isCoordinated && (form === "" || form === "to" || form === "that")) {
      const isNewSentence = hasSubject && root !== -1 && normal[opening - 1] === "," && form === "";
      return [isNewSentence ? root : last, "conj"];
    }
    if (noun !== undefined && this.isWaiting("nsubj")) return [noun, "acl:relcl"];
    if (noun === opening - 1 && root !== -1 && form !== "") {
      const takesInfinitive = form === "to" && (OVERTURES.has(lemma[noun]) || !effectOf(lemma[last], "to"));
      if (takesInfinitive || effectOf(lemma[noun], form)) return [noun, "acl"];
    }
    if (last !== -1) {
      const isTag = isSpeechWord(lemma[token]) && upos[token + 1] === "PUNCT";
      const isReported = form === "that" || (form === "" && hasSubject && !isTag);
      if (isTensed && isReported && effectOf(lemma[last], "that")) return [last, "ccomp"];
      if (!isTensed && (form === "to" || (form === "" && opening === last + 1))) return [last, "xcomp"];
    }
    const isHeadline = form === "to" && this.bareNouns.length > 0;
    if (form !== "" && !isHeadline) return [last === -1 ? UNSET : last, "advcl"];
    if (!isTensed && form === "" && noun !== undefined && xpos[token] !== "VB") return [noun, "acl"];
    return root === -1 ? [-1, "root"] : [root, isTensed ? "parataxis" : "advcl"];
  }
}
