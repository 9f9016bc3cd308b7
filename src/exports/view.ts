// The part of a network that an export holds.

import { basename } from "node:path";
import type { Instance } from "../core/instance.js";
import type { KeysOf } from "../core/option-keys.js";
import type { Edge, Filter, Network } from "../network/index.js";
import { FILTER_KEYS } from "../network/options.js";

export interface ViewOptions extends Filter {
  /** Instances as nodes with an edge to each argument, in place of edges between entities. */
  readonly reified?: boolean;
  /** Leaves out entities that have no edge. Any filter does that too. */
  readonly connected?: boolean;
  /** At most this many sentences for each flat edge; all of them by default. */
  readonly evidence?: number;
}

export const VIEW_KEYS: KeysOf<ViewOptions> = { ...FILTER_KEYS, reified: true, connected: true, evidence: true };

export interface ExportedInstance extends Instance {
  /** One source states an edge of it and another denies that edge. */
  readonly disputed?: true;
}

/** Its streams may be read more than once, and agree as long as the network is held in a snapshot. */
export class View {
  readonly network: Network;
  /** Of the network's file, without its folder. */
  readonly name: string;
  readonly filter: Filter;
  readonly reified: boolean;
  readonly connected: boolean;
  readonly evidence: number | undefined;
  /** How many edges the date filter hides because they have no date. */
  readonly undated: number;
  /** How long each stream was, once it has been read to its end. */
  readonly counts: { edges?: number; instances?: number } = {};
  #disputed: ReadonlySet<string> | undefined;

  constructor(
    network: Network,
    file: string,
    { reified = false, connected = false, evidence, ...filter }: ViewOptions,
  ) {
    const { dates: _kindOfDate, ...conditions } = filter;
    this.network = network;
    this.name = basename(file);
    this.filter = filter;
    this.reified = reified;
    this.connected = connected || Object.values(conditions).some((value) => value !== undefined);
    this.evidence = evidence;
    // Asked first, so that a wrong filter fails before anything is written.
    this.undated = network.query({ ...filter, evidence, limit: 1 }).undated;
  }

  *edges(): Generator<Edge> {
    let count = 0;
    for (const edge of this.network.edges({ ...this.filter, evidence: this.evidence })) {
      count++;
      yield edge;
    }
    this.counts.edges = count;
  }

  *instances(): Generator<ExportedInstance> {
    this.#disputed ??= new Set(Array.from(this.network.instances({ disputed: true }), ({ id }) => id));
    let count = 0;
    for (const instance of this.network.instances(this.filter)) {
      count++;
      yield this.#disputed.has(instance.id) ? { ...instance, disputed: true } : instance;
    }
    this.counts.instances = count;
  }
}
