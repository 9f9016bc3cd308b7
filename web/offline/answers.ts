// The API's questions that an exported file can answer.

import type { Answer, Page, Query, QuestionName } from "../api/types.js";
import { dateOf } from "../state/filter.js";
import { STATUSES } from "../words.js";
import { fold, type HeldEdge, type HeldNetwork } from "./held-network.js";
import { ego, overview, path, reified } from "./pictures.js";

function pageOf<Item>(
  all: readonly Item[],
  { limit = 50, offset = 0 }: { limit?: number; offset?: number },
): Page<Item> {
  const next = offset + limit;
  return { items: all.slice(offset, next), total: all.length, next: next < all.length ? next : undefined };
}

function compare<Key extends string | number>(a: Key, b: Key): number {
  return Number(a > b) - Number(a < b);
}

function sorted(edges: readonly HeldEdge[], { sort = "support", reverse, dates }: Query<"edges">): HeldEdge[] {
  const latestFirst = (edge: HeldEdge) => ({
    ...edge,
    evidence: edge.evidence.toSorted((a, b) => compare(dateOf(b, dates) ?? "", dateOf(a, dates) ?? "")),
  });
  const keyOf = (edge: HeldEdge) => {
    if (sort === "date") return dateOf(edge.evidence[0], dates) ?? null;
    if (sort === "status") return Object.keys(STATUSES).indexOf(edge.status);
    const value = edge[sort as Exclude<typeof sort, "amount">];
    return typeof value === "string" ? value.toLowerCase() : value;
  };
  const way = ["support", "confidence", "date"].includes(sort) === !reverse ? -1 : 1;
  return (sort === "date" ? edges.map(latestFirst) : edges)
    .map((edge) => ({ edge, key: keyOf(edge) }))
    .sort(({ key: a }, { key: b }) =>
      a === null || b === null ? Number(a === null) - Number(b === null) : way * compare(a, b),
    )
    .map(({ edge }) => edge);
}

type Entry = Answer<"timeline">["items"][number];

/** One entry for each date that the sentences give; failing those, one for the first report. */
function entriesOf(edge: HeldEdge, dates: Query<"timeline">["dates"]): Entry[] {
  const stating = (evidence: HeldEdge["evidence"]) => ({ ...edge, evidence, support: evidence.length });
  const timed = edge.evidence.filter(({ time }) => time?.value && dates !== "publication");
  if (timed.length > 0 || dates === "event") {
    return Array.from(Map.groupBy(timed, ({ time }) => `${time?.value} ${time?.bound}`).values(), (evidence) => {
      const { value, bound } = evidence[0].time ?? {};
      return { date: value as string, dated: "event", bound, edge: stating(evidence) };
    });
  }
  const published = edge.evidence.filter(({ date }) => date);
  const [date] = published.map((each) => dateOf(each, "publication")).sort();
  return date ? [{ date, dated: "publication", edge: stating(published) }] : [];
}

export const ANSWERS = {
  overview,
  ego,
  reified,
  path,

  status: ({ snapshot: { entities, edges, statements } }) => ({
    documents: new Set(statements.map(({ document }) => document)).size,
    sentences: new Set(statements.map(({ document, sentence }) => `${sentence.start} ${document}`)).size,
    entities: entities.length,
    instances: statements.length,
    edges: edges.length,
    pending: 0,
    version: "",
    options: {},
  }),

  complete({ snapshot }, { q, limit }) {
    const typed = ` ${fold(q)}`;
    const found = snapshot.entities.flatMap((entity) => {
      const alias = entity.aliases.find((each) => ` ${fold(each)}`.includes(typed));
      return alias === undefined ? [] : [{ ...entity, alias: alias === entity.name ? undefined : alias }];
    });
    const isExact = ({ aliases }: (typeof found)[number]) => Number(aliases.some((alias) => fold(alias) === fold(q)));
    return { items: found.sort((a, b) => isExact(b) - isExact(a)).slice(0, limit) };
  },

  entity: (network, { name }) => ({ ...network.entity(name), joins: [], namesakes: [] }),

  edges: (network, query) => ({
    ...pageOf(sorted(network.edges(query), query), query),
    undated: network.undated(query),
  }),

  evidence: (network, query) => pageOf([...new Set(network.edges(query).flatMap(({ evidence }) => evidence))], query),

  timeline(network, { name, dates = "either", ...query }) {
    const filter = { ...query, dates, entity: name };
    const entries = network.edges(filter).map((edge) => entriesOf(edge, dates));
    return {
      ...pageOf(
        entries.flat().sort((a, b) => compare(a.date, b.date)),
        query,
      ),
      undated: network.undated(filter) + entries.filter((own) => own.length === 0).length,
    };
  },
} satisfies { [Name in QuestionName]?: (network: HeldNetwork, query: Query<Name>) => Answer<Name> };
