// Titles that stand before a name with no employer: "..., Finance Minister Ann Lee said".

import type { Sentence, TokenRange } from "../../core/sentence.js";
import { isCompanyPost, isPostNoun, titleAround } from "./titles.js";

/** After anything else, the title may belong to what stands there: "Acme's", "the union", "Dutch". */
const BEFORE_BARE_TITLE = /^(?:[,"“”]|said|says|that|by|with|before|after|when|while|but)$/;

export interface BareTitle {
  readonly title: TokenRange;
  readonly holder: TokenRange;
  readonly of: "company" | "country";
}

/** It needs no tree. */
export function bareTitles(sentence: Sentence): BareTitle[] {
  const { names, normal, words } = sentence;
  const found: BareTitle[] = [];
  for (const holder of names) {
    const noun = holder.first - 1;
    const title = holder.type === "PER" && isPostNoun(sentence, noun) && titleAround(sentence, noun);
    if (!title || title.end !== holder.first || /^(?:of|from|at)$/.test(normal[holder.end] ?? "")) continue;
    if (title.first > 0 && !BEFORE_BARE_TITLE.test(normal[title.first - 1])) continue;
    if (/^(?:minister|premier)$/.test(normal[noun])) found.push({ title, holder, of: "country" });
    // "President Lee" heads a state, and "sole manager Holt" is a bank.
    else if (isCompanyPost(sentence, title) && !/^(?:President|Secretary|manager)$/.test(words[noun]))
      found.push({ title, holder, of: "company" });
  }
  return found;
}
