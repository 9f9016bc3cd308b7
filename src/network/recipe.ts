import { isDeepStrictEqual } from "node:util";
import { RelatumError } from "../core/errors.js";
import type { AnalysisOptions } from "../core/options.js";
import type { Database } from "./database.js";

/** How a network's documents are analysed. One file never mixes two recipes. */
export interface Recipe {
  /** With defaults filled in, so that naming a default is not taken for a change. */
  readonly options: Omit<AnalysisOptions, "trained">;
  /** The models' fingerprint. */
  readonly models: string;
  /** That of the user's own models, if there are any. */
  readonly trained?: string;
}

export function storedRecipe(db: Database): Recipe {
  return JSON.parse(db.getMeta<string>("recipe") as string);
}

/** Records the recipe in a file that has no documents, and refuses a different one in any other. */
export function adoptRecipe(db: Database, recipe: Recipe): void {
  const json = JSON.stringify(recipe);
  if (!db.value("SELECT EXISTS (SELECT 1 FROM documents)")) {
    db.setMeta("recipe", json);
    return;
  }
  const changes = differences(storedRecipe(db), JSON.parse(json));
  if (changes.length === 0) return;
  throw new RelatumError("network-mismatch", `${db.file} was built with ${changes.join("; ")}.`, {
    remedy: "A network never mixes two ways of reading. Use the same options and models, or build a new file.",
  });
}

function differences(stored: Recipe, wanted: Recipe): string[] {
  const before: Record<string, unknown> = { ...stored.options, models: stored.models, trained: stored.trained };
  const after: Record<string, unknown> = { ...wanted.options, models: wanted.models, trained: wanted.trained };
  const show = (value: unknown) => (typeof value === "object" ? "another list" : String(value ?? "unset"));
  return Object.keys({ ...before, ...after })
    .filter((key) => !isDeepStrictEqual(before[key], after[key]))
    .map((key) =>
      typeof before[key] === "object" ? `different ${key}` : `${key} ${show(before[key])}, not ${show(after[key])}`,
    );
}
