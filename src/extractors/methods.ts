import type { AnalysisOptions, ArgumentKind, Method } from "../core/options.js";
import type { Language } from "../language/language.js";
import type { Extractor } from "./extractor.js";

export type Offer = Exclude<ArgumentKind, "entities"> | "rules" | "budget" | "candidates";

interface Entry {
  /** A method's code loads when it is first chosen, so that none pays for the others. */
  load(options: AnalysisOptions, language: Language): Promise<Extractor>;
  /** What it takes besides the options of every method. The rest is refused. */
  readonly offers?: readonly Offer[];
}

export const METHOD_TABLE: Readonly<Record<Method, Entry>> = {
  default: { load: defaultFor, offers: ["anchored", "phrases", "rules", "budget"] },
  exemplar: { load: async ({ rules }) => (await import("./exemplar/exemplar.js")).exemplar(rules), offers: ["rules"] },
  "sonex-p": { load: async () => (await import("./sonex-p/sonex-p.js")).sonexP() },
  reverb: {
    load: async (options) => (await import("./reverb/reverb.js")).reverb(options.arguments ?? "entities"),
    offers: ["anchored", "phrases"],
  },
  "open-crf": { load: async ({ trained }) => (await import("./crf/crf-method.js")).crfMethod("open-crf", trained) },
  "meta-crf": { load: async ({ trained }) => (await import("./crf/crf-method.js")).crfMethod("meta-crf", trained) },
  efficiens: {
    load: async (options) => (await import("./efficiens/efficiens.js")).efficiens(options),
    offers: ["phrases", "budget", "candidates"],
  },
  "srl-ie": { load: async () => (await import("./srl-ie/srl-ie.js")).srlIe() },
};

export async function extractorFor(options: AnalysisOptions, language: Language): Promise<Extractor> {
  const method = await withinBudget(await methodFor(options, language), options, language);
  if (!options.restructure) return method;
  const { restructured } = await import("./restructure/restructure.js");
  return restructured(method, options.restructure, language, options.trained);
}

/** A method that reads no tree gains from the deep model's all the same: status and pronouns go by it. */
async function methodFor(options: AnalysisOptions, language: Language): Promise<Extractor> {
  const method = await METHOD_TABLE[options.method ?? "default"].load(options, language);
  return options.model === "deep" && method.depth === "tagger" ? { ...method, depth: "deep" } : method;
}

async function defaultFor({ arguments: kind, rules }: AnalysisOptions, language: Language): Promise<Extractor> {
  const phrases = async () => (await import("./phrases/phrase-method.js")).phraseMethod();
  if (kind === "phrases") return phrases();
  const entities = (await import("./default/default-method.js")).defaultMethod(language, rules);
  return kind === "anchored" ? (await import("./anchored.js")).anchoredMethod(entities, await phrases()) : entities;
}

async function withinBudget(method: Extractor, options: AnalysisOptions, language: Language): Promise<Extractor> {
  if (options.alpha === undefined && options.beta === undefined) return method;
  const { cascade } = await import("./cascade/cascade.js");
  const { efficiensGates } = await import("./efficiens/efficiens.js");
  return cascade(method, efficiensGates(options), options, language);
}
