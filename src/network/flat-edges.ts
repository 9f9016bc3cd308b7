// An instance as edges between two entities. Read between the two names, each label must be true to the sentence.

import type { Argument, Instance } from "../core/instance.js";
import { pastParticiple } from "../core/participles.js";

/** What an edge says. Two edges between the same entities are one only if all of this is the same. */
export interface EdgeLabel {
  /** With every qualifier: "reportedly not sell to". */
  readonly label: string;
  /** Without negation, doubt and attribution: "sell to", "be former owner of". */
  readonly relation: string;
  /** The instance's lemma: "sell". */
  readonly predicate: string;
  readonly negated: boolean;
  readonly uncertain: boolean;
  readonly attributed: boolean;
  readonly former: boolean;
  /** It reads the same from either end. */
  readonly mutual: boolean;
}

export interface FlatEdge extends EdgeLabel {
  readonly subject: Argument;
  readonly object: Argument;
}

/** "A and B married" reads "A marry B"; other mutual ties need a "with". */
const MUTUAL_WITHOUT_WITH = new Set("marry wed divorce meet fight battle face play date sue know love".split(" "));

/** Edges run from the subject to each other entity, or from the direct object when there is no subject. */
export function flatEdges(instance: Instance): FlatEdge[] {
  const entities = instance.arguments.filter((argument) => argument.entity !== undefined);
  if (entities.length < 2) return [];
  const edges: FlatEdge[] = [];
  const add = (subject: Argument, object: Argument, words: string, mutual = false) => {
    if (identity(subject) !== identity(object)) edges.push({ subject, object, ...edgeLabel(instance, words, mutual) });
  };

  const { lemma } = instance.predicate;
  const tied = instance.mutual ? tiedArguments(instance, entities) : [];
  const tiedWords = tied[0]?.role === "direct_object" ? passiveWords(instance) : lemma;
  const tie = MUTUAL_WITHOUT_WITH.has(tiedWords) ? tiedWords : `${tiedWords} with`;
  tied.forEach((first, i) => {
    for (const second of tied.slice(i + 1)) add(first, second, tie, true);
  });

  // With no entity as its subject, "sold B to C" is said of B, and so in the passive.
  const fromSubject = entities.some(({ role }) => role === "subject");
  const role = fromSubject ? "subject" : "direct_object";
  const verb = fromSubject ? withPhraseObject(instance) : passiveWords(instance);
  for (const subject of entities) {
    if (subject.role !== role) continue;
    for (const object of entities) {
      if (object.role !== role) add(subject, object, [verb, preposition(object), object.via].filter(Boolean).join(" "));
    }
  }
  return edges;
}

const BARE_ARGUMENTS = (["subject", "direct_object"] as const).map(
  (role): Argument => ({ role, entity: role, text: "", start: 0, end: 0 }),
);

/** What a flat edge from its subject to its direct object would say: "reportedly not sell". */
export function instanceLabel(instance: Instance): EdgeLabel {
  return flatEdges({ ...instance, mutual: undefined, arguments: BARE_ARGUMENTS })[0];
}

/** A phrase is no node, so its words stay in the label: "put money" into Brio. */
function withPhraseObject({ predicate, arguments: all }: Instance): string {
  const object = all.find(({ role, entity, instance }) => role === "direct_object" && !entity && !instance);
  return object ? `${predicate.lemma} ${(object.parts?.[0] ?? object).text.replace(/\s+/g, " ")}` : predicate.lemma;
}

function identity({ entity, entityId }: Argument): string | undefined {
  return entityId ?? entity;
}

function preposition({ role }: Argument): string {
  if (role === "direct_object") return "";
  // An edge has only one of the two that "between" needs.
  return role === "between_object" ? "involving" : role.slice(0, -"_object".length).replaceAll("_", " ");
}

/**
 * "A and B held talks in C and D" ties A to B, not C to D. "C hosted talks between A and B" ties no one,
 * since the predicate is said of C.
 */
function tiedArguments(instance: Instance, entities: readonly Argument[]): Argument[] {
  const inRole = (wanted: string) => entities.filter(({ role }) => role === wanted);
  const hasSubject = instance.arguments.some(({ role }) => role === "subject");
  const roles = [
    "subject",
    "direct_object",
    ...(hasSubject ? [] : ["between_object", ...entities.map(({ role }) => role)]),
  ];
  return roles.map(inRole).find((group) => group.length > 1) ?? [];
}

/** The predicate as said of its direct object: "be born", "be taken over", "be appointed chairman". */
function passiveWords({ predicate, sentence }: Instance): string {
  const [verb, ...rest] = predicate.lemma.split(" ");
  if (verb === "be") return predicate.lemma;
  const triggers = predicate.triggers.map(({ start, end }) =>
    sentence.text.slice(start - sentence.start, end - sentence.start).toLowerCase(),
  );
  const written = predicate.passive && triggers.length === 1 ? triggers[0] : undefined;
  return ["be", pastParticiple(verb, written), ...rest].join(" ");
}

function edgeLabel(instance: Instance, words: string, mutual: boolean): EdgeLabel {
  const { negated, uncertain } = instance;
  const attributed = instance.source !== undefined || instance.status === "attributed";
  const former = instance.former === true;
  const relation = former ? asFormer(instance, words) : words;
  const label = `${attributed ? "reportedly " : ""}${uncertain ? "may " : ""}${negated ? "not " : ""}${relation}`;
  return { label, relation, predicate: instance.predicate.lemma, negated, uncertain, attributed, former, mutual };
}

function asFormer({ predicate }: Instance, words: string): string {
  if (/\b(?:former|formerly|ex)\b/.test(words)) return words;
  return predicate.lemma.startsWith("be ") ? words.replace("be ", "be former ") : `formerly ${words}`;
}
