import { createHash } from "node:crypto";
import { formatModel } from "../core/model-text.js";
import type { AnalysisOptions } from "../core/options.js";
import { modelsFingerprint } from "../language/model-files.js";
import type { Recipe } from "../network/index.js";

/** What a network records of how it was made. The user's own models are too large for it, so their hash stands in. */
export function recipeOf({ trained, ...options }: AnalysisOptions): Recipe {
  const recipe = { options, models: modelsFingerprint() };
  if (!trained?.length) return recipe;
  const text = trained.map(formatModel).sort().join("");
  return { ...recipe, trained: createHash("sha256").update(text).digest("hex").slice(0, 16) };
}
