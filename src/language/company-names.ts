// The tagger sees eight words each way and knows few companies. Their legal forms and the wires' brackets say more.
import type { Xpos } from "../core/tags.js";
import type { TypedSpan } from "./decode-spans.js";

const LEGAL_FORM = /^(?:Inc|Corp|Co|Ltd|Plc|PLC)\.?$/;
const MOST_BRACKETED = 12;
/** No company has these in its name, so the tagger has run two names together: "Tarn by Holt Inc". */
const BETWEEN_NAMES = /^(?:by|from|with|all|its)$/;

export function withWholeCompanies(
  spans: readonly TypedSpan[],
  words: readonly string[],
  xpos: readonly Xpos[],
): TypedSpan[] {
  const mended: TypedSpan[] = [];
  for (const span of spans.flatMap((each) => withoutStrayWords(each, words))) {
    const free = mended.at(-1)?.end ?? 0;
    if (span.first < free) continue;
    const bracketed = bracketAround(words, span);
    if (bracketed && bracketed.first >= free) {
      mended.push(bracketed);
    } else if (followsArticle(words, span)) {
      const before = free >= span.first - 1 ? mended.pop() : undefined;
      mended.push({ ...span, first: before?.first ?? span.first - 2 });
    } else if (span.type === "ORG" && (LEGAL_FORM.test(words[span.end - 1]) || words[span.end - 1] === "Association")) {
      let { first } = span;
      while (first > free && xpos[first - 1].startsWith("NNP")) first--;
      // A legal form with no name before it names nothing.
      if (span.end - first > 1 || words[first] === "Association") mended.push({ ...span, first });
    } else {
      mended.push(span);
    }
  }
  return withPartnersJoined(mended, words, xpos);
}

/** "Tarn and Holt said it", "Tarn and Holt is": two names that open a sentence and take the singular are one firm. */
function withPartnersJoined(spans: TypedSpan[], words: readonly string[], xpos: readonly Xpos[]): TypedSpan[] {
  if (spans.length < 2 || spans[0].first > 0 || spans[0].end > 1) return spans;
  const [first, { first: second, end, type }] = spans;
  if (second !== 2 || (words[1] !== "and" && words[1] !== "&") || first.type === "DATE" || type === "DATE")
    return spans;
  const isSingular = xpos[end] === "VBZ" || (words[end] === "said" && /^its?$/.test(words[end + 1]));
  // "Ann and Bob said it was cold" are two people, and "Trinidad and Tobago is" a country.
  const isEmptyIt = words[end + 1] === "it" && /^(?:was|is)$/.test(words[end + 2]) && xpos[end + 3] !== "VBG";
  if (!isSingular || isEmptyIt || type === "LOC" || type === "NORP") return spans;
  return [{ first: 0, end, type: "ORG" }, ...spans.slice(2)];
}

/** In "Al-Tarn" the hyphen is inside one name, where in "Tarn-Holt talks" it is between two. */
function followsArticle(words: readonly string[], { first, type }: TypedSpan): boolean {
  return words[first - 1] === "-" && type !== "DATE" && /^(?:[Aa]l|[Ee]l)$/.test(words[first - 2]);
}

function withoutStrayWords(span: TypedSpan, words: readonly string[]): TypedSpan[] {
  const first = span.first + Number(/^an?$/.test(words[span.first]));
  if (first === span.end) return [];
  let stray = first + 1;
  while (stray < span.end - 1 && !BETWEEN_NAMES.test(words[stray])) stray++;
  if (span.type !== "ORG" || stray >= span.end - 1) return [first === span.first ? span : { ...span, first }];
  const end = stray - Number(stray > first + 1 && /^(?:for|of)$/.test(words[stray - 1]));
  return [{ ...span, first, end }, ...withoutStrayWords({ ...span, first: stray + 1 }, words)];
}

/** Wires put a company that has no ticker in angle brackets: "<Tarn, Holt and Roe>". */
function bracketAround(words: readonly string[], span: TypedSpan): TypedSpan | undefined {
  let first = span.first;
  while (first > 0 && span.first - first < MOST_BRACKETED && !/^[<>]$/.test(words[first - 1])) first--;
  const end = words[first - 1] === "<" ? words.indexOf(">", first) : -1;
  const isName =
    end >= span.end &&
    end - first > span.end - span.first &&
    end - first <= MOST_BRACKETED &&
    /^\p{Lu}\p{Ll}/u.test(words[first]) &&
    /^\p{Lu}/u.test(words[end - 1]);
  return isName ? { first, end, type: "ORG" } : undefined;
}
