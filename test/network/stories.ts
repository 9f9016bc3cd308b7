// Analysed documents written by hand, so that the network is tested apart from the models.

import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import type { Document } from "../../src/core/document.js";
import type { Role } from "../../src/core/extraction.js";
import type { Argument, Instance } from "../../src/core/instance.js";
import type { DocumentEntity } from "../../src/core/mention.js";
import type { EntityType } from "../../src/core/tags.js";
import { type AnalysedDocument, type Edge, type Network, NetworkWriter, openNetwork } from "../../src/network/index.js";
import { statusOf } from "../../src/network/instance-rows.js";
import { scratch } from "../support/scratch.js";

export const RECIPE = { options: {}, models: "test" };

/**
 * "Acme" is an organisation, "Rome/LOC" has its type, and "Gordon Pell/PER/Pell/surname" is named by an alias here.
 * "Leeds@rugby@yes" adds its `setting` and `team`.
 */
type Name = string;

export type Fact = [
  subject: Name,
  verb: string,
  object: Name,
  more?: Partial<Instance> & { speaker?: Name; wording?: string },
];

/** A document with one sentence for each fact. A verb such as "work for" takes a prepositional object. */
export function story(id: string, facts: readonly Fact[], fields: Partial<Document> = {}): AnalysedDocument {
  const entities = new Map<string, DocumentEntity>();
  let text = "";
  const write = (words: string) => {
    const start = text.length;
    text += `${words} `;
    return { text: words, start, end: start + words.length };
  };
  const mention = (role: Role, written: Name): Argument => {
    const [spelled, setting, team] = written.split("@");
    const [name, type = "ORG", alias = name, reason] = spelled.split("/");
    const known = entities.get(name) ?? {
      name,
      type: type as EntityType,
      aliases: [{ name, reason: "full name" }],
      mentions: 0,
      ...(setting && { setting }),
      ...(team && { team: team as DocumentEntity["team"] }),
    };
    const aliases = known.aliases.some((each) => each.name === alias)
      ? known.aliases
      : [...known.aliases, { name: alias, reason }];
    entities.set(name, { ...known, aliases, mentions: known.mentions + 1 });
    return { role, ...write(alias), entity: name, type: known.type };
  };
  const instances = facts.map(([subject, verb, object, { speaker, wording, ...more } = {}], index): Instance => {
    const [lemma, preposition] = verb.split(" ");
    const first = mention("subject", subject);
    const { start, end } = write(lemma);
    const marker = preposition && write(preposition);
    const second = mention(more.mutual ? "subject" : marker ? `${preposition}_object` : "direct_object", object);
    const { role: _role, type: _type, ...source } = speaker ? mention("subject", speaker) : ({} as Argument);
    const { negated = false, uncertain = false } = more;
    const sentence = { start: first.start, end: write(".").end, text: text.slice(first.start, -1) };
    return {
      id: `${id}#${index}`,
      document: id,
      sentence,
      predicate: { lemma, text: wording ?? lemma, triggers: [{ start, end }] },
      arguments: [first, marker ? { ...second, marker } : second],
      status: statusOf(negated, uncertain, speaker !== undefined || more.source !== undefined),
      negated,
      uncertain,
      ...(speaker && { source }),
      confidence: 0.9,
      method: "default",
      depth: "parser",
      rule: "verb",
      ...more,
    };
  });
  const sentences = instances.map(({ sentence: { start, end } }) => ({ start, end }));
  return {
    document: { id, text, ...fields },
    input: "stories",
    analysis: { sentences, entities: [...entities.values()], instances },
  };
}

export function when(value: string, bound?: "since" | "until"): Pick<Instance, "time"> {
  return { time: { text: value, start: 0, end: 0, value, ...(bound && { bound }) } };
}

/** With what a URI would take for its own. */
export const NAME = "net #1 %20é.db";

export function newFile(): string {
  return join(scratch(), NAME);
}

/** One run of a build. */
export function add(file: string, ...stories: AnalysedDocument[]): string {
  const writer = new NetworkWriter(file, RECIPE);
  writer.commit(stories);
  writer.finish();
  return file;
}

export function open(file: string): Network {
  const network = openNetwork(file);
  onTestFinished(() => network.close());
  return network;
}

export function networkOf(...stories: AnalysedDocument[]): Network {
  return open(add(newFile(), ...stories));
}

/** Edges as they read, in alphabetical order. */
export function said(edges: Iterable<Edge>): string[] {
  return Array.from(edges, ({ subject, label, object }) => `${subject} | ${label} | ${object}`).sort();
}

/** All that a user can see of a network. */
export function contents(file: string) {
  const network = openNetwork(file);
  try {
    return {
      stats: network.stats(),
      entities: Array.from(network.entities(), ({ id }) => network.entity(id)),
      edges: [...network.edges()],
      instances: [...network.instances()],
      documents: [...network.documents()],
      central: network.central(),
      communities: network.communities(),
    };
  } finally {
    network.close();
  }
}

export function failure(code: string): object {
  return expect.objectContaining({ name: "RelatumError", code });
}
