import { wordSet } from "../core/word-set.js";

const LONG_FORMS = new Map(
  Object.entries({ incorporated: "inc", corporation: "corp", company: "co", companies: "cos", limited: "ltd" }),
);
const LEGAL_FORMS = wordSet(`inc corp co cos ltd plc llc llp lp ag sa nv bv spa ab as asa oy oyj gmbh mbh kg kgaa se
  pty pte bhd sdn kk sarl srl ltda oao ojsc pjsc`);

export interface CompanyName {
  /** The key without its legal form. */
  readonly stem: string;
  /** The legal form in its short spelling ("corp", "co ltd"), or "". */
  readonly suffix: string;
}

/** Takes the legal form off a `nameKey`: "acme corporation" is "acme" and "corp". */
export function splitCompanySuffix(key: string): CompanyName {
  const ending = key.slice(key.lastIndexOf(" ") + 1);
  if (!LEGAL_FORMS.has(ending) && !LONG_FORMS.has(ending)) return { stem: key, suffix: "" };
  const words = key.split(" ");
  const suffix: string[] = [];
  while (words.length > 1) {
    const last = words[words.length - 1];
    const form = LONG_FORMS.get(last) ?? last;
    if (LEGAL_FORMS.has(form)) suffix.unshift(form);
    else if (last !== "and" || suffix.length === 0) break;
    words.pop();
  }
  return { stem: words.join(" "), suffix: suffix.join(" ") };
}

/** "Unilever PLC" and "Unilever NV" are two companies; "Sumitomo Co" and "Sumitomo Co Ltd" are one. */
export function suffixesAgree(a: string, b: string): boolean {
  return a === "" || b === "" || ` ${a} `.includes(` ${b} `) || ` ${b} `.includes(` ${a} `);
}

/** A word in lower case that only ever ends a company's name. */
export const INCORPORATED = /^(?:inc|corp|co|ltd|plc|llc|gmbh)\.?$/;
