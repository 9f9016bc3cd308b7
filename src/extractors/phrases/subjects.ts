// Who or what a clause is about, also where the clause leaves that unsaid.
import { wordSet } from "../../core/word-set.js";
import { firstConjunct, isRelativePronoun } from "../../language/grammar.js";
import type { Syntax } from "./syntax.js";

/** "left without paying", "barred them from selling": the clause is no fact by itself. */
const UNDONE = wordSet("without instead rather from against of for about");
const SINGLING_OUT = wordSet("first second third last next only");

/** A noun, whose phrase stops short of `limit`. */
export interface Referent {
  readonly token: number;
  readonly limit?: number;
}

export interface Subject extends Referent {
  /** The construction that gave it. */
  readonly rule: string;
}

export function statedSubject(syntax: Syntax, predicate: number): number | undefined {
  let found: number | undefined;
  for (const child of syntax.children(predicate)) {
    const label = syntax.deprel[child];
    if (label === "expl" && syntax.sentence.xpos[child] === "EX") return child;
    if (label === "nsubj" || label === "nsubj:pass" || label === "csubj" || label === "csubj:pass") {
      if (found === undefined || child < predicate) found = child;
    }
  }
  return found;
}

export function findSubject(syntax: Syntax, predicate: number): Subject | undefined {
  const { deprel, head, sentence } = syntax;
  const stated = statedSubject(syntax, predicate);
  if (stated !== undefined) {
    const noun = isRelativePronoun(sentence, stated) ? antecedentOf(syntax, predicate) : undefined;
    if (noun) return { ...noun, rule: "relative-clause" };
    return { token: stated, rule: "clause" };
  }

  const governor = head[predicate];
  const understood = (rule: string, referent?: Referent): Subject | undefined =>
    referent && { token: referent.token, limit: referent.limit, rule };
  const isInfinitive = sentence.xpos[syntax.child(predicate, "cop") ?? predicate] === "VB";
  switch (deprel[predicate]) {
    case "conj":
    case "parataxis":
      return findSubject(syntax, governor);
    case "xcomp": {
      const object = syntax.child(governor, "obj") ?? syntax.child(governor, "iobj");
      return object === undefined ? findSubject(syntax, governor) : understood("object-clause", { token: object });
    }
    case "advcl":
      if (syntax.children(predicate).some((word) => word < predicate && UNDONE.has(sentence.normal[word])))
        return undefined;
      return understood(isInfinitive ? "purpose-clause" : "adverbial-participle", findSubject(syntax, governor));
    case "acl":
      // A headline: "Acme to buy Brio".
      if (isInfinitive && head[governor] === -1 && sentence.upos[governor] === "PROPN" && !syntax.has(governor, "cop"))
        return understood("clause", antecedentOf(syntax, predicate));
      if (isInfinitive) return understood("infinitive", doerOf(syntax, predicate));
      if (syntax.has(predicate, "mark")) return undefined;
      return understood("participle", antecedentOf(syntax, predicate));
    case "acl:relcl":
      return understood("relative-clause", antecedentOf(syntax, predicate));
    default:
      return undefined;
  }
}

/** Who is to act in "Ann's plan to sell" and "the first bank to sell". In "a way to sell", nobody. */
function doerOf(syntax: Syntax, infinitive: number): Referent | undefined {
  const noun = syntax.head[infinitive];
  const { normal, xpos } = syntax.sentence;
  const isSingledOut = (word: number) => xpos[word] === "JJS" || SINGLING_OUT.has(normal[word]);
  if (isSingledOut(noun) || syntax.children(noun).some(isSingledOut)) return antecedentOf(syntax, infinitive);
  const owner = syntax.child(noun, "nmod:poss");
  return owner === undefined ? undefined : { token: owner, limit: syntax.child(owner, "case") };
}

/** The noun that a clause describes. In "Ann is a pilot who flew", that is Ann. */
export function antecedentOf(syntax: Syntax, predicate: number): Referent | undefined {
  const { deprel, head, sentence } = syntax;
  const clause = firstConjunct(sentence.tree, predicate);
  if (deprel[clause] !== "acl" && deprel[clause] !== "acl:relcl") return undefined;
  const noun = head[clause];
  if (syntax.has(noun, "cop") && !syntax.has(noun, "case")) {
    const subject = findSubject(syntax, noun);
    if (subject) return subject;
  }
  if (deprel[noun] === "appos" && sentence.upos[noun] !== "PROPN" && sentence.upos[head[noun]] === "PROPN")
    return { token: head[noun], limit: noun };
  return { token: noun, limit: clause > noun ? clause : undefined };
}
