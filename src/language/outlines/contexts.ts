// Cuts a sentence's outline into the contexts of its pairs (§3.1.2), after expanding lists (§3.9.2).

import { BREAK } from "./outline.js";

/** Outlines of the text between two mentions, and of the text on either side of them. */
export interface Surroundings {
  readonly before: string;
  readonly between: string;
  readonly after: string;
}

/** Stands for a third mention between the two. */
export const OTHER_MENTION = "M";

const NOUN_PHRASE = "(?:[AD][^A-Z]*)*(?:N[^A-Z]*)+";
const HEARST_BEFORE = new RegExp(
  `(?:Asuch${NOUN_PHRASE}[AP]as|${NOUN_PHRASE}K?(?:[AP]such[AP]as|Pincluding|Aespecially|Plike))(?:Athe)?$`,
);
const HEARST_AFTER = new RegExp(`^K?C(?:and|or)Aother${NOUN_PHRASE}`);
/** A short test that spares most sentences the long ones. */
const MAY_HAVE_LIST = /(?:C(?:and|or)|[AP]as|Pincluding|Aespecially|Plike)(?:Athe)?E|Aother/;
const COMMA = /^K(?:Athe)?$/;
const CONJUNCTION = /^K?C(?:and|or)(?:Athe)?$/;

/** The mentions in turn, a list counting as one. `gaps` has what comes before each, and after the last. */
interface Chain {
  readonly groups: number[][];
  readonly gaps: string[];
}

export function countTokens(outline: string): number {
  let count = 0;
  for (let i = 0; i < outline.length; i++) if (outline[i] >= "A" && outline[i] <= "Z") count++;
  return count;
}

/** Tells `visit` of each two mentions within the window, by their entities' places in the document. */
export function visitContexts(
  outline: string,
  { window, expandLists }: { readonly window: number; readonly expandLists: boolean },
  visit: (first: number, second: number, surroundings: Surroundings) => void,
): void {
  const parts = outline.split(/E(\d+)/);
  const plain: Chain = { groups: [], gaps: [parts[0]] };
  for (let i = 1; i < parts.length; i += 2) {
    plain.groups.push([Number(parts[i])]);
    plain.gaps.push(parts[i + 1]);
  }
  const { groups, gaps } = expandLists && MAY_HAVE_LIST.test(outline) ? withLists(plain) : plain;
  const lengths = gaps.map((gap) => (gap.includes(BREAK) ? Number.POSITIVE_INFINITY : countTokens(gap)));
  for (let i = 0; i < groups.length; i++) {
    let between = gaps[i + 1];
    for (let j = i + 1, length = lengths[j]; j < groups.length && length <= window; length += 1 + lengths[++j]) {
      const surroundings = { before: gaps[i], between, after: gaps[j + 1] };
      for (const first of groups[i]) for (const second of groups[j]) visit(first, second, surroundings);
      between += OTHER_MENTION + gaps[j + 1];
    }
  }
}

/** The thesis copies the sentence for each member of a list. Letting the members share one place comes to the same. */
function withLists({ groups, gaps }: Chain): Chain {
  const chain: Chain = { groups: [], gaps: [gaps[0]] };
  for (let first = 0; first < groups.length; ) {
    let end = first + 1;
    while (COMMA.test(gaps[end]) && end < groups.length) end++;
    const isClosed = CONJUNCTION.test(gaps[end]) && end < groups.length;
    if (isClosed) end++;
    const before = chain.gaps[chain.groups.length].replace(HEARST_BEFORE, "");
    const isHearst = before !== chain.gaps[chain.groups.length] || HEARST_AFTER.test(gaps[end]);
    // Commas alone may as well set off a place or an apposition: "Austin, Texas, Acme said".
    if (!isHearst && !(isClosed && end - first >= 3)) end = first + 1;
    chain.gaps[chain.groups.length] = before;
    chain.groups.push(groups.slice(first, end).flat());
    chain.gaps.push(gaps[end].replace(HEARST_AFTER, ""));
    first = end;
  }
  return chain;
}
