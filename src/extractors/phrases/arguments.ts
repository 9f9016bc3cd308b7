// From a phrase's head to the arguments that it stands for: one for each member of a list.
import type { ExtractedArgument, ExtractedPart, Role } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import type { TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { prepositionRole } from "../../language/grammar.js";
import { covers } from "../../language/tree.js";
import { clauseSpan, continuesName, phraseSpan } from "./spans.js";
import type { Syntax } from "./syntax.js";

/** After these, what is said of a list is not said of each member. */
const COLLECTIVE = wordSet("between among amongst");
const ALTERNATIVE = wordSet("or nor but rather /");
const QUANTITIES = wordSet("most many much some all none each any several few half both percent % rest");

export interface Placement {
  readonly role: Role;
  readonly marker?: readonly number[];
  /** The phrase stops short of this token. */
  readonly limit?: number;
}

/** The words that tie a phrase or clause to its governor: "in", "out of", "because", "in order to". */
export function markerOf(syntax: Syntax, head: number): number[] {
  const { deprel, sentence } = syntax;
  const marker: number[] = [];
  const isClause = deprel[head] === "advcl" || deprel[head] === "xcomp" || deprel[head] === "acl";
  for (const child of syntax.children(head)) {
    if (child > head) break;
    const label = deprel[child];
    if (label === "case" || (isClause && (label === "mark" || sentence.xpos[child] === "WRB"))) {
      if (label === "case" && isClause && syntax.has(head, "cop")) break;
      if (marker.length > 0 && child !== marker[marker.length - 1] + 1) break;
      marker.push(child);
      for (const word of syntax.children(child)) if (deprel[word] === "fixed") marker.push(word);
    } else if (isClause && label !== "cc" && label !== "advmod") break;
  }
  return marker;
}

export function phraseArguments(syntax: Syntax, head: number, placement: Placement): ExtractedArgument[] {
  const { sentence } = syntax;
  return members(syntax, head, placement.marker, placement.limit).map(({ token, span, marker }) => {
    const role = marker === placement.marker ? placement.role : prepositionRole(sentence, marker ?? []);
    const mention = mentionOf(syntax, token, span);
    const parts = mention || role === "subject" ? undefined : partsOf(syntax, token, span);
    return { first: span.first, end: span.end, role, marker, mention, parts };
  });
}

interface Member {
  readonly token: number;
  readonly span: TokenRange;
  readonly marker?: readonly number[];
}

function spanAt(syntax: Syntax, head: number, limit?: number): TokenRange {
  const isClause = syntax.sentence.upos[head] === "VERB" && !syntax.has(head, "det");
  return isClause ? clauseSpan(syntax, head, limit) : phraseSpan(syntax, head, limit);
}

function members(syntax: Syntax, head: number, marker?: readonly number[], limit?: number): Member[] {
  const whole = after(marker, spanAt(syntax, head, limit));
  const conjuncts = syntax.children(head).filter((child) => syntax.deprel[child] === "conj" && child < whole.end);
  if (conjuncts.length === 0 || !isDistributive(syntax, head, conjuncts, marker))
    return [{ token: head, span: whole, marker }];

  const found: Member[] = [{ token: head, span: after(marker, spanAt(syntax, head, conjuncts[0])), marker }];
  let shared = marker;
  for (const token of conjuncts) {
    if (isExcluded(syntax, token)) continue;
    const own = marker ? markerOf(syntax, token) : [];
    if (own.length > 0) shared = own;
    const { first, end } = after(own, spanAt(syntax, token, limit));
    found.push({ token, span: { first, end: token === conjuncts.at(-1) ? whole.end : end }, marker: shared });
  }
  return found;
}

/** In "only by changing it" the phrase begins after "by". */
function after(marker: readonly number[] | undefined, span: TokenRange): TokenRange {
  const first = (marker?.at(-1) ?? -1) + 1;
  return first > span.first && first < span.end ? { first, end: span.end } : span;
}

/** "bought Brio, not Acme", "paid in cash, not in shares" */
export function isExcluded(syntax: Syntax, head: number): boolean {
  const { normal } = syntax.sentence;
  const word = syntax.children(head).find((child) => syntax.deprel[child] !== "cc") ?? head;
  return word < head && normal[word] === "not" && normal[word + 1] !== "only" && !syntax.has(head, "cop");
}

function isDistributive(syntax: Syntax, head: number, conjuncts: number[], marker?: readonly number[]): boolean {
  const { normal, names } = syntax.sentence;
  if (marker?.some((token) => COLLECTIVE.has(normal[token]))) return false;
  if (names.some((name) => covers(name, head) && covers(name, conjuncts[0]))) return false;
  return conjuncts.every((conjunct) => {
    const conjunction = syntax.child(conjunct, "cc");
    return conjunction === undefined || !ALTERNATIVE.has(normal[conjunction]);
  });
}

/** The mention that the phrase is, give or take an article, a title or a description before the name. */
function mentionOf(syntax: Syntax, token: number, { first, end }: TokenRange): Mention | undefined {
  const { mentions, deprel, head, sentence } = syntax;
  const mention = mentions.find((each) => each.end === end && each.first >= first);
  if (!mention) return undefined;
  for (let word = first; word < mention.first; word++) {
    if (sentence.upos[word] === "ADP" || sentence.upos[word] === "CCONJ") return undefined;
  }
  const isHead = covers(mention, token) || (head[mention.first] === token && deprel[mention.first] === "flat");
  return isHead ? mention : undefined;
}

/** "a stake in Brio" is "a stake", then "Brio" after "in". "No stake in Brio" cannot be cut short. */
function partsOf(syntax: Syntax, head: number, span: TokenRange): ExtractedPart[] | undefined {
  const { deprel, sentence } = syntax;
  if (span.end <= head + 1 || sentence.normal[span.first] === "no") return undefined;
  const parts: ExtractedPart[] = [];
  for (const child of syntax.children(head)) {
    if (child < head || child >= span.end) continue;
    const label = deprel[child];
    if (label === "acl:relcl") {
      if (parts.length === 0) parts.push(spanAt(syntax, head, child));
      break;
    }
    if (label !== "nmod" && label !== "obl" && label !== "acl") continue;
    const marker = markerOf(syntax, child);
    if (marker.length === 0 || continuesName(syntax, head, child)) continue;
    if (sentence.normal[marker[0]] === "of" && !isSeparable(syntax, head, child)) continue;
    if (parts.length === 0) parts.push(spanAt(syntax, head, child));
    for (const [place, member] of members(syntax, child, marker, span.end).entries()) {
      // The words that lead up to a part of a later member would hold the earlier members too.
      const inner = place === 0 ? partsOf(syntax, member.token, member.span) : undefined;
      const [core, ...modifiers] = inner ?? [member.span];
      parts.push({ first: core.first, end: core.end, marker: member.marker }, ...modifiers);
    }
  }
  return parts.length > 0 ? parts : undefined;
}

/** "the mayor of Leeds" divides, but neither "the launch of its phones" nor "most of Leeds". */
function isSeparable({ sentence: { normal, upos } }: Syntax, noun: number, modifier: number): boolean {
  return upos[modifier] === "PROPN" && upos[noun] !== "NUM" && !QUANTITIES.has(normal[noun]);
}
