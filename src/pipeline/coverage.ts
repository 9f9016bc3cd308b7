import { statSync } from "node:fs";
import { resolve } from "node:path";
import { isWithin } from "../documents/paths.js";
import { type DocumentProblem, NO_FILE } from "../documents/problem.js";

/** Knows which of a network's inputs this build can speak for. A document is gone only if one of those lacks it. */
export class Coverage {
  readonly #root: string;
  readonly #read = new Set<string>();
  readonly #troubled = new Set<string>();

  constructor(root: string) {
    this.#root = root;
  }

  noteRead(input: string): void {
    this.#read.add(input);
  }

  noteProblem({ input }: DocumentProblem): void {
    this.#troubled.add(input);
  }

  /** The input is being read, or its file has been deleted. */
  reaches(input: string): boolean {
    return this.#read.has(input) || (input !== NO_FILE && isDeleted(resolve(this.#root, input)));
  }

  /** Some of it, or of a folder that holds it, could not be read: what seems gone may only be unread. */
  isTroubled(input: string): boolean {
    if (this.#troubled.has(input)) return true;
    if (this.#read.has(input)) return false;
    const path = resolve(this.#root, input);
    return [...this.#troubled].some((folder) => isWithin(path, resolve(this.#root, folder)));
  }
}

function isDeleted(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}
