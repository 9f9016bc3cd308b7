// The tools, each made of the HTTP API's own questions.

import { z } from "zod";
import { RelatumError } from "../../core/errors.js";
import { ARGUMENT_KINDS, METHODS } from "../../core/options.js";
import { kindsOfTable, type Page, pageOfAll, type Question, type QuestionName } from "../threads/answers.js";
import { parsed } from "../threads/lane.js";
import type { Service } from "../threads/service.js";
import {
  briefClaim,
  briefEdge,
  briefEntity,
  briefFact,
  briefInstance,
  briefPassage,
  CLAIM,
  EDGE,
  ENTITY,
  FACT,
  INSTANCE,
  PASSAGE,
  status,
} from "./brief.js";

const MOST_CHARACTERS = 100_000;
const FEW = 5;

const text = z.string();
const words = text.min(1).max(2000);
const name = words.describe("Any name of an entity, or its id");

const PAGING = {
  limit: z.int().min(1).max(50).default(10),
  cursor: text.describe("The nextCursor of the previous result; keep the other arguments").optional(),
};
const MORE = { total: z.int().optional(), nextCursor: text.describe("Absent on the last page").optional() };

const DATES = {
  from: words.describe("2006, 2006-10 or 2006-10-09").optional(),
  to: words.optional(),
};
const FILTER = { status: z.array(status).min(1).describe("Any of these").optional(), ...DATES };
const predicate = words.describe('Words of the label: "buy", "owner of"').optional();
/** Few sentences date their event, so an assistant's dates fall back on the day of publication. */
const EITHER = { dates: "either", evidence: 1 } as const;

function offsetOf(cursor = "0"): number {
  if (/^\d{1,9}$/.test(cursor)) return Number(cursor);
  const remedy = "Pass a result's nextCursor as it is, or leave the cursor out to start again.";
  throw new RelatumError("bad-option", "That is not one of our cursors.", { remedy });
}

function more({ total, next }: Omit<Page<unknown>, "items">) {
  return { total, nextCursor: next?.toString() };
}

function tool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  description: string,
  input: Input,
  output: Output,
  run: (input: z.output<z.ZodObject<Input>>) => Promise<z.input<z.ZodObject<Output>>>,
) {
  return {
    description,
    inputSchema: z.strictObject(input) as z.ZodObject,
    outputSchema: z.object(output) as z.ZodObject,
    run: run as (input: never) => Promise<Record<string, unknown>>,
  };
}

export function toolsOf(service: Service) {
  const ask = async <Name extends QuestionName>(name: Name, question: Question<Name>) =>
    parsed(await service.ask(name, question));
  const kinds = kindsOfTable(service.served);

  return {
    search: tool(
      'Find entities by name, and sentences that hold all of some words. "Quoted words" are a phrase.',
      { query: text.min(1).max(200), ...DATES, ...PAGING },
      { entities: z.array(ENTITY), sentences: z.array(PASSAGE), ...MORE },
      async ({ query: q, cursor, ...options }) => {
        const found = await ask("search", { q, offset: offsetOf(cursor), ...options });
        const entities = cursor ? [] : (await ask("complete", { q, limit: FEW })).items;
        return { entities: entities.map(briefEntity), sentences: found.items.map(briefPassage), ...more(found) };
      },
    ),

    entity: tool(
      "One entity: its names, what it is, its ties to others (the best supported first) and what is said of it alone.",
      { name, predicate, ...FILTER, ...PAGING },
      {
        entity: ENTITY.extend({ aliases: z.array(text), description: text.optional() }),
        namesakes: z.array(ENTITY).describe("Others with that name; ask for one by its id"),
        edges: z.array(EDGE),
        facts: z.array(FACT),
        ...MORE,
      },
      async ({ name, cursor, ...options }) => {
        const { aliases, description, namesakes, ...entity } = await ask("entity", { name });
        const question = { entity: entity.id, offset: offsetOf(cursor), dates: EITHER.dates, ...options };
        const [edges, facts] = await Promise.all([ask("edges", { ...EITHER, ...question }), ask("facts", question)]);
        return {
          entity: { ...briefEntity(entity), aliases: aliases.slice(1, 1 + FEW), description: description?.text },
          namesakes: namesakes.slice(0, FEW).map(briefEntity),
          edges: edges.items.map(briefEdge),
          facts: facts.items.map(briefFact),
          ...more({ total: edges.total, next: edges.next ?? facts.next }),
        };
      },
    ),

    path: tool(
      "A shortest chain of ties between two entities. Each edge may point either way.",
      { start: name, end: name, maxLength: z.int().min(1).max(20).default(6), ...FILTER },
      { connected: z.boolean(), entities: z.array(ENTITY), edges: z.array(EDGE) },
      async (options) => {
        const { path } = await ask("path", { ...EITHER, ...options });
        const { entities = [], edges = [] } = path ?? {};
        return { connected: path !== null, entities: entities.map(briefEntity), edges: edges.map(briefEdge) };
      },
    ),

    evidence: tool(
      "The sentences behind ties, the most confident first. For one edge, give its subject, label and object.",
      {
        subject: name.optional(),
        label: words.describe("An edge's whole label").optional(),
        object: name.optional(),
        entity: name.describe("At either end").optional(),
        predicate,
        source: words.describe("Only this one's claims").optional(),
        ...FILTER,
        ...PAGING,
      },
      { evidence: z.array(INSTANCE.extend(PASSAGE.shape)), ...MORE },
      async ({ cursor, ...options }) => {
        const found = await ask("evidence", { offset: offsetOf(cursor), dates: "either", ...options });
        return {
          evidence: found.items.map((each) => ({ ...briefInstance(each), ...briefPassage(each) })),
          ...more(found),
        };
      },
    ),

    context: tool(
      "The passages and facts that bear on a question, also across documents. Name the entities in the question.",
      { question: words, budget: z.int().min(20).max(5000).describe("In words; 600 by default").optional() },
      {
        entities: z.array(ENTITY),
        passages: z.array(PASSAGE.extend(CLAIM.partial().shape)),
        facts: z.array(z.object({ subject: text, label: text, object: text, ...CLAIM.shape, document: text })),
      },
      async ({ question, budget }) => {
        const { entities, passages, facts } = await ask("context", { q: question, budget });
        return {
          entities: entities.map(briefEntity),
          passages: passages.map(({ status, ...passage }) => ({
            ...briefPassage(passage),
            ...(status && briefClaim({ status, ...passage })),
          })),
          facts: facts.map(({ subject, label, object, document, ...claim }) => ({
            subject,
            label,
            object,
            ...briefClaim(claim),
            document,
          })),
        };
      },
    ),

    table: tool(
      `One row for each event of a kind: ${kinds.map(({ kind, columns }) => `${kind} (${columns.join(", ")})`).join("; ")}.`,
      {
        kind: z.enum(kinds.map(({ kind }) => kind)),
        entity: name.optional(),
        sort: words.describe('A column, or "date"').optional(),
        ...FILTER,
        ...PAGING,
      },
      {
        rows: z.array(EDGE.omit({ subject: true, label: true, object: true }).extend({ cells: z.record(text, text) })),
        ...MORE,
      },
      async ({ cursor, ...options }) => {
        const table = await ask("table", { offset: offsetOf(cursor), ...EITHER, ...options });
        const rows = table.items.map(({ cells, status, source, date, disputed, support, evidence }) => ({
          cells: Object.fromEntries(
            Object.entries(cells).flatMap(([column, cell]) =>
              cell === null ? [] : [[column, typeof cell === "string" ? cell : cell.text]],
            ),
          ),
          status,
          source: source ?? undefined,
          time: date ?? undefined,
          disputed: disputed || undefined,
          support,
          ...briefPassage(evidence[0]),
        }));
        return { rows, ...more(table) };
      },
    ),

    extract: tool(
      "The relations that a text states. The text is not added to the network.",
      {
        text: text.max(MOST_CHARACTERS),
        date: words.describe('The day of writing, against which "yesterday" is resolved').optional(),
        arguments: z.enum(ARGUMENT_KINDS).describe("What may be an argument; entities by default").optional(),
        method: z.enum(METHODS).optional(),
        ...PAGING,
      },
      { instances: z.array(INSTANCE), ...MORE },
      async ({ text, date, limit, cursor, ...options }) => {
        const paging = { limit, offset: offsetOf(cursor) };
        const { instances } = parsed(
          await service.analysis(text).run("instances", { document: { text, date }, options }),
        );
        const found = pageOfAll(instances, paging);
        return { instances: found.items.map(briefInstance), ...more(found) };
      },
    ),
  };
}
