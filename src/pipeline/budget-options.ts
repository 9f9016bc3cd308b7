import { RelatumError } from "../core/errors.js";
import type { AnalysisOptions } from "../core/options.js";

const DEFAULTS = { alpha: 1, beta: 0, selector: "learned", seed: 0, candidates: "entities" } as const;

/** Leaves out the budget's options where they name a default, and refuses one that would be passed over in silence. */
export function withCheckedBudget(options: AnalysisOptions): AnalysisOptions {
  const { method, model, arguments: kind } = options;
  const defaults: Record<string, unknown> = kind === "phrases" ? { ...DEFAULTS, candidates: "nouns" } : DEFAULTS;
  const kept: AnalysisOptions = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !(name in defaults && value === defaults[name])),
  );
  const given = (["alpha", "beta", "buffer", "selector", "seed"] as const).find((name) => kept[name] !== undefined);
  if (given && method !== "default" && method !== "efficiens") {
    throw wrongCall(
      `--method ${method} takes no budget.`,
      `Leave out --${given}, or choose the default method or efficiens.`,
    );
  }
  if (kept.candidates && (method !== "efficiens" || kind !== "entities")) {
    throw wrongCall(
      "Only Efficiens has a choice of candidates.",
      "Give it with --method efficiens, and without --arguments.",
    );
  }
  if (kept.alpha !== undefined && kind === "anchored") {
    throw wrongCall("With --arguments anchored, every sentence needs its tree.", "Leave out --alpha.");
  }
  if (model === "deep" && kept.beta !== undefined && kept.beta < 1) {
    throw wrongCall("--model deep takes every parsed sentence deep, and --beta only some.", "Leave out one of them.");
  }
  return kept;
}

/** A buffer ranks the sentences of different documents against each other, and a network must not depend on that. */
export function refuseBuffer({ buffer }: AnalysisOptions): void {
  if (buffer !== undefined) {
    throw wrongCall(
      "A network cannot be built with a buffer.",
      "Leave it out: alpha and beta are then fixed thresholds.",
    );
  }
}

function wrongCall(problem: string, remedy: string): RelatumError {
  return new RelatumError("bad-option", problem, { remedy });
}
