// From parts to sentences that stand alone: "Lee, who runs Acme, left" gives "Lee left" and "Lee runs Acme".
import type { Sentence } from "../../core/sentence.js";
import { MAX_SENTENCE_TOKENS } from "../../language/split-sentences.js";
import { isInDate } from "../../language/tree.js";
import { tokensOf } from "../surface/chunks.js";
import { type Form, formOf } from "./forms.js";
import { nameOf, type Part, type Unit } from "./units.js";

/** Tokens of the sentence, and words supplied between them. */
export type PartialSentence = readonly (number | string)[];

interface Cut {
  readonly units: Unit[];
  readonly form?: Form;
}

/** The main one first. A sentence with nothing to cut gives none. */
export function partialsOf(sentence: Sentence, parts: readonly Part[]): PartialSentence[] {
  const cuts = cutsOf(sentence, parts);
  if (cuts.length === 1) return [];
  const bodies = cuts.map(({ units, form }) => units.flatMap(tokensOf).filter((token) => token >= (form?.body ?? 0)));
  const standIns = new Map<Unit, number[]>();
  const nouns = cuts.map(({ units, form }, i) => {
    if (!form) return [];
    const { about } = form;
    const name = form.kind === "apposition" && units.length === 1 && nameOf(sentence, units[0]);
    const owner = cuts.findIndex((cut) => cut.units.includes(about));
    if (!name || standIns.has(about)) {
      const noun = standIns.get(about) ?? nounOf(sentence, about, cuts[owner].units);
      // In "Lee, a banker who runs Acme", it is Lee who runs it.
      if (form.kind === "apposition" && !nameOf(sentence, units[0])) standIns.set(units[0], noun);
      return noun;
    }
    // The name takes its description's place: "Its owner, Lee, left" gives "Lee left" and "Lee is its owner".
    const isDescription = (token: number): boolean => about.core.first <= token && token < units[0].first;
    const named = bodies[i];
    bodies[i] = bodies[owner].filter(isDescription);
    const closing = sentence.xpos[units[0].end + 1] === "''" || sentence.xpos[units[0].end] !== "," ? -1 : units[0].end;
    const others = bodies[owner].filter((token) => !isDescription(token) && token !== closing);
    bodies[owner] = [...others, ...named].sort((a, b) => a - b);
    standIns.set(about, named);
    return named;
  });

  const rest = tokensOf({
    first: Math.max(...cuts.flatMap(({ units }) => units.map(({ end }) => end))),
    end: sentence.words.length,
  });
  const partials = cuts.map(({ form, units }, i) => {
    const body = withoutStrayMarks(sentence, form ? bodies[i] : [...bodies[i], ...rest]);
    return form ? [...clauseOf(sentence, form, units, withoutStrayMarks(sentence, nouns[i]), body), "."] : body;
  });
  return partials.every(({ length }) => length > 0 && length <= MAX_SENTENCE_TOKENS) ? partials : [];
}

/** A part that cannot stand alone goes back where it came from. */
function cutsOf(sentence: Sentence, parts: readonly Part[]): Cut[] {
  const all = parts.map(({ units, about }) => ({ units: [...units], about }));
  const cuts: Cut[] = [];
  for (const { units, about } of all.toReversed()) {
    const owner = about && all.find((part) => part.units.includes(about));
    const form = owner && formOf(sentence, units, about, owner.units);
    if (form || !owner) cuts.unshift({ units, form });
    else owner.units = [...owner.units, ...units].sort((a, b) => a.first - b.first);
  }
  return cuts;
}

/** A name without its title, or a phrase with those that "of" ties to it. */
function nounOf(sentence: Sentence, about: Unit, units: readonly Unit[]): number[] {
  const name = nameOf(sentence, about);
  if (name) return tokensOf({ ...name, first: name.first - Number(sentence.normal[name.first - 1] === "the") });
  let { end } = about.core;
  for (const unit of units) if (unit.first === end && sentence.normal[end] === "of") end = unit.core.end;
  return tokensOf({ first: about.core.first, end });
}

function clauseOf(
  sentence: Sentence,
  { kind, preposition, about }: Form,
  units: readonly Unit[],
  noun: number[],
  body: number[],
): PartialSentence {
  const { xpos, normal } = sentence;
  const isPlural = xpos[noun.includes(about.core.end - 1) ? about.core.end - 1 : (noun.at(-1) as number)] === "NNS";
  const isDated = normal[body[0]] === "born" || body.some((token) => isInDate(sentence, token));
  switch (kind) {
    case "apposition":
      return [...noun, isPlural ? "are" : "is", ...body];
    case "participle":
      return [...noun, isDated ? (isPlural ? "were" : "was") : isPlural ? "are" : "is", ...body];
    case "subject":
      return [...noun, ...body];
    case "possessor":
      return [...noun, "'s", ...body];
    case "place":
      return [...body, preposition ?? "in", ...noun];
    case "object": {
      // After the verb, unless a preposition is left waiting: "that Lee works for".
      const isStranded = /^(?:IN|TO)$/.test(xpos[body[body.length - 1]]);
      const gap = (isStranded ? undefined : units.find(({ core }) => core.type === "VP")?.end) ?? xpos.length;
      return [...body.filter((token) => token < gap), ...noun, ...body.filter((token) => token >= gap)];
    }
  }
}

/** Drops the comma that closed a phrase which was cut out, and quotation marks and brackets that lost their fellow. */
function withoutStrayMarks({ xpos, normal }: Sentence, tokens: readonly number[]): number[] {
  const stray = new Set<number>();
  for (const [opening, closing] of [
    ["``", "''"],
    ["-LRB-", "-RRB-"],
  ]) {
    const open: number[] = [];
    for (const token of tokens) {
      if (xpos[token] === opening) open.push(token);
      else if (xpos[token] === closing && open.pop() === undefined) stray.add(token);
    }
    for (const token of open) stray.add(token);
  }
  return tokens.filter((token, i) => {
    const followsCut = i > 0 && tokens[i - 1] !== token - 1;
    const closesCut = followsCut && /^(?:,|-+|–|—)$/.test(normal[token]) && xpos[token + 1] !== "''";
    return !closesCut && !stray.has(token);
  });
}
