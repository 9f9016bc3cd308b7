// A linear-chain conditional random field (Lafferty, McCallum and Pereira 2001). Labels are numbers from 0.

export interface CrfWeights {
  readonly features: readonly string[];
  /** For each feature, a weight for each label. */
  readonly states: ArrayLike<number>;
  /** For each label, a weight for each label that may come next. */
  readonly transitions: ArrayLike<number>;
}

/** The names of the features that hold at each token. */
export type Observations = readonly (readonly string[])[];

export class Crf {
  readonly #rows: Map<string, number>;
  readonly #chain: Chain;

  constructor(private readonly weights: CrfWeights) {
    this.#rows = new Map(weights.features.map((name, row) => [name, row]));
    this.#chain = new Chain(weights.transitions);
  }

  /** For each token, a score for each label. Setting one to minus infinity rules that label out there. */
  scores(tokens: Observations): Float64Array {
    const { labels } = this.#chain;
    const { states } = this.weights;
    const scores = new Float64Array(tokens.length * labels);
    tokens.forEach((features, token) => {
      for (const name of features) {
        const row = this.#rows.get(name);
        if (row === undefined) continue;
        for (let label = 0; label < labels; label++) scores[token * labels + label] += states[row * labels + label];
      }
    });
    return scores;
  }

  /** For each token, the probability of each label. */
  marginals(scores: Float64Array): Float64Array {
    const marginals = scores.slice();
    this.#chain.infer(marginals, scores.length / this.#chain.labels);
    return marginals;
  }

  /** The likeliest labelling, by Viterbi's algorithm. */
  best(scores: Float64Array): number[] {
    const { labels } = this.#chain;
    const { transitions } = this.weights;
    const totals = scores.slice();
    const bestAt = (token: number, next?: number): number => {
      const total = (label: number) =>
        totals[token * labels + label] + (next === undefined ? 0 : transitions[label * labels + next]);
      let best = 0;
      for (let label = 1; label < labels; label++) if (total(label) > total(best)) best = label;
      return best;
    };
    const path = new Array<number>(scores.length / labels).fill(0);
    for (let token = 1; token < path.length; token++) {
      for (let label = 0; label < labels; label++) {
        const from = bestAt(token - 1, label);
        totals[token * labels + label] += totals[(token - 1) * labels + from] + transitions[from * labels + label];
      }
    }
    for (let token = path.length - 1; token >= 0; token--) path[token] = bestAt(token, path[token + 1]);
    return path;
  }
}

/** The forward-backward algorithm. It rescales at each token, which is several times faster than adding logarithms. */
export class Chain {
  readonly labels: number;
  readonly #factors: Float64Array;
  readonly #backward: Float64Array;
  readonly #ahead: Float64Array;
  #forward = new Float64Array(0);

  constructor(transitions: ArrayLike<number>) {
    this.labels = Math.sqrt(transitions.length);
    this.#factors = Float64Array.from(transitions, Math.exp);
    this.#backward = new Float64Array(this.labels);
    this.#ahead = new Float64Array(this.labels);
  }

  /**
   * Turns the first `length` tokens' scores into probabilities, and returns the logarithm of the partition function.
   * The expected number of each transition is added to `counts`.
   */
  infer(scores: Float64Array, length: number, counts?: Float64Array): number {
    if (this.#forward.length < length * this.labels) this.#forward = new Float64Array(length * this.labels);
    const logPartition = this.#goForward(scores, length);
    this.#goBack(scores, length, counts);
    return logPartition;
  }

  /** Leaves in `scores` their exponentials, scaled so that each token's forward values add up to 1. */
  #goForward(scores: Float64Array, length: number): number {
    const { labels } = this;
    const forward = this.#forward;
    const factors = this.#factors;
    let logPartition = 0;
    for (let at = 0; at < length * labels; at += labels) {
      let top = scores[at];
      for (let label = 1; label < labels; label++) top = Math.max(top, scores[at + label]);
      let sum = 0;
      for (let label = 0; label < labels; label++) {
        let before = at === 0 ? 1 : 0;
        for (let from = 0; at > 0 && from < labels; from++) {
          before += forward[at - labels + from] * factors[from * labels + label];
        }
        scores[at + label] = Math.exp(scores[at + label] - top);
        forward[at + label] = before * scores[at + label];
        sum += forward[at + label];
      }
      for (let label = 0; label < labels; label++) {
        forward[at + label] /= sum;
        scores[at + label] /= sum;
      }
      logPartition += top + Math.log(sum);
    }
    return logPartition;
  }

  #goBack(scores: Float64Array, length: number, counts?: Float64Array): void {
    const { labels } = this;
    const forward = this.#forward;
    const factors = this.#factors;
    const backward = this.#backward.fill(1);
    const ahead = this.#ahead;
    for (let at = (length - 1) * labels; at >= 0; at -= labels) {
      for (let label = 0; label < labels; label++) {
        ahead[label] = scores[at + label] * backward[label];
        scores[at + label] = forward[at + label] * backward[label];
      }
      for (let from = 0; at > 0 && from < labels; from++) {
        backward[from] = 0;
        for (let label = 0; label < labels; label++) {
          const onward = factors[from * labels + label] * ahead[label];
          backward[from] += onward;
          if (counts) counts[from * labels + label] += forward[at - labels + from] * onward;
        }
      }
    }
  }
}
