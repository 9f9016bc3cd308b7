import type { TokenRange } from "../../core/sentence.js";

/** Any tree over a sentence, as each node's parent. The tokens are its first nodes, and the root's parent is -1. */
export class Hierarchy {
  readonly #depths: number[];

  constructor(private readonly parents: readonly number[]) {
    this.#depths = parents.map((parent) => {
      let depth = 0;
      for (let node = parent; node !== -1; node = parents[node]) depth++;
      return depth;
    });
  }

  /** The lowest node over all of these tokens. */
  over({ first, end }: TokenRange): number {
    let node = first;
    for (let token = first + 1; token < end; token++) node = this.#commonAncestor(node, token);
    return node;
  }

  /** The length of the path between two nodes, as its steps up and then down. */
  path(from: number, to: number): [up: number, down: number] {
    const top = this.#depths[this.#commonAncestor(from, to)];
    return [this.#depths[from] - top, this.#depths[to] - top];
  }

  #commonAncestor(one: number, other: number): number {
    let [a, b] = [one, other];
    while (a !== b) {
      if (this.#depths[a] > this.#depths[b]) a = this.parents[a];
      else b = this.parents[b];
    }
    return a;
  }
}
