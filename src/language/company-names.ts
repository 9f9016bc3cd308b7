// The tagger sees eight words each way and knows few companies. Their legal forms and the wires' brackets say more.
import type { Xpos } from "../core/tags.js";
import type { TypedSpan } from "./decode-spans.js";

const LEGAL_FORM = /^(?:Inc|Corp|Co|Ltd|Plc|PLC)\.?$/;
const MOST_BRACKETED = 12;

export function withWholeCompanies(
  spans: readonly TypedSpan[],
  words: readonly string[],
  xpos: readonly Xpos[],
): TypedSpan[] {
  const mended: TypedSpan[] = [];
  for (const span of spans) {
    const free = mended.at(-1)?.end ?? 0;
    if (span.first < free) continue;
    const bracketed = bracketAround(words, span);
    if (bracketed && bracketed.first >= free) {
      mended.push(bracketed);
    } else if (span.type === "ORG" && LEGAL_FORM.test(words[span.end - 1])) {
      let { first } = span;
      while (first > free && xpos[first - 1].startsWith("NNP")) first--;
      // A legal form with no name before it names nothing.
      if (span.end - first > 1) mended.push({ ...span, first });
    } else {
      mended.push(span);
    }
  }
  return mended;
}

/** Wires put a company that has no ticker in angle brackets: "<Tarn, Holt and Roe>". */
function bracketAround(words: readonly string[], span: TypedSpan): TypedSpan | undefined {
  const first = words[span.first - 1] === "<" ? span.first : words[span.first - 2] === "<" ? span.first - 1 : -1;
  const end = first === -1 ? -1 : words.indexOf(">", first);
  const isName =
    end > span.end &&
    end - first <= MOST_BRACKETED &&
    /^\p{Lu}\p{Ll}/u.test(words[first]) &&
    /^\p{Lu}/u.test(words[end - 1]);
  return isName ? { first, end, type: "ORG" } : undefined;
}
