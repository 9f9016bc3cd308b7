// Times entity, query and path on a made-up network in which a few entities have most of the edges, as in news.
// node --import tsx bench/hubs.ts [INSTANCES] [FILE]. A file that is named is kept, and used again if it exists.

import { existsSync, statSync } from "node:fs";
import { note, print, printTable } from "../src/cli/output.js";
import type { Argument, Instance } from "../src/core/instance.js";
import { type AnalysedDocument, type Network, NetworkWriter, openNetwork } from "../src/network/index.js";
import { scratchFile } from "./process.js";

const size = Number(process.argv[2] ?? 10_000_000);
const file = process.argv[3] ?? scratchFile("db");
const ENTITIES = Math.ceil(size / 20);
const VERBS = 500;
const INSTANCES_A_DOCUMENT = 50;
const ENTITIES_A_DOCUMENT = 12;
const QUESTIONS = 300;
/** What a page of answers asks for. */
const PAGE = { limit: 50, evidence: 3 };

let state = 1;
function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

/** Zipf's law, nearly: the number k comes up in proportion to 1 / (k + 1). */
const skewed = (count: number) => Math.floor((count + 1) ** random()) - 1;
const firm = (k: number) => `Firm${k}`;
const verb = () => `verb${skewed(VERBS)}`;

function madeUp(id: string): AnalysedDocument {
  const names = [...new Set(Array.from({ length: ENTITIES_A_DOCUMENT }, () => firm(skewed(ENTITIES))))];
  let text = "";
  const write = (word: string) => {
    text += `${word} `;
    return { text: word, start: text.length - word.length - 1, end: text.length - 1 };
  };
  const argument = (role: Argument["role"]): Argument => {
    const entity = names[Math.floor(random() * names.length)];
    return { role, ...write(entity), entity, type: "ORG" };
  };
  const instances = Array.from({ length: INSTANCES_A_DOCUMENT }, (_, index): Instance => {
    const [subject, { text: lemma, ...trigger }, object] = [
      argument("subject"),
      write(verb()),
      argument("direct_object"),
    ];
    const negated = random() < 0.03;
    return {
      id: `${id}#${index}`,
      document: id,
      sentence: { start: subject.start, end: object.end, text: `${subject.text} ${lemma} ${object.text}` },
      predicate: { lemma, text: lemma, triggers: [trigger] },
      arguments: [subject, object],
      status: negated ? "negated" : "asserted",
      negated,
      uncertain: false,
      confidence: Math.round(500 + 500 * random()) / 1000,
      method: "default",
      depth: "parser",
      rule: "verb",
    };
  });
  const entities = names.map((name) => ({ name, type: "ORG" as const, aliases: [], mentions: 1 }));
  const sentences = instances.map(({ sentence }) => sentence);
  return { document: { id, text }, input: "-", analysis: { sentences, entities, instances } };
}

function buildNetwork(): void {
  const writer = new NetworkWriter(file, { options: {}, models: "made up" });
  const documents = Math.ceil(size / INSTANCES_A_DOCUMENT);
  for (let done = 0; done < documents; done += 200) {
    writer.commit(Array.from({ length: Math.min(200, documents - done) }, (_, i) => madeUp(`d${done + i}`)));
  }
  note(`Stored after ${Math.round(process.uptime())} s`);
  writer.finish();
  note(`Built after ${Math.round(process.uptime())} s`);
}

/** Median, 95th percentile and worst, in milliseconds. */
function time(network: Network, draw: () => number, question: (a: string, b: string) => unknown): number[] {
  const known = (): string => {
    const name = firm(draw());
    return network.entitiesNamed(name).length > 0 ? name : known();
  };
  const times = Array.from({ length: QUESTIONS }, () => {
    const [a, b] = [known(), known()];
    const start = performance.now();
    question(a, b);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => times[Math.ceil(share * QUESTIONS) - 1]);
}

if (!existsSync(file)) buildNetwork();
state = 7;
const network = openNetwork(file);
const { instances, edges, entities } = network.stats();
print(`${instances} instances, ${edges} edges, ${entities} entities, ${Math.round(statSync(file).size / 1e6)} MB`);

const questions: Record<string, (a: string, b: string) => unknown> = {
  entity: (a) => network.entity(a, PAGE),
  "query by subject": (subject) => network.query({ subject, ...PAGE }),
  "query by object and predicate": (object) => network.query({ object, predicate: verb(), ...PAGE }),
  "query by both ends": (subject, object) => network.query({ subject, object, ...PAGE }),
  "query by predicate and status": () => network.query({ predicate: verb(), status: "negated", ...PAGE }),
  path: (a, b) => network.path(a, b, { evidence: PAGE.evidence }),
};
const uniform = () => Math.floor(random() * ENTITIES);
await printTable(
  ["question", "entities drawn", "median ms", "95% ms", "worst ms"],
  [
    ...Object.entries(questions).flatMap(([title, question]) => [
      [title, "evenly", ...time(network, uniform, question)],
      [title, "by mentions", ...time(network, () => skewed(ENTITIES), question)],
    ]),
    ["entity, with no limit", "evenly", ...time(network, uniform, (a) => network.entity(a))],
  ],
);
network.close();
