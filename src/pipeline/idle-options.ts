// An option that would do nothing is either a default, and dropped, or a wrong call. None is passed over in silence.
import { wrongCall } from "../core/errors.js";
import { type AnalysisOptions, METHODS } from "../core/options.js";
import { METHOD_TABLE, type Offer } from "../extractors/methods.js";

const DEFAULTS = { alpha: 1, beta: 0, selector: "learned", seed: 0, candidates: "entities" } as const;
/** These only say how a budget is spent. */
const SPENDING = ["buffer", "selector", "seed"] as const;

export function withoutIdleOptions(options: AnalysisOptions): AnalysisOptions {
  const isPhrases = options.arguments === "phrases";
  const defaults: Record<string, unknown> = isPhrases ? { ...DEFAULTS, candidates: "nouns" } : DEFAULTS;
  const kept: AnalysisOptions = Object.fromEntries(
    Object.entries(options).filter(([name, value]) => !(name in defaults && value === defaults[name])),
  );
  refuseUnoffered(kept);
  refuseClashes(kept);
  const spending = SPENDING.find((name) => kept[name] !== undefined);
  if (!spending || kept.alpha !== undefined || kept.beta !== undefined) return kept;
  if (options.alpha === undefined && options.beta === undefined) {
    throw wrongCall(`--${spending} says how a budget is spent, and there is none.`, "Give --alpha or --beta too.");
  }
  // A sweep over budgets may well include the default one.
  const { buffer, selector, seed, ...rest } = kept;
  return rest;
}

function refuseUnoffered(options: AnalysisOptions): void {
  const { method = "default", arguments: kind = "entities", rules, candidates } = options;
  const refuse = (offer: Offer, what: string, flag: string): void => {
    const able = METHODS.filter((name) => METHOD_TABLE[name].offers?.includes(offer));
    if (able.includes(method)) return;
    throw wrongCall(
      `--method ${method} takes no ${what}.`,
      `Leave out ${flag}, or give --method ${able.join(" or ")}.`,
    );
  };
  const budget = (["alpha", "beta", ...SPENDING] as const).find((name) => options[name] !== undefined);
  if (budget) refuse("budget", "budget", `--${budget}`);
  if (rules?.length) refuse("rules", "rules", "--rules");
  if (candidates) refuse("candidates", "choice of candidates", "--candidates");
  if (kind !== "entities") refuse(kind, `--arguments ${kind}`, "--arguments");
}

function refuseClashes(options: AnalysisOptions): void {
  const { arguments: kind, rules, candidates, alpha, beta, model, restructure, selector, seed } = options;
  const oneOfThem = "Leave out one of them.";
  if (kind === "phrases" && rules?.length) {
    throw wrongCall("With --rules, arguments are entities, so --arguments cannot be phrases.", oneOfThem);
  }
  if (kind === "phrases" && candidates) {
    throw wrongCall("--arguments phrases makes every noun a candidate, and --candidates only some.", oneOfThem);
  }
  if (alpha !== undefined && kind === "anchored") {
    throw wrongCall("With --arguments anchored, every sentence needs its tree.", "Leave out --alpha.");
  }
  if (alpha !== undefined && restructure === "dep") {
    const remedy = "Leave out --alpha, or give --restructure nb.";
    throw wrongCall("With --restructure dep, every sentence needs its tree.", remedy);
  }
  if (model === "deep" && beta !== undefined && beta < 1) {
    throw wrongCall("--model deep takes every parsed sentence deep, and --beta only some.", oneOfThem);
  }
  if (seed !== undefined && selector !== "random") {
    throw wrongCall("--seed is for the random selector.", "Give --selector random, or leave out --seed.");
  }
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
