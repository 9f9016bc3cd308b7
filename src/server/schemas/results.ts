// The library's types, as OpenAPI shows them. Each is held to its type here, and to real answers in the tests.

import { z } from "@hono/zod-openapi";
import type { Document } from "../../core/document.js";
import type { Role } from "../../core/extraction.js";
import { type Instance, STATUSES } from "../../core/instance.js";
import type { RelatedPair } from "../../core/relation.js";
import { ENTITY_TYPES } from "../../core/tags.js";
import type * as library from "../../network/index.js";
import { JOB_STATES } from "../jobs.js";

const text = z.string();
const count = z.int();
const flag = z.literal(true).optional();
export const entityType = z.enum(ENTITY_TYPES);
export const status = z.enum(STATUSES);

const span = z
  .object({ start: count, end: count })
  .describe("UTF-16 offsets into the document's text, end exclusive")
  .openapi("Span");
const words = { text, ...span.shape };
const textSpan = z.object(words).openapi("TextSpan");
const named = { entity: text.optional(), entityId: text.optional() };
const bound = z.enum(["since", "until"]).optional();

export const amount = z
  .object({
    ...words,
    value: z.number(),
    unit: text,
    upTo: z.number().optional(),
    per: text.optional(),
    of: text.optional(),
    preposition: text.optional(),
  })
  .openapi("Amount");

const circumstances = {
  source: z
    .object({ ...words, ...named })
    .describe("Whose claim it is, if not the writer's")
    .optional(),
  time: z.object({ ...words, value: text.optional(), bound }).optional(),
  amounts: z.array(amount).optional(),
  post: textSpan.optional(),
  confidence: z.number().nullable(),
};

const argument = z
  .object({
    role: text.describe("subject, direct_object, or a preposition and _object") as z.ZodType<Role>,
    ...words,
    ...named,
    type: entityType.optional(),
    antecedent: span.optional(),
    instance: text.describe("The id of the instance that is this argument").optional(),
    implied: flag,
    via: text.optional(),
    marker: textSpan.optional(),
    parts: z.array(z.object({ ...words, marker: textSpan.optional() })).optional(),
  })
  .openapi("Argument");

export const instance = z
  .object({
    id: text,
    document: text,
    sentence: textSpan,
    page: count.optional(),
    predicate: z.object({ lemma: text, text, triggers: z.array(span), passive: flag }),
    arguments: z.array(argument),
    status,
    negated: z.boolean(),
    uncertain: z.boolean(),
    former: flag,
    mutual: flag,
    ...circumstances,
    method: text,
    depth: z.enum(["tagger", "parser", "deep"]),
    rule: text,
  })
  .openapi("Instance") satisfies z.ZodType<Instance>;

export const origin = { title: text.optional(), date: text.optional(), url: text.optional() };
export const passage = { document: text, ...origin, page: count.optional(), sentence: textSpan };

export const statement = z
  .object({ ...instance.shape, ...origin, label: text })
  .openapi("Statement") satisfies z.ZodType<library.Statement>;

const evidence = z
  .object({ instance: text, ...passage, ...circumstances })
  .openapi("Evidence") satisfies z.ZodType<library.Evidence>;

export const fact = z
  .object({ statement: text, entity: text, entityId: text, predicate: text, status, ...evidence.shape })
  .openapi("Fact") satisfies z.ZodType<library.Fact>;

export const description = z
  .object({ ...words, documents: count, ...passage })
  .openapi("Description") satisfies z.ZodType<library.Description>;

export const entity = z
  .object({ id: text, name: text, type: entityType, mentions: count, degree: count })
  .openapi("Entity") satisfies z.ZodType<library.Entity>;

export function entityWith<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.object({ ...entity.shape, ...shape });
}

export const edge = z
  .object({
    subject: text,
    subjectId: text,
    subjectType: entityType,
    label: text.describe('With every qualifier: "reportedly not sell to"'),
    object: text,
    objectId: text,
    objectType: entityType,
    relation: text,
    predicate: text,
    status,
    negated: z.boolean(),
    uncertain: z.boolean(),
    attributed: z.boolean(),
    former: z.boolean(),
    mutual: z.boolean(),
    disputed: z.boolean(),
    support: count,
    confidence: z.number().nullable(),
    evidence: z.array(evidence),
  })
  .openapi("Edge") satisfies z.ZodType<library.Edge>;

export const timelineEntry = z.object({
  date: text,
  dated: z.enum(["event", "publication"]),
  bound,
  edge,
}) satisfies z.ZodType<library.TimelineEntry>;

export const tableRow = z.object({
  cells: z.record(text, z.union([text, amount, z.null()])),
  entityIds: z.record(text, text),
  status,
  source: text.nullable(),
  date: text.nullable(),
  disputed: z.boolean(),
  partial: z.boolean(),
  support: count,
  evidence: z.array(evidence),
}) satisfies z.ZodType<library.TableRow>;

const { source } = circumstances;

export const context = z.object({
  entities: z.array(entity),
  facts: z.array(
    z.object({
      subject: text,
      subjectId: text,
      label: text,
      object: text,
      objectId: text,
      status,
      source,
      instance: text,
      ...passage,
    }),
  ),
  passages: z.array(z.object({ ...passage, status: status.optional(), source })),
  text: text.describe("The passages and facts under their documents' headings, ready for a prompt"),
  words: count,
}) satisfies z.ZodType<library.Context>;

export const relatedPair = z
  .object({
    first: text,
    firstId: text,
    firstType: entityType,
    second: text,
    secondId: text,
    secondType: entityType,
    support: count,
  })
  .openapi("RelatedPair") satisfies z.ZodType<RelatedPair>;

export const document = z.object({
  id: text,
  text,
  ...origin,
  inDegree: count.optional(),
  pageStarts: z.array(count).describe("Where in the text each page starts").optional(),
  entities: z.array(z.object({ ...span.shape, type: entityType.optional(), listed: flag })).optional(),
}) satisfies z.ZodType<Document>;

export const correction = z
  .discriminatedUnion("kind", [
    z.object({
      id: count,
      kind: z.literal("merge"),
      names: z.array(z.object({ name: text, type: entityType.optional(), scope: text.optional() })),
    }),
    z.object({
      id: count,
      kind: z.literal("split"),
      names: z.array(text),
      alias: text.optional(),
      documents: z.array(text).optional(),
    }),
    z.object({ id: count, kind: z.literal("reject"), document: text, predicate: text, fingerprint: text }),
  ])
  .openapi("Correction") satisfies z.ZodType<library.Correction>;

const tokens = { first: count, end: count };

export const sentence = z
  .object({
    document: text,
    words: z.array(text),
    start: z.array(count),
    end: z.array(count),
    normal: z.array(text),
    lemma: z.array(text),
    upos: z.array(text),
    xpos: z.array(text),
    chunk: z.array(text),
    names: z.array(z.object({ ...tokens, type: text, given: z.boolean().optional() })),
    dates: z.array(z.object(tokens)),
    tree: z.object({ head: z.array(count).describe("-1 at the root"), deprel: z.array(text) }),
    frames: z.array(z.object({ predicate: count, arguments: z.array(z.object({ ...tokens, role: text })) })).optional(),
  })
  .describe("A column for each property; a token is an index into them")
  .openapi("Sentence");

export const failure = z
  .object({ code: text.describe("For programs; the wording may change"), message: text, remedy: text })
  .openapi("Failure");

export const job = z
  .object({
    id: text,
    state: z.enum(JOB_STATES),
    progress: z.object({ documents: count, share: z.number().optional(), deriving: z.boolean().optional() }),
    problems: z.array(failure),
    warnings: z.array(text),
    summary: z.object({ added: count, replaced: count, unchanged: count, pruned: count, problems: count }).optional(),
    error: failure.optional(),
  })
  .openapi("Job");

export function pageOf<Item extends z.ZodType, More extends z.ZodRawShape>(item: Item, more?: More) {
  return z.object({
    items: z.array(item),
    total: count.describe("On all pages, where that is cheap to know").optional(),
    next: count.describe("The offset of the next page; absent on the last").optional(),
    ...(more as More),
  });
}
