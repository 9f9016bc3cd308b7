import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import type { RoleRule } from "../../core/role-rule.js";
import type { ParsedSentence } from "../../core/sentence.js";
import {
  firstConjunct,
  inOrder,
  isPassive,
  isRelativePronoun,
  mentionAt,
  prepositionOf,
  prepositionRole,
  relativePronounRole,
  subjectOf,
} from "../../language/grammar.js";
import { dependents } from "../../language/tree.js";
import { type Context, type Extractor, namesOnly, withTrees } from "../extractor.js";
import { follow } from "./paths.js";
import { EXEMPLAR_RULES } from "./rules.js";
import { closeApposition, findPredicates, type Predicate } from "./triggers.js";

const PREMODIFIERS = new Set([">amod", ">compound", ">nmod:poss"]);

/** EXEMPLAR, chapter 5 of Mesquita's thesis. As there, its arguments are names, never pronouns. */
export function exemplar(ownRules: readonly RoleRule[] = []): Extractor {
  const rules = [...ownRules, ...EXEMPLAR_RULES];
  return withTrees({
    depth: "parser",
    minConfidence: 0,
    takes: "names",
    extract: async (contexts) => contexts.map((context) => applyRules(namesOnly(context), rules)),
    whyNot: async (_, first, second) =>
      first.antecedent || second.antecedent ? "EXEMPLAR takes no pronouns" : "no rule leads from one trigger to both",
  });
}

export function applyRules(context: Context, rules: readonly RoleRule[]): Extraction[] {
  const { sentence } = context;
  const extractions: Extraction[] = [];
  for (const predicate of findPredicates(context, rules)) {
    const found = findArguments(context, predicate, rules);
    if (!isComplete(found)) continue;
    const triggers = inOrder([predicate.verb, predicate.noun]);
    extractions.push({
      lemma: predicate.lemma,
      triggers,
      anchor: predicate.verb ?? triggers[0],
      arguments: found.sort((a, b) => a.first - b.first),
      passive: predicate.verb !== undefined && isPassive(sentence, predicate.verb),
      confidence: null,
      rule: predicate.type,
    });
  }
  return extractions;
}

function findArguments(context: Context, predicate: Predicate, rules: readonly RoleRule[]): ExtractedArgument[] {
  const { sentence } = context;
  const found = new Map<Mention, ExtractedArgument>();
  for (const rule of rules) {
    const trigger = rule.predicate === predicate.type ? startOf(rule, predicate) : undefined;
    if (
      trigger === undefined ||
      (rule.lemmas && !rule.lemmas.includes(sentence.lemma[predicate[rule.trigger] ?? trigger].toLowerCase()))
    )
      continue;
    for (const token of follow(sentence, trigger, rule.path)) {
      const mention = mentionAt(context, token);
      if (!mention || found.has(mention)) continue;
      const marker = rule.path.at(-1)?.startsWith(">") ? prepositionOf(sentence, token) : [];
      const role = roleOf(context, { rule, predicate, trigger, token, marker });
      if (role) found.set(mention, { first: mention.first, end: mention.end, role, mention, marker, rule: rule.name });
    }
  }
  return [...found.values()];
}

/** Where the thesis's trees hang a subject on the noun of "became the owner", ours hang it on the verb. */
function startOf(rule: RoleRule, predicate: Predicate): number | undefined {
  const viaCopula = predicate.type === "copula+noun" && rule.role === "subject" && predicate.verb !== undefined;
  return viaCopula ? predicate.verb : predicate[rule.trigger];
}

interface Match {
  readonly rule: RoleRule;
  readonly predicate: Predicate;
  readonly trigger: number;
  readonly token: number;
  readonly marker: readonly number[];
}

/** The rule's role, but for the three exceptions of section 5.3.3. */
function roleOf(context: Context, { rule, predicate, trigger, token, marker }: Match): Role | undefined {
  const { sentence } = context;
  if (rule.preposition && prepositionRole(sentence, marker) !== `${rule.preposition.replaceAll(" ", "_")}_object`)
    return undefined;
  if (rule.role === "prep_object") return marker.length > 0 ? prepositionRole(sentence, marker) : undefined;
  if (rule.path.length > 1) return rule.role;

  const [step] = rule.path;
  if (rule.role === "subject" && (step === "<acl" || step === "<acl:relcl"))
    return roleInClause(sentence, predicate, trigger);
  if (predicate.type === "verb" && PREMODIFIERS.has(step) && hasByPhrase(sentence, trigger)) return "direct_object";
  if (predicate.type === "copula+noun" && token === closeApposition(context, trigger)) return "subject";
  return rule.role;
}

/** The role of the name that a clause modifies: its subject, unless it is passive or has another. */
function roleInClause(sentence: ParsedSentence, predicate: Predicate, clause: number): Role | undefined {
  const { tree } = sentence;
  const subject = subjectOf(tree, clause) ?? subjectOf(tree, firstConjunct(tree, clause));
  if (subject === undefined || isRelativePronoun(sentence, subject)) {
    return predicate.type === "verb" && isPassive(sentence, clause) ? "direct_object" : "subject";
  }
  return relativePronounRole(sentence, clause);
}

function hasByPhrase(sentence: ParsedSentence, noun: number): boolean {
  return dependents(sentence.tree, noun, "nmod").some(
    (token) => prepositionRole(sentence, prepositionOf(sentence, token)) === "by_object",
  );
}

/**
 * Section 5.3.4: two arguments or more, and not prepositional objects alone. Two names of one thing are one argument,
 * and arguments that all have one role relate nothing (section 6.2.1).
 */
export function isComplete(found: readonly ExtractedArgument[]): boolean {
  return (
    found.some(({ mention }) => mention?.entity !== found[0].mention?.entity) &&
    found.some(({ role }) => role !== found[0].role) &&
    found.some(({ role }) => role === "subject" || role === "direct_object")
  );
}
