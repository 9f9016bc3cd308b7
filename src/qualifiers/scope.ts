// Follows the tree from a predicate up to the root. Each word on the way passes on, turns or stops what lies above it.
import type { TokenRange } from "../core/sentence.js";
import { subjectOf } from "../language/grammar.js";
import { dependent, dependents, isVerb } from "../language/tree.js";
import { auxiliariesOf, cueLemma, finiteVerbOf, isInfinitive, isPredicate, sharesVerbGroup } from "./clauses.js";
import { isOpenMainClause, isQuestion, type Link, linkOfClause, linkOfNoun } from "./complements.js";
import { IN_VAIN, OVERTURES, SURE_WHEN_NEGATED, SURPRISES } from "./cues.js";
import { nounStance, ownStance } from "./own-words.js";
import { asideSource, isReportingTag, labelledSpeaker, type Passage, speakerOf } from "./speakers.js";
import { FACT, type Stance, within } from "./stance.js";

/** The stance of the sentence towards the predicate or event noun at `token`. */
export function stanceAt(passage: Passage, token: number): Stance {
  const { sentence } = passage;
  const stance = stanceOf(passage, token);
  if (!stance.negated || isPredicate(sentence, token) || !OVERTURES.has(cueLemma(sentence, token))) return stance;
  // A bid that failed, or was rejected or dropped, was made all the same.
  const own = nounStance(sentence, token);
  const isRejected = sentence.tree.head[token] !== -1 && linkOfNoun(sentence, token) === "rejects";
  const wasMade = own.negated ? sentence.normal[token - 1] !== "no" : isRejected;
  return wasMade ? { ...own, negated: false } : stance;
}

function stanceOf(passage: Passage, token: number): Stance {
  const { sentence } = passage;
  const { tree } = sentence;
  if (!isPredicate(sentence, token)) {
    const [own, outer] = [nounStance(sentence, token), aroundNoun(passage, token)];
    // The "no" of "there is no evidence" negates both the noun and its verb, and counts once.
    return { ...within(own, outer), negated: own.negated || outer.negated };
  }

  const own = ownStance(sentence, token);
  if (tree.deprel[token] === "conj" && sharesVerbGroup(sentence, token)) {
    // The "buy" of "agreed to sell A, and buy B" can only be a second infinitive.
    const first = tree.head[token];
    const isStray = sentence.xpos[token] === "VB" && sentence.xpos[first] !== "VB";
    const shared = stanceOf(passage, (isStray ? dependent(tree, first, "xcomp") : undefined) ?? first);
    const isContrast = dependents(tree, token, "cc").some((word) => sentence.normal[word] === "but");
    return { ...within(own, shared), negated: own.negated || (shared.negated && !isContrast) };
  }
  // "Didn't Acme buy Bolt?" denies nothing.
  const negated = own.negated && !isQuestion(sentence, token);
  // "is to buy"
  const isDue = isInfinitive(sentence, token) && finiteVerbOf(sentence, token) !== undefined;
  return within({ negated, uncertain: own.uncertain || isDue, source: own.source }, aroundClause(passage, token));
}

function aroundNoun(passage: Passage, noun: number): Stance {
  const { head, deprel } = passage.sentence.tree;
  if (head[noun] === -1) return FACT;
  if (deprel[noun] === "conj") return aroundNoun(passage, head[noun]);
  return apply(passage, linkOfNoun(passage.sentence, noun), head[noun]);
}

/** What a clause has from outside its own verb group. Its later conjuncts have the same. */
function aroundClause(passage: Passage, clause: number): Stance {
  const { sentence } = passage;
  const { tree } = sentence;
  const governor = tree.head[clause];
  let outer: Stance;
  if (governor === -1) {
    outer = { negated: false, uncertain: isOpenMainClause(sentence, clause), source: strayTag(passage, clause) };
  } else if (tree.deprel[clause] !== "conj" && tree.deprel[clause] !== "ccomp" && isReportingTag(sentence, clause)) {
    // That Lee said it is the writer's word, not Lee's.
    outer = FACT;
  } else if (tree.deprel[clause] === "conj") {
    outer = aroundClause(passage, fellowClause(passage, clause));
  } else {
    outer = apply(passage, linkOfClause(sentence, clause), governor);
  }
  for (const word of dependents(tree, clause)) {
    const source = asideSource(passage, word);
    if (source && !isWriter(passage, source)) return { ...outer, source };
  }
  return outer.source || (governor !== -1 && tree.head[governor] !== -1)
    ? outer
    : { ...outer, source: labelledSpeaker(passage, clause) };
}

/** A clause with a tense is joined to another such, even where the parser hangs it under an infinitive. */
function fellowClause({ sentence }: Passage, conjunct: number): number {
  const { head, deprel } = sentence.tree;
  let fellow = head[conjunct];
  if (finiteVerbOf(sentence, conjunct) === undefined) return fellow;
  while (head[fellow] !== -1 && deprel[fellow] !== "conj" && finiteVerbOf(sentence, fellow) === undefined) {
    fellow = head[fellow];
  }
  // In "Lee said that he would stay, and called for calm", it is the writer's tense that comes back.
  const { xpos } = sentence;
  const reported = xpos[finiteVerbOf(sentence, fellow) ?? fellow];
  const isResumed =
    deprel[fellow] === "ccomp" &&
    xpos[conjunct] === xpos[head[fellow]] &&
    (reported === "MD" || (xpos[conjunct] === "VBZ" && reported !== "VBZ"));
  return isResumed && subjectOf(sentence.tree, conjunct) === undefined ? head[fellow] : fellow;
}

/** A closing ", police said" or ", according to police" reports the whole sentence, wherever the parser hangs it. */
function strayTag(passage: Passage, root: number): TokenRange | undefined {
  const { sentence } = passage;
  const { normal, lemma, tree } = sentence;
  for (let word = normal.lastIndexOf(",") + 1; word > root && word < normal.length; word++) {
    if (lemma[word] === "say" && isReportingTag(sentence, word) && !tree.deprel[word].startsWith("acl"))
      return speakerOf(passage, word);
    if (normal[word] === "according" && normal[word - 1] === "," && tree.head[word] !== -1)
      return asideSource(passage, tree.head[word]);
  }
  return undefined;
}

function apply(passage: Passage, link: Link, governor: number): Stance {
  if (link === "detached") return FACT;
  const { sentence } = passage;
  const outer = stanceOf(passage, governor);
  const { negated, uncertain, source } = outer;
  const isNoun = sentence.xpos[governor].startsWith("NN");
  const speaker = (): TokenRange | undefined => {
    const found = speakerOf(passage, governor);
    // Of "Lee denied reports that", Lee is the source: it is the denial that is passed on.
    return isWriter(passage, found) || (isNoun && negated && source) ? source : found;
  };

  if (negated && (link === "believes" || link === "predicts") && isSurprise(passage, governor))
    return { ...FACT, source };
  switch (link) {
    case "implies":
      return outer;
    case "presupposes":
      return { ...FACT, source };
    case "accompanies":
      return { negated: false, uncertain, source };
    case "excludes":
      return { negated: !negated, uncertain, source };
    case "refutes":
    case "rejects":
      // "did not rule out" and "did not refuse" leave it open; "did not fail to" and "never stopped" do not.
      return {
        negated: !negated,
        uncertain: uncertain || (negated && !SURE_WHEN_NEGATED.has(sentence.lemma[governor])),
        source,
      };
    case "enables":
    case "plans":
      return { negated: negated || isInVain(passage, governor), uncertain: true, source };
    case "predicts":
      return { negated, uncertain: true, source: speaker() };
    case "doubts":
      return { negated: false, uncertain: true, source };
    case "disfavours":
      return { negated: !negated, uncertain: true, source };
    case "says":
      return { negated: negated && isNoun, uncertain: uncertain || (negated && !isNoun), source: speaker() };
    case "believes":
      return { negated, uncertain, source: speaker(), isOpinion: true };
    case "denies":
      return { negated: !negated, uncertain: uncertain || negated, source: speaker() };
  }
}

/** Negated, as "never imagined that" or "cannot believe that". */
function isSurprise({ sentence }: Passage, governor: number): boolean {
  const { lemma, normal } = sentence;
  const isAble = auxiliariesOf(sentence, governor).some((word) => ["can", "ca", "could"].includes(normal[word]));
  return lemma[governor] === "believe" ? isAble : !isAble && SURPRISES.has(lemma[governor]);
}

/** "tried unsuccessfully to", "tried in vain to" */
function isInVain({ sentence }: Passage, governor: number): boolean {
  const { tree, normal } = sentence;
  return isVerb(sentence, governor) && dependents(tree, governor).some((word) => IN_VAIN.has(normal[word]));
}

/** "I" and "we" are the writer, or else the speaker of the quotation that they stand in. */
function isWriter({ sentence }: Passage, { first, end }: TokenRange): boolean {
  return end === first + 1 && (sentence.normal[first] === "i" || sentence.normal[first] === "we");
}
