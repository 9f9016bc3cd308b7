// Each question of the API, as calls to the library.

import type { z } from "zod";
import { RelatumError } from "../../core/errors.js";
import { builtInKinds, type Network } from "../../network/index.js";
import type { Network as NetworkWithRelations } from "../../pipeline/relations.js";
import type { QUESTIONS } from "../schemas/questions.js";
import type { Served } from "./worker.js";

export type QuestionName = keyof typeof QUESTIONS;
export type Question<Name extends QuestionName> = z.output<(typeof QUESTIONS)[Name]["query"]>;
export type Answer<Name extends QuestionName> = ReturnType<(typeof QUICK_ANSWERS & typeof SLOW_ANSWERS)[Name]>;

export interface Page<Item> {
  readonly items: readonly Item[];
  /** How many there are on all pages, where that is cheap to know. */
  readonly total?: number;
  /** The `offset` of the next page; absent on the last. */
  readonly next?: number;
}

interface Paging {
  readonly limit: number;
  readonly offset: number;
}

const EXAMPLE_PAIRS = 3;

/** Without `total`, `items` must hold one more than the limit if there are more. */
function page<Item>(items: readonly Item[], { limit, offset }: Paging, total?: number): Page<Item> {
  const hasMore = total === undefined ? items.length > limit : offset + limit < total;
  return { items: items.slice(0, limit), total, next: hasMore ? offset + limit : undefined };
}

export function pageOfAll<Item>(all: readonly Item[], paging: Paging): Page<Item> {
  return page(all.slice(paging.offset), paging, all.length);
}

function withOneMore<Options extends Paging>(options: Options): Options {
  return { ...options, limit: options.limit + 1 };
}

/** For what the library can limit but not skip. */
function upToPage<Options extends Paging>({ offset, ...options }: Options) {
  return { ...options, limit: offset + options.limit + 1 };
}

export function kindsOfTable({ kinds }: Served) {
  return Object.entries({ ...builtInKinds(), ...kinds })
    .filter(([, { rules }]) => rules?.length)
    .map(([kind, { description, columns }]) => ({ kind, description, columns: Object.keys(columns) }));
}

export const QUICK_ANSWERS = {
  status: (network: Network) => ({
    ...network.counts(),
    pending: network.pending(),
    version: network.version(),
    options: network.recipe().options,
  }),

  overview: (network: Network, question: Question<"overview">) => network.overview(question),

  complete: (network: Network, { q, limit }: Question<"complete">) => {
    const items = network.complete(q, limit);
    // Nothing starts so, so it may be misspelt.
    return {
      items: items.length > 0 || q.trim() === "" ? items : (network.suggest(q).slice(0, limit) as typeof items),
    };
  },

  entity: (network: Network, { name }: Question<"entity">) => {
    const { edges: _edges, facts: _facts, undated: _undated, ...entity } = network.entity(name, { limit: 0 });
    return entity;
  },

  descriptions: (network: Network, question: Question<"descriptions">) =>
    pageOfAll(network.descriptions(question.name), question),

  facts: (network: Network, question: Question<"facts">) => page(network.facts(withOneMore(question)), question),

  ego: (network: Network, { name, ...options }: Question<"ego">) => {
    const ego = network.ego(name, options);
    return { ...ego, next: page(ego.neighbours, options, ego.total).next };
  },

  reified: (network: Network, { name, ...options }: Question<"reified">) => network.reified(name, options),

  edges: (network: Network, question: Question<"edges">) => {
    const { limit: _limit, offset: _offset, sort: _sort, reverse: _reverse, evidence: _evidence, ...filter } = question;
    const { edges, undated } = network.query(question);
    return { ...page(edges, question, network.countEdges(filter)), undated };
  },

  evidence: (network: Network, question: Question<"evidence">) => {
    const { statements, total } = network.statements(question);
    return page(statements, question, total);
  },

  path: (network: Network, { start, end, ...options }: Question<"path">) => ({
    path: network.path(start, end, options) ?? null,
  }),

  search: (network: Network, { q, ...options }: Question<"search">) => {
    const { sentences, undated } = network.search(q, withOneMore(options));
    return { ...page(sentences, options), undated };
  },

  timeline: (network: Network, { name, ...options }: Question<"timeline">) => {
    const { entries, undated } = network.timeline(name, upToPage(options));
    return { ...page(entries.slice(options.offset), options), undated };
  },

  kinds: (_network: Network, _question: Question<"kinds">, served: Served) => ({ items: kindsOfTable(served) }),

  context: (network: Network, { q, budget }: Question<"context">) => network.context(q, { budget }),

  documents: (network: Network, question: Question<"documents">) => {
    const { documents, total } = network.listDocuments(question);
    return page(documents, question, total);
  },

  document: (network: Network, { id }: Question<"document">) => ({
    ...network.document(id),
    instances: [...network.instances({ document: id })],
  }),

  instance: (network: Network, { id }: Question<"instance">) => network.instance(id),

  corrections: (network: Network, question: Question<"corrections">) =>
    pageOfAll(network.corrections().reverse(), question),
};

/** These may read the whole network, for seconds. */
export const SLOW_ANSWERS = {
  stats: (network: NetworkWithRelations) => network.stats(),

  central: (network: Network, question: Question<"central">) =>
    page(network.central(upToPage(question)).slice(question.offset), question),

  communities: (network: Network, { members: most, ...options }: Question<"communities">) => {
    const communities = network.communities(upToPage(options)).slice(options.offset);
    return page(
      communities.map(({ id, members }) => ({ id, size: members.length, members: members.slice(0, most) })),
      options,
    );
  },

  relations: (network: NetworkWithRelations, question: Question<"relations">) =>
    pageOfAll(
      network.relations().map(({ pairs, ...relation }, index) => ({
        id: index + 1,
        ...relation,
        size: pairs.length,
        pairs: pairs.slice(0, EXAMPLE_PAIRS),
      })),
      question,
    ),

  relation: (network: NetworkWithRelations, question: Question<"relation">) => {
    const found = network.relations()[question.id - 1];
    if (!found) {
      const remedy = "The numbers change with the network, so list the relations again.";
      throw new RelatumError("not-found", `There is no relation number ${question.id}.`, { remedy });
    }
    const { pairs, ...relation } = found;
    return { ...relation, ...pageOfAll(pairs, question) };
  },

  table: (network: Network, { kind, ...options }: Question<"table">, { kinds }: Served) => {
    const { rows, total, ...table } = network.table(kind, { ...options, kinds });
    return { ...table, ...page(rows, options, total) };
  },

  "merge-suggestions": (network: Network, question: Question<"merge-suggestions">) =>
    pageOfAll(network.suggestMerges(), question),
};
