import { Chain, type CrfWeights, type Observations } from "./crf.js";
import { withRoom } from "./growing-array.js";
import { type Fitting, minimise } from "./lbfgs.js";

export interface CrfFitting extends Fitting {
  /** A feature that holds at fewer tokens is left out. Default 1. */
  readonly leastCount?: number;
}

/** Labelled sequences. Their features are kept as numbers in one array, since there may be many millions. */
export class CrfExamples {
  readonly #ids = new Map<string, number>();
  #features = new Int32Array(1024);
  /** Where each token's features start, and each sequence's tokens. */
  readonly #featureStarts = [0];
  readonly #tokenStarts = [0];
  readonly #gold: number[] = [];
  #longest = 0;

  constructor(private readonly labels: number) {}

  get size(): number {
    return this.#tokenStarts.length - 1;
  }

  add(tokens: Observations, labels: readonly number[]): void {
    tokens.forEach((names, token) => {
      let end = this.#featureStarts[this.#gold.length];
      this.#features = withRoom(this.#features, end + names.length);
      for (const name of names) this.#features[end++] = this.#idOf(name);
      this.#featureStarts.push(end);
      this.#gold.push(labels[token]);
    });
    this.#tokenStarts.push(this.#gold.length);
    this.#longest = Math.max(this.#longest, tokens.length);
  }

  /** Maximum likelihood with an L2 penalty. Rare features are dropped from the examples for good. */
  fit({ leastCount = 1, ...fitting }: CrfFitting = {}): CrfWeights {
    this.#dropRarerThan(leastCount);
    const weights = minimise(this.loss, this.parameters, fitting);
    const split = this.labels ** 2;
    return { features: [...this.#ids.keys()], transitions: weights.slice(0, split), states: weights.slice(split) };
  }

  /** The transitions' weights, then those of the features. */
  get parameters(): number {
    return (this.labels + this.#ids.size) * this.labels;
  }

  /** Minus the log-likelihood. Its gradient is the expected count of each feature less the observed one. */
  readonly loss = (weights: Float64Array, gradient: Float64Array): number => {
    const { labels } = this;
    const [features, starts, gold] = [this.#features, this.#featureStarts, this.#gold];
    const states = weights.subarray(labels ** 2);
    const stateGradient = gradient.subarray(labels ** 2);
    const chain = new Chain(weights.subarray(0, labels ** 2));
    const scores = new Float64Array(this.#longest * labels);
    let total = 0;
    for (let sequence = 0; sequence < this.size; sequence++) {
      const first = this.#tokenStarts[sequence];
      const end = this.#tokenStarts[sequence + 1];
      for (let token = first, at = 0; token < end; token++, at += labels) {
        const [from, to] = [starts[token], starts[token + 1]];
        for (let label = 0; label < labels; label++) {
          let sum = 0;
          for (let i = from; i < to; i++) sum += states[features[i] * labels + label];
          scores[at + label] = sum;
        }
        total -= scores[at + gold[token]];
        if (token === first) continue;
        total -= weights[gold[token - 1] * labels + gold[token]];
        gradient[gold[token - 1] * labels + gold[token]]--;
      }
      total += chain.infer(scores, end - first, gradient);
      for (let token = first, at = 0; token < end; token++, at += labels) {
        const [from, to] = [starts[token], starts[token + 1]];
        scores[at + gold[token]]--;
        for (let label = 0; label < labels; label++) {
          const error = scores[at + label];
          for (let i = from; i < to; i++) stateGradient[features[i] * labels + label] += error;
        }
      }
    }
    return total;
  };

  #idOf(name: string): number {
    const known = this.#ids.get(name);
    if (known !== undefined) return known;
    this.#ids.set(name, this.#ids.size);
    return this.#ids.size - 1;
  }

  #dropRarerThan(least: number): void {
    const [features, starts] = [this.#features, this.#featureStarts];
    const counts = new Int32Array(this.#ids.size);
    for (let i = 0; i < starts[this.#gold.length]; i++) counts[features[i]]++;
    const names = [...this.#ids.keys()];
    this.#ids.clear();
    const newIds = names.map((name, id) => (counts[id] >= least ? this.#idOf(name) : -1));
    for (let token = 1, read = 0, kept = 0; token < starts.length; token++) {
      for (; read < starts[token]; read++) if (newIds[features[read]] >= 0) features[kept++] = newIds[features[read]];
      starts[token] = kept;
    }
  }
}
