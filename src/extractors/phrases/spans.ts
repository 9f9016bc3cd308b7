// Where a phrase begins and ends.
import type { TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { covers } from "../../language/tree.js";
import type { Syntax } from "./syntax.js";

/** What ties a phrase to the rest of the sentence, or makes a clause of it. */
const OUTSIDE = wordSet(`case mark cc cc:preconj cop aux aux:pass expl discourse vocative parataxis dislocated
  nsubj nsubj:pass nsubj:outer csubj csubj:pass csubj:outer`);
/** After a copula's noun or adjective, these are arguments of the clause. */
const OF_THE_CLAUSE = wordSet("obl obl:unmarked obl:agent advcl advcl:relcl ccomp xcomp");
const LINKS = wordSet("mark case cc");

/** A noun or adjective with its modifiers, up to the first aside and short of the token `limit`. */
export function phraseSpan(syntax: Syntax, head: number, limit = Number.POSITIVE_INFINITY): TokenRange {
  return balanced(syntax, phraseStart(syntax, head), phraseEnd(syntax, head, limit));
}

function phraseStart(syntax: Syntax, head: number): number {
  const { deprel, sentence } = syntax;
  const children = syntax.children(head);
  let first = head;
  for (let i = children.length - 1; i >= 0; i--) {
    const child = children[i];
    if (child > head) continue;
    const isOpening = deprel[child] === "acl" || (deprel[child] === "nmod" && syntax.has(child, "case"));
    if (isOpening || (OUTSIDE.has(deprel[child]) && sentence.normal[child] !== "neither")) break;
    // In "is not a bank" and "is probably a bank", the adverb belongs to the predicate.
    const isOfVerb = sentence.lemma[child] === "not" || deprel[first] === "det";
    if (deprel[child] === "advmod" && isOfVerb && syntax.has(head, "cop")) break;
    first = syntax.leftmost(child);
  }
  while (first < head && (LINKS.has(deprel[first]) || deprel[first] === "punct")) first++;
  return first;
}

function endOf(syntax: Syntax, head: number, limit: number): number {
  return syntax.isPredicate(head) ? clauseEnd(syntax, head, limit) : phraseEnd(syntax, head, limit);
}

function phraseEnd(syntax: Syntax, head: number, limit: number): number {
  const isCopular = syntax.has(head, "cop");
  let last = head;
  for (const child of syntax.children(head)) {
    if (child < head) continue;
    if (child >= limit || endsPhrase(syntax, head, child, isCopular)) break;
    last = endOf(syntax, child, limit);
  }
  return last;
}

function endsPhrase(syntax: Syntax, head: number, child: number, isCopular: boolean): boolean {
  const label = syntax.deprel[child];
  if (label === "flat" || label === "case") return false;
  if (label === "conj") return syntax.isPredicate(child) && (isCopular || syntax.has(child, "nsubj"));
  if (OUTSIDE.has(label) || (isCopular && OF_THE_CLAUSE.has(label))) return true;
  return syntax.isSetOff(child) && !continuesName(syntax, head, child);
}

/** "Austin, Texas", "May 3, 1990", "Brio, Inc." */
export function continuesName({ sentence }: Syntax, head: number, child: number): boolean {
  const { names, dates } = sentence;
  if (dates.some((date) => covers(date, head) && covers(date, child))) return true;
  const [outer, inner] = [head, child].map((token) => names.find((name) => covers(name, token)));
  return inner !== undefined && (inner === outer || (inner.type === "LOC" && inner.first === (outer?.end ?? 0) + 1));
}

/** A clause up to the first aside that follows its verb. */
function clauseEnd(syntax: Syntax, head: number, limit: number): number {
  let last = head;
  for (const child of syntax.children(head)) {
    if (child < head) continue;
    if (child >= limit || (syntax.deprel[child] !== "conj" && syntax.isSetOff(child))) break;
    last = endOf(syntax, child, limit);
  }
  return last;
}

/** A subordinate clause without its conjunction. */
export function clauseSpan(syntax: Syntax, head: number, limit = Number.POSITIVE_INFINITY): TokenRange {
  return balanced(syntax, clauseStart(syntax, head), clauseEnd(syntax, head, limit));
}

/** All that was said or thought, as far as the words that report it. */
export function statementSpan(syntax: Syntax, head: number, reporter: number): TokenRange {
  let first = clauseStart(syntax, head);
  let last = syntax.rightmost(head);
  if (syntax.head[reporter] === head) {
    if (reporter > head) last = Math.max(head, syntax.leftmost(reporter) - 1);
    else first = Math.min(head, syntax.rightmost(reporter) + 1);
    while (first < head && syntax.deprel[first] === "punct") first++;
    while (last > head && syntax.deprel[last] === "punct") last--;
  }
  return balanced(syntax, first, last);
}

function clauseStart(syntax: Syntax, head: number): number {
  const { deprel, sentence } = syntax;
  for (const child of syntax.children(head)) {
    if (child > head) break;
    if (deprel[head] === "csubj" && sentence.xpos[child] === "TO") return child;
    const isLink = LINKS.has(deprel[child]) && (deprel[child] !== "case" || !syntax.has(head, "cop"));
    const opensAdverbial = sentence.xpos[child] === "WRB" && deprel[head] === "advcl";
    if (!isLink && !opensAdverbial) return syntax.leftmost(child);
  }
  return head;
}

/** Takes in a quotation mark or bracket whose partner is inside. */
function balanced({ sentence: { normal } }: Syntax, first: number, last: number): TokenRange {
  let isQuoting = false;
  let brackets = 0;
  for (let token = first; token <= last; token++) {
    const word = normal[token];
    if (isQuote(word)) isQuoting = !isQuoting;
    else if (word === "(") brackets++;
    else if (word === ")") brackets--;
  }
  const next = isQuoting && (normal[last + 1] === "." || normal[last + 1] === ",") ? last + 2 : last + 1;
  if ((isQuoting && isQuote(normal[next])) || (brackets > 0 && normal[next] === ")")) return { first, end: next + 1 };
  const opens = (isQuoting && isQuote(normal[first - 1])) || (brackets < 0 && normal[first - 1] === "(");
  return { first: opens ? first - 1 : first, end: last + 1 };
}

function isQuote(word: string | undefined): boolean {
  return word === '"' || word === "``" || word === "''";
}
