import { join } from "node:path";
import { note } from "../src/cli/output.js";
import { evaluate } from "../src/evaluation/evaluate.js";
import type { Evaluation, EvaluationOptions } from "../src/evaluation/evaluation.js";
import { type Row, readRows, sample } from "./corpus.js";
import type { Peer } from "./peers/peers.js";
import { scoreTriples } from "./peers/triples.js";

/** Where each set lies in the data folder. */
export const DATA = {
  bbc: "corpora/bbc.jsonl.gz",
  wikinews: "corpora/wikinews-sample.jsonl.gz",
  relations: "labelled/relations-reuters.jsonl",
  reuters: "corpora/reuters21578.jsonl.gz",
  newsPairs: "labelled/pairs-dev.jsonl",
  instances: "labelled/instances-dev.jsonl",
  web: "eval/pairs/web.jsonl",
  nyt: "eval/pairs/nyt.jsonl",
  carb: "eval/carb/test.gold.tsv",
  benchie: "eval/benchie/gold.txt",
  ewt: "train/ud-ewt/dev.conllu.gz",
  gum: "train/gum/dev.conllu.gz",
  wikigold: "train/ner/wikigold.jsonl.gz",
} as const;

/** One run of the benchmark: what its parts share. */
export class Bench {
  readonly #results = new Map<string, Promise<unknown>>();

  constructor(
    private readonly folder: string,
    /** Those that were asked for and are installed. */
    readonly peers: readonly Peer[],
    readonly share: number,
  ) {}

  path(file: string): string {
    return join(this.folder, file);
  }

  async corpus(file: string): Promise<Row[]> {
    return sample(await readRows(this.path(file)), this.share);
  }

  score(file: string, options: EvaluationOptions = {}): Promise<Evaluation | undefined> {
    return this.#scored(`${file} ${JSON.stringify(options)}`, () => evaluate(this.path(file), options));
  }

  /** Nothing for a peer that finds no relations. */
  async scorePeer({ name, triplesCommand }: Peer, pairsFile: string): Promise<Evaluation | undefined> {
    return (
      triplesCommand && this.#scored(`${pairsFile} ${name}`, () => scoreTriples(triplesCommand, this.path(pairsFile)))
    );
  }

  /** What several parts need is measured for the first that asks. */
  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    if (!this.#results.has(key)) this.#results.set(key, work());
    return this.#results.get(key) as Promise<T>;
  }

  #scored(key: string, work: () => Promise<Evaluation>): Promise<Evaluation | undefined> {
    return this.once(key, () => attempt(key, work));
  }
}

/** One failed measurement leaves a gap in its table and sets the exit status; the others go on. */
export async function attempt<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    note(`failed: ${what}: ${(error as Error).message}`);
    process.exitCode = 1;
    return undefined;
  }
}

export function decimal(value: number | null | undefined): string | undefined {
  return value?.toFixed(3);
}

export function ratio(value: number | undefined, base: number | undefined): number | undefined {
  return value && base && value / base;
}

export function rounded(value: number | undefined): number | undefined {
  return value && Math.round(value);
}
