import type { DocumentEntity, Mention } from "../core/mention.js";
import type { Sentence } from "../core/sentence.js";
import { ORGANISATION_NOUNS } from "../language/anaphors.js";
import { Quotations } from "../language/quotations.js";
import { covers, isUnder } from "../language/tree.js";
import {
  describesAnother,
  differsFromSubject,
  governingSubject,
  hearerOf,
  isSpeaker,
  listBeforeOfficer,
  looksAhead,
} from "./binding.js";
import { type Anaphor, findAnaphors } from "./find-anaphors.js";
import { genderOfName } from "./gender.js";
import { nameWords } from "./name-key.js";
import { fitOfNoun } from "./organisation-nouns.js";
import { commonReferents, headToken, isListed, outerToken, placeOf, type Referent } from "./referents.js";
import { FADING, identityOf, Ranking, suitability, unseenRival } from "./salience.js";
import { type Gender, genderOfTitle, withoutTitles } from "./titles.js";

/** How many sentences back an anaphor looks. */
const REACH = { male: 4, female: 4, it: 1, they: 1, description: 6 };
const KINDS = { PER: "person", ORG: "group", LOC: "place", MISC: "thing" } as const;

/** What a reader has in mind while going through a document. Ask it about anaphors in the order of the text. */
export class Discourse {
  /** Worked out only for sentences that some anaphor looks at. */
  private readonly referents: (Referent[] | undefined)[];
  private readonly genders = new Map<number, Gender | undefined>();
  private quotations?: Quotations;

  constructor(
    private readonly text: string,
    private readonly sentences: readonly Sentence[],
    private readonly entities: readonly DocumentEntity[],
    private readonly mentions: readonly (readonly Mention[])[],
  ) {
    this.referents = new Array(sentences.length);
  }

  /** The entity that an anaphor of sentence `at` stands for, if that is clear. */
  resolve(at: number, anaphor: Anaphor): number | undefined {
    const sentence = this.sentences[at];
    const token = anaphor.end - 1;
    if (sentence.tree?.deprel[token] === "expl") return undefined;
    const chosen = this.choose(at, anaphor);
    const entity = chosen?.entity;
    const gender = anaphor.kind === "male" || anaphor.kind === "female" ? anaphor.kind : undefined;
    if (entity !== undefined && gender) this.genders.set(entity, gender);
    // Resolved or not, it keeps what it stands for in mind.
    const kind =
      chosen?.kind ??
      (gender ? "person" : anaphor.kind === "they" ? "plural" : anaphor.kind === "it" ? "thing" : "group");
    this.referentsOf(at).push({ entity, kind, gender, token, place: placeOf(sentence, anaphor) });
    return entity;
  }

  private choose(at: number, anaphor: Anaphor): Referent | undefined {
    const sentence = this.sentences[at];
    const token = anaphor.end - 1;
    if (anaphor.case === "possessive" && sentence.normal[anaphor.first - 1] === "and") {
      // "Acme and its lenders".
      const partner = this.referentsOf(at).find((referent) => this.endsBefore(at, referent, anaphor.first - 1));
      if (partner && anaphor.kind !== "they" && anaphor.kind !== "description" && this.suit(at, anaphor, partner) > 0)
        return partner;
    }
    const list = listBeforeOfficer(sentence, anaphor);
    if (list !== undefined) {
      const isEmployer = ({ kind, entity, token: other }: Referent) =>
        kind === "group" && entity !== undefined && other < token && outerToken(sentence, other) === list;
      const employer = this.referentsOf(at).findLast(isEmployer);
      if (employer) return employer;
    }
    const subject = this.subjectOver(at, anaphor);
    const hearer = hearerOf(sentence, anaphor);
    const barred =
      differsFromSubject(sentence, anaphor) || describesAnother(sentence, anaphor, subject)
        ? subject
        : this.referentsOf(at).find(
            (referent) => hearer !== undefined && outerToken(sentence, referent.token) === hearer,
          );
    // A company repeats its own name: "Acme said it will pay in Acme shares".
    const speaker = anaphor.kind === "it" && subject && isSpeaker(sentence, subject) ? subject.entity : undefined;
    const namedBelow = this.namedBelow(at, anaphor).filter((entity) => entity !== speaker);
    const inQuotation = this.isQuoted(at, token);
    const ranking = new Ranking();

    const reach = this.staysInSentence(at, anaphor, subject) ? 0 : Math.min(REACH[anaphor.kind], at);
    let newTopicAt = reach;
    for (let back = 0; back <= reach; back++) {
      const earlier = this.sentences[at - back];
      for (const referent of this.referentsOf(at - back)) {
        if (back === 0 && referent.token >= token && !looksAhead(sentence, anaphor, referent)) continue;
        if (barred && identityOf(referent) === identityOf(barred)) continue;
        if (anaphor.kind !== "description" && namedBelow.includes(referent.entity)) continue;
        let score = this.suit(at, anaphor, referent) * FADING ** back;
        if (score === 0) continue;
        // A new subject, given by name, puts what came before it further out of mind.
        if (back > newTopicAt) score *= FADING;
        else if (back > 0 && referent.place === "topic" && earlier.xpos[referent.token] === "NNP") newTopicAt = back;
        // "Kay sold his shares" and "Kay said he left" are clear; "Kay sacked Roth after he left" is not.
        if (referent === subject && (anaphor.case === "possessive" || !this.hasRivalObject(at, subject))) score *= 2;
        if (inQuotation !== this.isQuoted(at - back, referent.token)) {
          // Speakers call themselves "I", and the writer's pronouns pass over what was quoted.
          if (inQuotation && isSpeaker(earlier, referent)) continue;
          score *= inQuotation ? 0.8 : 0.3;
        }
        ranking.add(referent, score);
      }
    }

    const leader = ranking.clearLeader(unseenRival(anaphor, inQuotation));
    if (!leader || (anaphor.kind === "they" && leader.listed) || namedBelow.includes(leader.entity)) return undefined;
    return leader;
  }

  private staysInSentence(at: number, { kind, first, case: form }: Anaphor, subject?: Referent): boolean {
    if (kind === "they") return first > 0;
    if (kind !== "it") return false;
    // "They asked Kay about it" is about a whole event.
    if (form === "object") return this.sentences[at].xpos[first - 1] === "IN";
    // "Dorian weakened as it moved north": what is taken for a person may be a storm or a firm. One who speaks is not.
    if (subject?.entity === undefined || subject.token > first) return false;
    return subject.kind !== "person" || !(isSpeaker(this.sentences[at], subject) || this.genderOf(subject.entity));
  }

  private suit(at: number, anaphor: Anaphor, referent: Referent): number {
    const { entity, noun } = referent;
    if (anaphor.kind === "description") {
      const described = this.sentences[at].normal[anaphor.end - 1];
      if (noun !== undefined && !ORGANISATION_NOUNS.has(noun)) return 0;
      return (
        suitability(anaphor, referent) * (entity === undefined ? 1 : fitOfNoun(described, this.entities[entity].name))
      );
    }
    const isPerson = entity !== undefined && referent.kind === "person";
    return suitability(anaphor, isPerson ? { ...referent, gender: this.genderOf(entity) } : referent);
  }

  /** The subject of the anaphor's clause or, if the anaphor is that subject, of the clause above. */
  private subjectOver(at: number, anaphor: Anaphor): Referent | undefined {
    const sentence = this.sentences[at];
    const token = anaphor.end - 1;
    const referents = this.referentsOf(at);
    if (sentence.tree) {
      const subject = governingSubject(sentence, token);
      return referents.find((referent) => outerToken(sentence, referent.token) === subject && !referent.listed);
    }
    const subjects = referents.filter(
      ({ place, token: other }) => other < token && (place === "topic" || place === "subject"),
    );
    return subjects.sort((a, b) => a.token - b.token).at(-1);
  }

  private endsBefore(at: number, { token }: Referent, next: number): boolean {
    return this.mentions[at].some((name) => name.end === next && covers(name, token));
  }

  private hasRivalObject(at: number, subject: Referent): boolean {
    const rival = ({ place, kind, entity }: Referent) =>
      place === "object" && kind === subject.kind && entity !== undefined && entity !== subject.entity;
    return !isSpeaker(this.sentences[at], subject) && this.referentsOf(at).some(rival);
  }

  /** In "He thanked Kay" or "He said Kay left", he is not Kay. */
  private namedBelow(at: number, { case: form, end }: Anaphor): (number | undefined)[] {
    const { tree } = this.sentences[at];
    if (form !== "subject" || !tree) return [];
    const isBelow = ({ first }: Mention) =>
      first >= end &&
      isUnder(tree, first, tree.head[end - 1]) &&
      this.isQuoted(at, first) === this.isQuoted(at, end - 1);
    return this.mentions[at].filter(isBelow).map(({ entity }) => entity);
  }

  private isQuoted(at: number, token: number): boolean {
    this.quotations ??= new Quotations(this.text, this.sentences);
    return this.quotations.around(at, token) !== undefined;
  }

  private genderOf(entity: number): Gender | undefined {
    if (!this.genders.has(entity)) {
      const names = this.entities[entity].aliases.map(({ name }) => nameWords(name));
      const titled = names.find((words) => words.length > 1 && genderOfTitle(words[0]));
      this.genders.set(entity, genderOfName(titled ?? withoutTitles(names[0])));
    }
    return this.genders.get(entity);
  }

  private referentsOf(at: number): Referent[] {
    const known = this.referents[at];
    if (known) return known;
    const sentence = this.sentences[at];
    const referents = commonReferents(sentence, [...this.mentions[at], ...findAnaphors(sentence)]);
    for (const [i, mention] of this.mentions[at].entries()) {
      const token = headToken(sentence, mention);
      const place = placeOf(sentence, mention);
      if (sentence.names[i].type === "NORP") {
        if (sentence.xpos[token].endsWith("S")) referents.push({ kind: "plural", token, place });
      } else {
        const { entity } = mention;
        referents.push({
          entity,
          kind: KINDS[this.entities[entity].type],
          token,
          place,
          listed: isListed(sentence, mention, token),
        });
      }
    }
    this.referents[at] = referents;
    return referents;
  }
}
