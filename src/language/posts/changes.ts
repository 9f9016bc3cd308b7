// Verbs by which someone takes up, holds or leaves a post, and the title that follows them.

import type { Sentence, TokenRange } from "../../core/sentence.js";
import { isPostNoun, titlesFrom } from "./titles.js";

/** `appoint` and `dismiss` are done to the holder; the others by the holder. */
export type PostVerb = "appoint" | "dismiss" | "hold" | "leave" | "succeed" | "join";

const VERBS: ReadonlyMap<string, PostVerb> = new Map(
  Object.entries({
    appoint:
      "appoint reappoint re-appoint name elect reelect re-elect promote hire nominate choose select swear install",
    dismiss: "dismiss sack fire oust remove",
    hold: "become remain serve continue stay take return",
    leave: "resign retire quit step stand leave",
    succeed: "succeed replace",
    join: "join rejoin",
  }).flatMap(([kind, verbs]) => verbs.split(" ").map((verb) => [verb, kind as PostVerb] as const)),
);
/** Without their particle, these have nothing to do with posts. */
const PARTICLES: Readonly<Record<string, RegExp>> = { step: /^(?:down|aside)$/, stand: /^down$/, take: /^over$/ };
/** "to the newly created post of", "his position as" */
const LEAD_IN =
  /^(?:(?:as|to|from) )?(?:(?:the|an?|his|her) )?(?:(?:new|newly|-|created|additional|vacant) )*(?:(?:post|position|role|job|office|title)s? (?:of|as) )?(?:(?:the|an?) )?/;
const MOST_LEAD_IN = 9;

export interface StatedPost extends TokenRange {
  /** "as" or "to", if it has one. */
  readonly marker?: number;
  /** Where the words before the title begin that may name the employer: "*Acme's* new president". */
  readonly owner: number;
}

export function postVerbAt({ lemma, normal, xpos }: Sentence, token: number): PostVerb | undefined {
  if (xpos[token][0] !== "V") return undefined;
  const kind = VERBS.get(lemma[token]);
  return kind && (PARTICLES[lemma[token]]?.test(normal[token + 1]) ?? true) ? kind : undefined;
}

/** The post that is named from this token on, past any date or particle. */
export function postFrom(sentence: Sentence, from: number): StatedPost | undefined {
  const { normal, upos, xpos, dates, names } = sentence;
  let at = from;
  for (;;) {
    const date = dates.find(
      ({ first }) => first === at || (first === at + 1 && /^(?:in|on|effective)$/.test(normal[at])),
    );
    if (date) at = date.end;
    else if (upos[at] === "ADV" || xpos[at] === "RP" || /^(?:down|over|on|in)$/.test(normal[at] ?? "")) at++;
    else break;
  }
  if (/^(?:on|in)$/.test(normal[at - 1]) && normal[at] !== "as") return undefined;
  const leadIn = LEAD_IN.exec(`${normal.slice(at, at + MOST_LEAD_IN).join(" ")} `)?.[0] ?? "";
  const owner = at + leadIn.split(" ").length - 1;
  let first = names.find((name) => name.first === owner && name.type !== "PER")?.end ?? owner;
  if (/^(?:company|group|firm|club|bank|party)$/.test(normal[first]) && xpos[first + 1] === "POS") first++;
  while (xpos[first] === "POS" || /^(?:its|their|new|next|company)$/.test(normal[first] ?? "")) first++;
  const titles = titlesFrom(sentence, first);
  // In "appointed chairman Ann Lee" the title says who, not as what.
  if (!titles || names.some((name) => name.first === titles.end && name.type === "PER")) return undefined;
  if (/^(?:POS|NNS?)$/.test(xpos[titles.end] ?? "") && !dates.some((date) => date.first === titles.end))
    return undefined;
  return { ...titles, owner, ...(/^(?:as|to|from)$/.test(normal[at]) && { marker: at }) };
}

/** Whether a sentence that names a person may tell of a change of post. It needs no tree. */
export function mayChangePost(sentence: Sentence): boolean {
  const { words, names } = sentence;
  if (!names.some(({ type }) => type === "PER")) return false;
  let verb = 0;
  while (verb < words.length && !postVerbAt(sentence, verb)) verb++;
  return verb < words.length && words.some((_, token) => isPostNoun(sentence, token));
}
