// The thesis stops at a triple of words. An instance also needs a normal form and roles, so that "Brio was bought by
// Acme" and "Acme chairman Lee" read true as edges. This takes only tags and chunks, and so serves both CRFs.

import type { Role } from "../../core/extraction.js";
import { pastParticiple } from "../../core/participles.js";
import type { Sentence, TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import { hasTense } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { isContent, lettersOf, normalForm, type Piece } from "./pieces.js";
import { DIRECT, modifiedNoun, type Tie, tieOf, tieOfClause } from "./second-argument.js";
import { actsForName, hasAnotherSubject } from "./subjects.js";

/** What an argument is in its sentence. A title or a relative clause is none of these: it only describes a name. */
export type Form = "name" | "clause" | "event";

export interface Formed extends TokenRange {
  readonly form: Form;
}

export interface Reading {
  readonly rule: string;
  readonly lemma: string;
  /** Its verb and its nouns. */
  readonly words: readonly Piece[];
  readonly ties: readonly [first: Tie, second: Tie];
  readonly passive?: boolean;
  readonly form?: Form;
}

interface Gap {
  readonly context: Context<Sentence>;
  readonly sentence: Sentence;
  readonly first: Formed;
  readonly second: Formed;
  /** The pieces on either side of the predicate's last verb, noun or adjective. */
  readonly before: readonly Piece[];
  readonly pivot: Piece;
  readonly after: readonly Piece[];
}

const SUBJECT: Tie = { role: "subject" };
const OF_PLACE = wordSet("base bear list headquarter register");

/** For each piece between the two, how a predicate that ends in it would read. Nothing if that makes no sense. */
export function readingsOf(
  context: Context<Sentence>,
  pair: readonly [Formed, Formed],
  pieces: readonly Piece[],
): (Reading | undefined)[] {
  return pieces.map((piece, at) => (isContent(piece) ? read(context, pair, pieces, at) : undefined));
}

function read(
  context: Context<Sentence>,
  [first, second]: readonly [Formed, Formed],
  pieces: readonly Piece[],
  at: number,
): Reading | undefined {
  const pivot = pieces[at];
  const isVerb = pivot.letter === "V";
  // Of "founder and chairman of" or "born and raised in", the other word is passed over.
  const earlier = isVerb ? "" : (/(?:N,?&)+$/.exec(lettersOf(pieces.slice(0, at)))?.[0] ?? "");
  const later = (isVerb ? /^&B*V/ : /^(?:,N)*,?&N/).exec(lettersOf(pieces.slice(at + 1)))?.[0] ?? "";
  const [before, after] = [pieces.slice(0, at - earlier.length), pieces.slice(at + 1 + later.length)];
  const gap = { context, sentence: context.sentence, first, second, before, pivot, after };
  if (isVerb) return lettersOf(before) === "-" ? hyphenated(gap) : verbal(gap, before, pivot, []);
  const isOwned = /^(?:,?&?')?E?$/.test(lettersOf(before)) && !followedByArticle(gap);
  return isOwned && pivot.letter === "N" && first.form === "name" ? owned(gap) : completing(gap);
}

/** Newswires leave out the comma in "Brio a unit of Acme". */
function followedByArticle({ sentence, first }: Gap): boolean {
  return sentence.xpos[first.end] === "DT";
}

function tieOfSecond({ context, sentence, second, after }: Gap): Tie | undefined {
  if (second.form === "clause") return tieOfClause(sentence, after);
  const tie = tieOf(sentence, after);
  const noun = second.form === "name" ? modifiedNoun(context, second) : undefined;
  if (!tie || noun === undefined || (tie.role === "by_object" && actsForName(sentence, noun))) return tie;
  return { ...tie, via: [tie.via, sentence.lemma[noun].toLowerCase(), "of"].filter(Boolean).join(" ") };
}

/** "bought", "was bought by", "held talks with", "resigned as chairman of". */
function verbal(gap: Gap, before: readonly Piece[], verb: Piece, complement: readonly Piece[]): Reading | undefined {
  const { sentence, first, second } = gap;
  const tie = tieOfSecond(gap);
  if (!tie || (complement.length > 0 && !tie.marker && second.form !== "clause")) return undefined;
  const [word] = verb.tokens;
  const letters = lettersOf(before);
  const isBare = tie === DIRECT && second.form === "name";
  const words = [verb, ...complement];
  const lemma = normalForm(sentence, words);
  const rule = complement.length > 0 ? "verb+noun" : "verb";
  if (first.form === "clause") {
    // "Acme bought Brio, said Lee"; "Acme bought Brio, angering Cray".
    if (letters !== ",") return undefined;
    if (!hasTense(sentence, word)) return { rule, lemma, words, ties: [SUBJECT, tie] };
    return isBare ? { rule, lemma, words, ties: [DIRECT, SUBJECT], form: "clause" } : undefined;
  }
  if (letters === "-" || hasAnotherSubject(sentence, first, [...before, verb])) return undefined;
  // In "Acme bought Brio, said Lee" a clause ends at the comma, and neither name is what Lee said.
  if (isBare && hasTense(sentence, word) && /^(?:[^W,]*|B*V[^W]*),$/.test(letters)) return undefined;
  // In "said Brio bought Cray" the second name is the next clause's subject.
  const next = modifiedNoun(gap.context, second) ?? second.end - 1;
  if (!tie.marker && second.form === "name" && !/[W,]/.test(letters) && hasTense(sentence, next + 1)) return undefined;

  const form = !letters.includes("W") && (/[BVT]/.test(letters) || hasTense(sentence, word)) ? "clause" : undefined;
  const reading = { rule, lemma, words, form } as const;
  if (!isPassive(sentence, before, word, tie)) return { ...reading, ties: [SUBJECT, tie] };
  if (complement.length > 0 || !tie.marker) {
    const participle = (base: string) => `be ${pastParticiple(base, sentence.normal[word])}`;
    return { ...reading, lemma: lemma.replace(/^\S+/, participle), ties: [SUBJECT, tie] };
  }
  const isAgent = tie.role === "by_object" && !tie.via;
  return { ...reading, passive: true, ties: [DIRECT, isAgent ? { ...tie, ...SUBJECT } : tie] };
}

function isPassive({ xpos, lemma }: Sentence, before: readonly Piece[], verb: number, tie: Tie): boolean {
  const last = before.findLast(({ letter }) => letter === "B");
  const auxiliary = last && lemma[last.tokens[0]];
  const followsAuxiliary = last !== undefined && last === before.at(-1);
  // The tagger often takes a participle for the past tense.
  if (xpos[verb] === "VBD") return followsAuxiliary ? auxiliary === "be" : tie.role === "by_object";
  return xpos[verb] === "VBN" && auxiliary !== "have" && (followsAuxiliary || tie.marker !== undefined);
}

/** "Acme-owned Brio", "Paris-based Brio". */
function hyphenated({ sentence, pivot, after, first, second }: Gap): Reading | undefined {
  const isParticiple = /^VB[ND]/.test(sentence.xpos[pivot.tokens[0]]);
  if (!isParticiple || !/^[NE]*,?$/.test(lettersOf(after)) || first.form !== "name" || second.form !== "name") return;
  const lemma = normalForm(sentence, [pivot]);
  const role: Role = OF_PLACE.has(lemma) ? "in_object" : "subject";
  return { rule: "verb", lemma, words: [pivot], passive: true, ties: [{ role }, DIRECT] };
}

/** A noun of the first argument's: "Acme chairman Lee", "Acme's purchase of Brio", "Acme's stake in Brio". */
function owned(gap: Gap): Reading | undefined {
  const { sentence, second, pivot, after } = gap;
  const noun = normalForm(sentence, [pivot]);
  const words = [pivot];
  if (/^[,B]*(?:E?N)?$/.test(lettersOf(after))) {
    if (second.form !== "name" || sentence.xpos[second.end] === "POS") return undefined;
    const rule = lettersOf(after).includes("B") ? "copula+noun" : "title";
    return { rule, lemma: `be ${noun}`, words, ties: [{ role: "of_object" }, SUBJECT] };
  }
  const tie = tieOfSecond(gap);
  if (!tie?.marker) return undefined;
  const verb = verbOfEventNoun(sentence.lemma[pivot.tokens.at(-1) as number].toLowerCase());
  if (!verb) return { rule: "possessive+noun", lemma: `have ${noun}`, words, ties: [SUBJECT, tie], form: "event" };
  const event = { rule: "event noun", lemma: verb, words, form: "event" } as const;
  if (tie.role === "by_object" && !tie.via) return { ...event, ties: [DIRECT, { ...tie, ...SUBJECT }] };
  return { ...event, ties: [SUBJECT, tie.role === "of_object" ? { ...tie, ...DIRECT } : tie] };
}

/** A noun or an adjective that completes a verb or a copula, or stands in apposition. */
function completing(gap: Gap): Reading | undefined {
  const { sentence, first, before, pivot } = gap;
  const start = lettersOf(before).search(/[NPEJ']*$/);
  const complement = [...withoutNames(before.slice(start)), pivot];
  const [lead, opening] = [before[start - 1], before.slice(0, start)];
  if (lead?.letter === "V") return verbal(gap, opening.slice(0, -1), lead, complement);

  const tie = tieOfSecond(gap);
  if (!tie?.marker || lettersOf(before.slice(start)).includes("'")) return undefined;
  const isCopula = lead?.letter === "B";
  const isApposition = lead
    ? lead.letter === ","
    : complement[0].letter === "P" || pivot.letter === "J" || followedByArticle(gap);
  if (isCopula ? hasAnotherSubject(sentence, first, opening) : !isApposition) return undefined;
  return {
    rule: pivot.letter === "J" ? "adjective" : isCopula ? "copula+noun" : "apposition",
    lemma: `be ${normalForm(sentence, complement).replace(/^as /, "")}`,
    words: complement,
    ties: [SUBJECT, tie],
    form: isCopula && !lettersOf(opening).includes("W") ? "clause" : undefined,
  };
}

/** "met Lee in Rome for talks" is "meet for talks". */
function withoutNames(pieces: readonly Piece[]): Piece[] {
  const letters = lettersOf(pieces);
  return pieces.filter((_, at) => !/^(?:[E']|PEP)/.test(letters.slice(at)));
}
