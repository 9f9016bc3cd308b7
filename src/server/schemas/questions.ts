// Every question that the API answers at GET /api/NAME. threads/answers.ts has what each one does.

import { z } from "@hono/zod-openapi";
import { SORT_ORDERS } from "../../network/read/edge-order.js";
import { CENTRALITIES } from "../../network/read/graph.js";
import {
  evidenceCount,
  FILTER,
  name,
  numeric,
  paging,
  TABLE_FILTER,
  VIEW_FILTER,
  wholeNumber,
  words,
  yesOrNo,
} from "./parameters.js";
import * as result from "./results.js";

const text = z.string();
const count = z.int();
const { edge, entity, entityWith, pageOf } = result;
const undated = count.describe("How many were hidden for want of a date");
const counts = { documents: count, sentences: count, entities: count, instances: count, edges: count };
const relation = { label: text, domain: text, terms: z.array(text) };

/** A parameter that we do not know is refused, since a misspelt filter would give a wrong answer. */
function question<Query extends z.ZodRawShape>(summary: string, query: Query, answer: z.ZodType) {
  return { summary, query: z.strictObject(query), answer };
}

export const QUESTIONS = {
  status: question(
    "The network's size, and whether it has changed",
    {},
    z.object({
      ...counts,
      pending: count.describe("Documents of a running build whose edges are still to come"),
      version: text.describe("Changes whenever the entities or edges do"),
      options: z.record(text, z.unknown()).describe("Those that the network was built with"),
    }),
  ),
  stats: question("Counts, SONEX's relations among them", {}, z.object({ ...counts, relations: count })),
  overview: question(
    "The main entities with their communities and strongest ties, and the commonest relations",
    { limit: wholeNumber(1, 300).default(60), ...VIEW_FILTER },
    z.object({
      entities: z.array(entityWith({ community: count })),
      edges: z.array(edge),
      relations: z.array(z.object({ relation: text, edges: count, support: count })),
    }),
  ),
  complete: question(
    "Entities with a name or alias that starts so; failing that, those spelt nearly so",
    { q: z.string().max(200), limit: wholeNumber(1, 50).default(10) },
    z.object({ items: z.array(entityWith({ alias: text.optional() })) }),
  ),
  entity: question(
    "One entity, with its aliases and best description",
    { name },
    entityWith({
      aliases: z.array(text),
      description: result.description.optional(),
      joins: z.array(z.object({ alias: text, reason: text, documents: count })),
      namesakes: z.array(entity),
    }),
  ),
  descriptions: question(
    "What the documents say that an entity is",
    { name, ...paging(20) },
    pageOf(result.description),
  ),
  facts: question(
    "Instances with one entity",
    { ...FILTER, sort: z.literal("amount").optional(), ...paging(50) },
    pageOf(result.fact),
  ),
  ego: question(
    "An entity with a page of its neighbours, and the edges among them",
    { name, ...paging(25, 300), edgesPerPair: wholeNumber(1, 20).default(3), ...VIEW_FILTER },
    z.object({
      centre: entity,
      neighbours: z.array(entityWith({ edges: count, support: count })),
      edges: z.array(edge),
      total: count,
      next: count.optional(),
    }),
  ),
  reified: question(
    "The instances around an entity, nested ones too",
    { name, limit: wholeNumber(1, 200).default(15), ...VIEW_FILTER },
    z.object({ centre: entity, statements: z.array(result.statement), entities: z.array(entity) }),
  ),
  edges: question(
    "Edges by any filter, in any order",
    {
      ...FILTER,
      sort: z.enum(SORT_ORDERS).optional(),
      reverse: yesOrNo.optional(),
      evidence: evidenceCount(1),
      ...paging(50),
    },
    pageOf(edge, { undated }),
  ),
  evidence: question(
    "The instances behind edges, with their spans. For one edge give its subject, label and object",
    { ...FILTER, ...paging(20, 200) },
    pageOf(result.statement),
  ),
  path: question(
    "A shortest way between two entities; null if there is none",
    { start: name, end: name, maxLength: wholeNumber(1).optional(), evidence: evidenceCount(1), ...VIEW_FILTER },
    z.object({ path: z.object({ entities: z.array(entity), edges: z.array(edge) }).nullable() }),
  ),
  search: question(
    "Sentences that hold all of the words",
    { q: words, from: FILTER.from, to: FILTER.to, document: FILTER.document, ...paging(20) },
    pageOf(z.object({ ...result.passage, facts: z.array(result.fact).optional() }), { undated }),
  ),
  timeline: question(
    "An entity's edges by date, the earliest first",
    { name, evidence: evidenceCount(1), ...paging(50), ...VIEW_FILTER },
    pageOf(result.timelineEntry, { undated }),
  ),
  central: question(
    "The most central entities",
    { by: z.enum(CENTRALITIES).optional(), ...paging(50), ...FILTER },
    pageOf(entityWith({ score: z.number() })),
  ),
  communities: question(
    "The communities of the whole network, the largest first",
    {
      members: wholeNumber(0).default(20).describe("How many of each to list"),
      seed: wholeNumber(0).optional(),
      resolution: numeric(z.number().positive()).optional(),
      ...paging(20),
      ...FILTER,
    },
    pageOf(z.object({ id: count, size: count, members: z.array(entity) })),
  ),
  relations: question(
    "SONEX's relations, the largest first, each with its best supported pairs",
    paging(50),
    pageOf(z.object({ id: count, ...relation, size: count, pairs: z.array(result.relatedPair) })),
  ),
  relation: question(
    "The pairs of one of SONEX's relations",
    { id: wholeNumber(1), ...paging(50) },
    pageOf(result.relatedPair, relation),
  ),
  kinds: question(
    "The kinds of table",
    {},
    z.object({ items: z.array(z.object({ kind: text, description: text.optional(), columns: z.array(text) })) }),
  ),
  table: question(
    "One row for each event of a kind",
    {
      kind: words,
      sort: words.describe('A column, or "date"').optional(),
      evidence: evidenceCount(1),
      ...paging(50),
      ...TABLE_FILTER,
    },
    pageOf(result.tableRow, { kind: text, columns: z.array(z.object({ name: text, type: text.or(z.array(text)) })) }),
  ),
  context: question(
    "The facts and passages that bear on a question, within a budget of words",
    { q: words, budget: wholeNumber(1, 20_000).optional() },
    result.context,
  ),
  documents: question(
    "The documents, or those that mention an entity, without their text",
    { entity: name.optional(), ...paging(50) },
    pageOf(z.object({ id: text, ...result.origin, sentences: count, instances: count })),
  ),
  document: question(
    "A whole document with its instances",
    { id: text },
    result.document.extend({ instances: z.array(result.instance) }),
  ),
  instance: question("One instance", { id: text }, result.instance),
  corrections: question("The corrections in force, the latest first", paging(50), pageOf(result.correction)),
  "merge-suggestions": question(
    "Pairs of entities that may be one",
    paging(50),
    pageOf(z.object({ entities: z.array(entity).length(2), reason: text })),
  ),
};
