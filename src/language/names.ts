import type { Name, TokenRange } from "../core/sentence.js";
import type { TypedSpan } from "./decode-spans.js";
import type { Segment } from "./segment.js";
import { overlap } from "./tree.js";

/** An emoji or an angle bracket beside a name is no part of it, whatever the tagger says. */
const NEVER_AT_EDGE = /^[<>*•|\p{Extended_Pictographic}\p{RI}]/u;
/** In a minister's title, these name nothing. */
const FIELD = `(?:finance|defen[cs]e|transport|trade|agriculture|farm|energy|oil|interior|justice|health|education|economy|\
economics|industry|labou?r|commerce|culture|environment|home|foreign|state)`;
const PORTFOLIO = new RegExp(`^${FIELD} (?:minister|secretary)$`, "i");
const OFFICE = new RegExp(`^(?:minister|secretary|undersecretary) of ${FIELD}$`, "i");

/** A sentence's names and dates, from what the tagger found and what the user marked. */
export function namesAndDates(
  found: readonly TypedSpan[],
  { words, given: marked }: Segment,
): { names: Name[]; dates: TokenRange[] } {
  const given = marked.filter(
    (name) => !name.listed || !found.some((span) => isName(span) && isLongerAround(span, name)),
  );
  const names: Name[] = [];
  const dates: TokenRange[] = [];
  for (const span of found) {
    if (given.some((name) => overlap(name, span))) continue;
    let { first, end } = span;
    while (first < end && NEVER_AT_EDGE.test(words[first])) first++;
    while (first < end && NEVER_AT_EDGE.test(words[end - 1])) end--;
    if (first === end || (end === first + 1 && isName(span) && namesNothing(words, first))) continue;
    if (isName(span)) names.push({ first, end, type: span.type });
    else dates.push({ first, end });
  }
  for (const name of given) {
    const type = name.type ?? found.filter(isName).find((span) => overlap(name, span))?.type ?? "MISC";
    names.push({ first: name.first, end: name.end, type, given: name.type !== undefined });
  }
  return { names: given.length > 0 ? names.sort((a, b) => a.first - b.first) : names, dates };
}

/** A lone letter ("class E shares"), what a thing is not ("non-OPEC"), or a portfolio. */
function namesNothing(words: readonly string[], token: number): boolean {
  return (
    (/^(?:\p{L}$|non-)/iu.test(words[token]) && words[token] !== "X") ||
    PORTFOLIO.test(`${words[token]} ${words[token + 1]}`) ||
    (words[token - 1] === "of" && OFFICE.test(`${words[token - 2]} of ${words[token]}`))
  );
}

function isName(span: TypedSpan): span is TypedSpan & Name {
  return span.type !== "DATE";
}

function isLongerAround(outer: TokenRange, inner: TokenRange): boolean {
  return outer.first <= inner.first && inner.end <= outer.end && outer.end - outer.first > inner.end - inner.first;
}
