// Everything that completes a predicate: objects, prepositional phrases and clauses.

import type { Role } from "../../core/extraction.js";
import { wordSet } from "../../core/word-set.js";
import { firstConjunct, isRelativePronoun, prepositionRole, relativePronounRole } from "../../language/grammar.js";
import { isSpeechWord } from "../../language/speech.js";
import { isExcluded, markerOf, phraseArguments } from "./arguments.js";
import type { DraftArgument } from "./draft.js";
import { clauseSpan, phraseSpan, statementSpan } from "./spans.js";
import { antecedentOf, statedSubject } from "./subjects.js";
import type { Syntax } from "./syntax.js";
import { isAbsorbed } from "./verb-group.js";

/** Straight after a preposition, these only link sentences: "for example". */
const ASIDES = wordSet(`example instance addition fact course turn such all contrast particular general effect short
  least part order comparison conclusion`);
/** "in honour of", "with regard to" */
const WITHIN_PREPOSITIONS =
  wordSet(`accordance addition behalf charge conjunction connection exchange favor favour front
  honor honour lieu light place regard relation respect response return search spite support terms`);
const RELATIVE_TIMES = wordSet("ago earlier later");
const CONDITIONS = wordSet("if unless");
const CONTRASTS = wordSet("although though while whereas whilst but so");

interface Clause {
  readonly syntax: Syntax;
  readonly anchor: number;
  readonly top: number;
  readonly passive: boolean;
  readonly subject: number;
  readonly found: DraftArgument[];
}

/** In sentence order. `isComplement`: the anchor is itself an object, as "bank" is in "is a bank". */
export function objectsOf(clause: Clause, chain: readonly number[], isComplement: boolean): DraftArgument[] {
  if (isComplement) addPhrase(clause, clause.anchor, "direct_object");
  for (const verb of chain) for (const child of clause.syntax.children(verb)) addDependent(clause, verb, child);
  for (const verb of chain) addShared(clause, verb);
  addGap(clause);
  addReported(clause);
  if (clause.found.length === 0) addAdverb(clause);
  return clause.found.sort((a, b) => a.first - b.first || b.end - a.end);
}

/** A phrase with its preposition's role, or else with `bare`. */
function addPhrase({ syntax, found }: Clause, head: number, bare: Role): void {
  const { normal } = syntax.sentence;
  let noun = head;
  const marker = markerOf(syntax, head).filter((token) => syntax.deprel[token] !== "mark" || !syntax.has(head, "cop"));
  if (marker.at(-1) === head - 1) {
    const object = syntax.child(head, "nmod");
    if (object === undefined && ASIDES.has(normal[head]) && !syntax.has(head, "cop")) return;
    if (object !== undefined && WITHIN_PREPOSITIONS.has(normal[head]) && syntax.child(object, "case") === head + 1) {
      marker.push(head, head + 1);
      noun = object;
    }
  }
  const role = marker.length > 0 ? prepositionRole(syntax.sentence, marker) : bare;
  found.push(...phraseArguments(syntax, noun, { role, marker }));
}

/** There is one direct object; in "named her chairman" and "was named chairman" the title is not it. */
function nextBareRole({ passive, found }: Clause): Role {
  return passive || found.some(({ role }) => role === "direct_object") ? "as_object" : "direct_object";
}

function addDependent(clause: Clause, verb: number, child: number): void {
  const { syntax, found, passive } = clause;
  const { sentence, deprel } = syntax;
  if (child === clause.subject) return;
  if (isRelativePronoun(sentence, child) && antecedentOf(syntax, clause.top)) return;
  if (isExcluded(syntax, child) && deprel[child] !== "xcomp" && deprel[child] !== "ccomp") return;
  switch (deprel[child]) {
    case "nsubj":
      if (sentence.xpos[clause.subject] === "EX") addPhrase(clause, child, "direct_object");
      break;
    case "obj":
      addPhrase(clause, child, nextBareRole(clause));
      break;
    case "iobj":
      // The treebanks label "them" so in "urged them to go" and "told them that" too.
      addPhrase(clause, child, syntax.has(verb, "obj") ? "to_object" : nextBareRole(clause));
      break;
    case "obl:agent":
    case "obl":
    case "obl:unmarked": {
      const marker = markerOf(syntax, child);
      const isAgent = passive && verb === clause.anchor && deprel[child] === "obl:agent";
      if (isAgent) found.push(...phraseArguments(syntax, child, { role: "subject", marker }));
      else addPhrase(clause, child, "at_object");
      break;
    }
    case "xcomp":
      if (isAbsorbed(syntax, child)) break;
      if (syntax.isPredicate(child)) addSubordinate(clause, child);
      else addPhrase(clause, child, nextBareRole(clause));
      break;
    case "advmod":
      if (RELATIVE_TIMES.has(sentence.normal[child]) && syntax.leftmost(child) < child)
        addPhrase(clause, child, "at_object");
      break;
    case "ccomp":
      addStatement(clause, child, verb);
      break;
    case "advcl":
      if (isCircumstance(syntax, child)) addSubordinate(clause, child);
      break;
    default:
  }
}

/** A condition, a purpose or a clause that runs on from the verb, completes a fact. A contrast or an aside is another fact. */
function isCircumstance(syntax: Syntax, clause: number): boolean {
  const marker = markerOf(syntax, clause).map((token) => syntax.sentence.normal[token]);
  if (marker.some((word) => CONDITIONS.has(word))) return true;
  if (marker.at(-1) === "to") return true;
  return clause > syntax.head[clause] && !syntax.isSetOff(clause) && !marker.some((word) => CONTRASTS.has(word));
}

function addSubordinate({ syntax, found }: Clause, head: number): void {
  const marker = markerOf(syntax, head);
  const role = marker.length > 0 ? prepositionRole(syntax.sentence, marker) : "as_object";
  const isList = syntax.sentence.upos[head] === "VERB" && statedSubject(syntax, head) === undefined;
  const members = isList
    ? phraseArguments(syntax, head, { role, marker })
    : [{ ...clauseSpan(syntax, head), role, marker }];
  found.push(...(members.length === 1 ? [{ ...members[0], clause: head }] : members));
}

function addStatement({ syntax, found, passive }: Clause, head: number, reporter: number): void {
  const role = passive || syntax.has(reporter, "obj") || syntax.has(reporter, "iobj") ? "that_object" : "direct_object";
  const { first, end } = statementSpan(syntax, head, reporter);
  found.push({ first, end, role, clause: head });
}

/** "Prices, she said, will rise": the tree hangs the report on what is reported. */
function addReported(clause: Clause): void {
  const { syntax, anchor, found } = clause;
  const isBare = !found.some(({ clause }) => clause !== undefined);
  if (syntax.deprel[anchor] === "parataxis" && isBare && isSpeechWord(syntax.sentence.lemma[anchor]))
    addStatement(clause, syntax.head[anchor], anchor);
}

/** What coordinated verbs share: the object in "bought and sold Brio", the opening of "In 1990 he won and retired". */
function addShared(clause: Clause, verb: number): void {
  const { syntax, found } = clause;
  const { deprel, sentence } = syntax;
  const next = found.length === 0 ? syntax.child(verb, "conj") : undefined;
  if (
    next === verb + 2 &&
    sentence.xpos[next] === sentence.xpos[verb] &&
    (!clause.passive || !syntax.has(next, "obj"))
  ) {
    for (const child of syntax.children(next)) if (child > next) addDependent(clause, next, child);
  }
  if (deprel[verb] !== "conj" || statedSubject(syntax, verb) !== undefined) return;
  const first = firstConjunct(sentence.tree, verb);
  for (const child of syntax.children(first)) {
    const isOpening = child < clause.subject && deprel[child].startsWith("obl");
    if (isOpening || (child > verb && deprel[child] !== "advcl")) addDependent(clause, first, child);
  }
}

/** The noun that a relative clause describes, where that is not its subject: "the firm that Acme bought". */
function addGap(clause: Clause): void {
  const { syntax, top, found } = clause;
  const { sentence } = syntax;
  const stated = syntax.deprel[top] === "acl:relcl" ? statedSubject(syntax, top) : undefined;
  if (stated === undefined || isRelativePronoun(sentence, syntax.leftmost(stated))) return;
  const noun = antecedentOf(syntax, top);
  const role = relativePronounRole(sentence, top) ?? "direct_object";
  if (!noun || (role === "direct_object" && nextBareRole(clause) !== role)) return;
  found.push(...phraseArguments(syntax, noun.token, { role, limit: noun.limit }));
}

/** With nothing else after the verb, an adverb completes it: "rose sharply". */
function addAdverb({ syntax, anchor, found }: Clause): void {
  const adverb = syntax.children(anchor).findLast((child) => syntax.deprel[child] === "advmod" && child > anchor);
  if (adverb !== undefined && syntax.sentence.lemma[adverb] !== "not")
    found.push({ ...phraseSpan(syntax, adverb), role: "as_object" });
}
