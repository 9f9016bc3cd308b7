// Facts that a sentence states without a verb: appositions, titles and examples.

import type { ExtractedArgument } from "../../core/extraction.js";
import { wordSet } from "../../core/word-set.js";
import { HONORIFICS } from "../../language/honorifics.js";
import { phraseArguments } from "./arguments.js";
import type { Draft } from "./draft.js";
import { continuesName, phraseSpan } from "./spans.js";
import type { Syntax } from "./syntax.js";

/** Beside a name, these say no more than an honorific does. */
const NAME_PARTS = wordSet("messrs messrs. lord lady st st. inc inc. jr jr.");

export function descriptionAt(syntax: Syntax, token: number): Draft | undefined {
  switch (syntax.deprel[token]) {
    case "appos":
      return apposition(syntax, token);
    case "nmod:desc":
    case "compound":
      return title(syntax, token);
    case "nmod":
      return example(syntax, token);
    default:
      return undefined;
  }
}

function being(rule: string, anchor: number, subject: number, found: ExtractedArgument[]): Draft {
  return { lemma: "be", triggers: [], anchor, wording: [], arguments: found, rule, subject, top: anchor };
}

/** "Ann Lee, the mayor of Leeds" and "the mayor, Ann Lee": the name is the subject. */
function apposition(syntax: Syntax, second: number): Draft | undefined {
  const { upos } = syntax.sentence;
  const first = syntax.head[second];
  if (first > second || syntax.isPredicate(second) || continuesName(syntax, first, second)) return undefined;
  // "$48m (£26m)" says one thing twice.
  if (upos[first] === "NUM" || upos[first] === "SYM") return undefined;
  const isReversed = upos[second] === "PROPN" && upos[first] !== "PROPN";
  const [subject, noun] = isReversed ? [second, first] : [first, second];
  const limitOf = (token: number) => (token === first ? second : undefined);
  const subjects = phraseArguments(syntax, subject, { role: "subject", limit: limitOf(subject) });
  const objects = phraseArguments(syntax, noun, { role: "direct_object", limit: limitOf(noun) });
  const isAlias = objects[0].mention && objects[0].mention.entity === subjects[0].mention?.entity;
  return isAlias ? undefined : being("apposition", noun, subject, [...subjects, ...objects]);
}

/** "Brio chief executive Ann Lee" */
function title(syntax: Syntax, noun: number): Draft | undefined {
  const { names, normal, upos } = syntax.sentence;
  const name = names.find(({ first }) => first === noun + 1);
  if (name?.type !== "PER" || HONORIFICS.has(normal[noun]) || NAME_PARTS.has(normal[noun])) return undefined;
  const person = syntax.head[noun];
  if (person < name.first || person >= name.end || (upos[noun] !== "NOUN" && upos[noun] !== "PROPN")) return undefined;
  const mention = syntax.mentions.find(({ end }) => end === name.end);
  return being("title", noun, person, [
    { first: name.first, end: name.end, role: "subject", mention },
    { first: phraseSpan(syntax, person).first, end: noun + 1, role: "direct_object" },
  ]);
}

/** "banks, including Brio" */
function example(syntax: Syntax, member: number): Draft | undefined {
  const { normal } = syntax.sentence;
  const group = syntax.head[member];
  const word = syntax.child(member, "case");
  if (word === undefined || normal[word] !== "including") return undefined;
  const found = [
    ...phraseArguments(syntax, group, { role: "subject", limit: member }),
    ...phraseArguments(syntax, member, { role: "direct_object" }),
  ];
  return {
    lemma: "include",
    triggers: [word],
    anchor: member,
    wording: [word],
    arguments: found,
    rule: "example",
    subject: group,
    top: member,
  };
}
