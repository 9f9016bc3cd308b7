// Changes of post. The link model ties two names by one word, and these have a holder, a title, an employer that
// is often unsaid, and sometimes a predecessor.
import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import { pastParticiple } from "../../core/participles.js";
import { isPassive, mentionAt, verbLemma } from "../../language/grammar.js";
import { type PostVerb, postFrom, postVerbAt, type StatedPost } from "../../language/posts/changes.js";
import { contentWords, isCompanyPost, isPostNoun, titleAround, titleLemma } from "../../language/posts/titles.js";
import { covers, dependents, headOf, isInDate, overlap } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { surfaceSubjects } from "./doers.js";

const CONFIDENCE = { stated: 0.9, implied: 0.8 };
/** How far a name may stand behind its verb or its "of", past a title or a description. */
const MOST_WORDS_BEFORE_NAME = 6;
const BEFORE_NAME = /^(?:DT|NN|JJ|HYPH|POS|PRP\$|VBN|SYM|-LRB-)/;

interface Change {
  readonly verb: number;
  readonly kind: PostVerb;
  readonly holder: Mention;
  readonly post: StatedPost;
  /** The verb's other party: who appoints, who is succeeded, what is joined. */
  readonly other?: Mention;
}

/** Puts each change of post in the place of what the link model made of its words. */
export function withAppointments(context: Context, learned: Extraction[]): Extraction[] {
  const { sentence } = context;
  let all = learned;
  let previous: Change | undefined;
  for (let verb = 0; verb < sentence.words.length; verb++) {
    const kind = postVerbAt(sentence, verb);
    const change = kind && changeAt(context, verb, kind, previous);
    if (!change) continue;
    previous = change;
    const own = extractionsOf(context, change);
    if (own.length === 0) continue;
    const isReplaced = ({ anchor, triggers }: Extraction) =>
      anchor === verb || (change.post.first > verb && triggers.some((token) => covers(change.post, token)));
    all = [...all.filter((extraction) => !isReplaced(extraction)), ...own];
  }
  return all === learned ? all : all.sort((a, b) => a.anchor - b.anchor);
}

function isPerson({ sentence }: Context, { first, end }: Mention): boolean {
  const name = sentence.names.find((one) => overlap(one, { first, end }));
  return name ? name.type === "PER" : /^(?:s?he|him|her)$/.test(sentence.normal[first]);
}

/** The mention that a noun is, or that names it: "its president, Ann Lee". */
function nameOf(context: Context, noun: number): Mention | undefined {
  const words = [noun, ...dependents(context.sentence.tree, noun, "appos", "flat")];
  return words.map((word) => mentionAt(context, word)).find((mention) => mention);
}

/** The first mention of the noun phrase that begins here and passes the test. */
function mentionFrom(context: Context, from: number, passes: (mention: Mention) => boolean): Mention | undefined {
  const { sentence, mentions } = context;
  for (let at = from; at <= from + MOST_WORDS_BEFORE_NAME; at++) {
    const mention = mentions.find((one) => covers(one, at));
    if (mention && passes(mention) && !/^(?:POS|PRP\$|HYPH)$/.test(sentence.xpos[mention.end] ?? "")) {
      if (sentence.xpos[mention.first] !== "PRP$") return mention;
    }
    if (!BEFORE_NAME.test(sentence.xpos[at] ?? "") && sentence.normal[at] !== "<") break;
  }
  return undefined;
}

/** Past a name and its aside: "Ann Lee, 52, ". */
function pastName({ sentence: { normal, names } }: Context, { end }: Mention): number[] {
  const nextPerson = names.find(({ first, type }) => first >= end && type === "PER")?.first ?? normal.length;
  const commas =
    normal[end] === ","
      ? normal.flatMap((word, at) => (word === "," && at > end && at < nextPerson ? [at + 1] : []))
      : [];
  return [end, ...commas.slice(0, 2)];
}

function changeAt(context: Context, verb: number, kind: PostVerb, previous?: Change): Change | undefined {
  const { sentence } = context;
  const { tree, lemma } = sentence;
  const person = (mention: Mention) => isPerson(context, mention);
  const subjects = surfaceSubjects(sentence, verb);
  const subject = subjects.map((noun) => nameOf(context, noun)).find((mention) => mention);
  const isDoneTo = kind === "appoint" || kind === "dismiss";
  const passive =
    isPassive(sentence, verb) || (isDoneTo && /^(?:be|have)$/.test(lemma[verb - 1]) && !!subject && person(subject));
  const postAfter = (mention: Mention) =>
    pastName(context, mention)
      .map((at) => postFrom(sentence, at))
      .find((post) => post && (post.marker !== undefined || kind === "appoint"));

  if (isDoneTo && !passive) {
    const holder = mentionFrom(context, verb + 1, person);
    const post = holder && postAfter(holder);
    // "its board elected Ann Lee" is the company's doing.
    const owners = subjects.filter((noun) => /^(?:board|director|shareholder)$/.test(lemma[noun]));
    const [owner] = owners.flatMap((noun) => dependents(tree, noun, "nmod:poss", "compound"));
    const other = subject ?? (owner === undefined ? undefined : mentionAt(context, owner));
    return holder && post && { verb, kind, holder, post, other };
  }
  // In "named Lee chairman, succeeding Roe", it is Lee who succeeds.
  const isSequel = kind === "succeed" && previous && /^(?:advcl|xcomp|acl)$/.test(tree.deprel[verb]);
  const holder = isSequel ? previous.holder : subject;
  if (!holder || !person(holder)) return undefined;
  if (passive && !isDoneTo) {
    // "Roe is succeeded as chairman by Lee"
    const [successor] = dependents(tree, verb, "obl:agent").map((noun) => nameOf(context, noun));
    const post = successor && (postFrom(sentence, verb + 1) ?? postAfter(successor));
    return kind === "succeed" && post ? { verb, kind, holder: successor, post, other: holder } : undefined;
  }
  if (kind === "succeed" || kind === "join") {
    const other = mentionFrom(context, verb + 1, (mention) => person(mention) === (kind === "succeed"));
    const post = other && (postAfter(other) ?? (isSequel ? previous.post : undefined));
    return post && other.entity !== holder.entity ? { verb, kind, holder, post, other } : undefined;
  }
  const post = postFrom(sentence, verb + 1) ?? (kind === "leave" ? titleBorne(context, verb, holder) : undefined);
  const needsMarker = !/^(?:become|remain|resign|quit|leave)$/.test(lemma[verb]) && kind !== "appoint";
  const isMarked = post && (post.first < verb || post.marker !== undefined || !needsMarker);
  return isMarked ? { verb, kind, holder, post } : undefined;
}

/** "Acme's president, Ann Lee, has resigned" says from what. */
function titleBorne({ sentence }: Context, verb: number, holder: Mention): StatedPost | undefined {
  const { normal, tree, lemma, names } = sentence;
  const saysMore = dependents(tree, verb, "obj").length > 0 || normal.indexOf("from", verb) > 0;
  const noun = holder.first - (normal[holder.first - 1] === "," ? 2 : 1);
  if (saysMore || lemma[verb] === "leave" || holder.first > verb || !isPostNoun(sentence, noun)) return undefined;
  const title = titleAround(sentence, noun);
  if (!title || normal.slice(Math.max(0, title.first - 4), title.first).includes("former")) return undefined;
  const before = title.first - (sentence.xpos[title.first - 1] === "POS" ? 2 : 1);
  const owner = names.find((name) => covers(name, before))?.first ?? before;
  return { ...title, owner };
}

function employerOf(context: Context, { post, holder }: Change): Omit<ExtractedArgument, "role"> | undefined {
  const { sentence, mentions, employer } = context;
  const { normal, names } = sentence;
  const hasOf = /^(?:of|at|for|with)$/.test(normal[post.end] ?? "") && !isInDate(sentence, post.end + 1);
  const isBody = (mention: Mention) => !isPerson(context, mention) && mention.entity !== holder.entity;
  // "of Dutch bank Brio" is Brio, and "of its Ohio plant" is no name at all.
  const isHead = ({ end }: Mention) =>
    !/^(?:NN|JJ)/.test(sentence.xpos[end] ?? "") ||
    (/^(?:unit|subsidiary|division|affiliate)$/.test(normal[end]) &&
      names.some((name) => name.end === end && name.type === "ORG"));
  const named = hasOf ? mentionFrom(context, post.end + 1, (one) => isBody(one) && isHead(one)) : undefined;
  if (named) return { first: named.first, end: named.end, mention: named, marker: [post.end] };
  if (hasOf && normal[post.end] !== "for") return undefined;
  const owner = mentions.find((one) => isBody(one) && one.end > post.owner && one.end <= post.first);
  if (owner) return { first: owner.first, end: owner.end, mention: owner };
  if (!employer || !isCompanyPost(sentence, post)) return undefined;
  return {
    first: post.first,
    end: post.end,
    mention: { first: post.first, end: post.end, ...employer },
    implied: true,
  };
}

/** "president of its software division" is a post at the company, and not its presidency. */
function partOfEmployer({ sentence: { normal, xpos }, mentions }: Context, post: StatedPost) {
  const owner = mentions.find(({ first }) => first === post.end + 1);
  if (normal[post.end] !== "of" || !owner || (normal[owner.first] !== "its" && xpos[owner.end] !== "POS"))
    return undefined;
  let end = owner.end;
  while (/^(?:POS|NN|JJ|HYPH)/.test(xpos[end] ?? "")) end++;
  return { post: { ...post, end }, employer: { first: owner.first, end: owner.end, mention: owner } };
}

/** "Lee, Roe and Kay were named directors" */
function withFellows(context: Context, holder: Mention): Mention[] {
  const { tree, normal } = context.sentence;
  const fellows = normal.includes("respectively") ? [] : dependents(tree, headOf(tree, holder), "conj");
  return [holder, ...fellows.flatMap((noun) => nameOf(context, noun) ?? []).filter((one) => isPerson(context, one))];
}

function extractionsOf(context: Context, change: Change): Extraction[] {
  const { sentence } = context;
  const { verb, kind, holder, other } = change;
  const named = kind === "join" ? undefined : employerOf(context, change);
  const part = named ? undefined : partOfEmployer(context, change.post);
  const employer: typeof named = named ?? part?.employer;
  const post = part?.post ?? change.post;
  const title = titleLemma(sentence, post);
  const argument = (role: Role, mention: Mention): ExtractedArgument => ({
    first: mention.first,
    end: mention.end,
    role,
    mention,
  });
  const extraction = (lemma: string, triggers: number[], found: ExtractedArgument[]): Extraction => ({
    lemma,
    triggers,
    anchor: verb,
    arguments: found.sort((a, b) => a.first - b.first),
    post: { first: post.first, end: post.end },
    confidence: found.some(({ implied }) => implied) ? CONFIDENCE.implied : CONFIDENCE.stated,
    rule: "change of post",
  });
  const action = verbLemma(sentence, verb);
  const isDoneTo = kind === "appoint" || kind === "dismiss";
  const isAppointer =
    other && (other.entity === employer?.mention?.entity || (employer?.implied && !isPerson(context, other)));
  const found: Extraction[] = [];
  if (other) {
    const [subject, object] = isDoneTo ? [other, holder] : [holder, other];
    const parties = [argument("subject", subject), argument("direct_object", object)];
    if (employer && !isAppointer) parties.push({ ...employer, role: "as_object", via: `${title} of` });
    found.push(extraction(action, [verb], parties));
  }
  if (employer && (!other || (isDoneTo && !isAppointer))) {
    const isBare = /^(?:become|remain)$/.test(action) || (kind === "appoint" && !/^(?:swear|hire|choose)/.test(action));
    const link = action === "promote" ? " to" : isBare ? "" : " as";
    const words = isDoneTo ? action.replace(/^\S+/, (word) => `be ${pastParticiple(word)}`) : action;
    const triggers = post.first > verb ? [verb, ...contentWords(sentence, post)] : [verb];
    const parties = [
      ...withFellows(context, holder).map((one) => argument("subject", one)),
      { ...employer, role: "of_object" as const },
    ];
    found.push(extraction(`${words}${link} ${title}`, triggers, parties));
  }
  return found;
}
