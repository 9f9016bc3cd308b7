// The keys that each question takes. Their values are checked where they are used.

import { type KeysOf, keyChecker } from "../core/option-keys.js";
import type { ContextOptions } from "./context/context.js";
import type { DocumentListOptions } from "./read/document-list.js";
import type { EdgeOptions } from "./read/edges.js";
import type { FactOptions } from "./read/facts.js";
import type { Filter } from "./read/filter.js";
import type { CentralOptions, CommunityOptions } from "./read/graph.js";
import type { PathOptions } from "./read/path.js";
import type { SearchOptions } from "./read/search.js";
import type { ReifiedOptions, StatementOptions } from "./read/statements.js";
import type { EntityOptions } from "./read/streams.js";
import type { TimelineOptions } from "./read/timeline.js";
import type { EgoOptions, OverviewOptions } from "./read/views.js";
import type { TableOptions } from "./table/table.js";

const PAGE = { limit: true, offset: true } as const;
const ORDER = { sort: true, reverse: true } as const;
const ENDS = { subject: true, object: true } as const;
const WHEN_AND_WHERE = { from: true, to: true, document: true } as const;
const CLAIM = {
  ...WHEN_AND_WHERE,
  dates: true,
  status: true,
  source: true,
  minSupport: true,
  minConfidence: true,
} as const;

const VIEW = {
  among: true,
  predicate: true,
  label: true,
  relation: true,
  type: true,
  subjectType: true,
  objectType: true,
  disputed: true,
  ...CLAIM,
  unit: true,
  per: true,
  minAmount: true,
  maxAmount: true,
} as const;

export const FILTER_KEYS = { ...ENDS, entity: true, ...VIEW } as const satisfies KeysOf<Filter>;

export const checked = {
  filter: keyChecker<Filter>(FILTER_KEYS),
  edges: keyChecker<EdgeOptions>({ ...FILTER_KEYS, ...ORDER, ...PAGE, evidence: true }),
  entity: keyChecker<Omit<EdgeOptions, "entity">>({ ...ENDS, ...VIEW, ...ORDER, ...PAGE, evidence: true }),
  entities: keyChecker<EntityOptions>({ ...FILTER_KEYS, connected: true }),
  facts: keyChecker<FactOptions>({ ...FILTER_KEYS, ...ORDER, ...PAGE }),
  statements: keyChecker<StatementOptions>({ ...FILTER_KEYS, ...PAGE }),
  overview: keyChecker<OverviewOptions>({ ...VIEW, limit: true }),
  ego: keyChecker<EgoOptions>({ ...VIEW, ...PAGE, edgesPerPair: true }),
  reified: keyChecker<ReifiedOptions>({ ...VIEW, limit: true }),
  path: keyChecker<PathOptions>({ ...VIEW, ...ORDER, evidence: true, maxLength: true }),
  search: keyChecker<SearchOptions>({ ...WHEN_AND_WHERE, any: true, ...PAGE }),
  table: keyChecker<TableOptions>({ entity: true, ...CLAIM, kinds: true, sort: true, ...PAGE, evidence: true }),
  context: keyChecker<ContextOptions>({ budget: true }),
  timeline: keyChecker<TimelineOptions>({ ...ENDS, ...VIEW, limit: true, evidence: true }),
  central: keyChecker<CentralOptions>({ ...FILTER_KEYS, by: true, limit: true }),
  communities: keyChecker<CommunityOptions>({ ...FILTER_KEYS, seed: true, resolution: true, limit: true }),
  documents: keyChecker<DocumentListOptions>({ entity: true, ...PAGE }),
};
