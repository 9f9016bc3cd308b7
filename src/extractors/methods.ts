import type { AnalysisOptions, Method } from "../core/options.js";
import type { Language } from "../language/language.js";
import type { Extractor } from "./extractor.js";

/** A method's code loads when it is first chosen, so that none pays for the others. */
const METHODS: Record<Method, (options: AnalysisOptions, language: Language) => Promise<Extractor>> = {
  default: async ({ rules }, language) => (await import("./default/default-method.js")).defaultMethod(language, rules),
  exemplar: async ({ rules }) => (await import("./exemplar/exemplar.js")).exemplar(rules),
  "open-crf": async ({ trained }) => (await import("./crf/crf-method.js")).crfMethod("open-crf", trained),
  "meta-crf": async ({ trained }) => (await import("./crf/crf-method.js")).crfMethod("meta-crf", trained),
  efficiens: async (options) => (await import("./efficiens/efficiens.js")).efficiens(options),
  "srl-ie": async () => (await import("./srl-ie/srl-ie.js")).srlIe(),
  "sonex-p": async () => (await import("./sonex-p/sonex-p.js")).sonexP(),
  reverb: async (options) => (await import("./reverb/reverb.js")).reverb(options.arguments ?? "entities"),
};

export async function extractorFor(options: AnalysisOptions, language: Language): Promise<Extractor> {
  const method = await withinBudget(await methodFor(options, language), options, language);
  if (!options.restructure) return method;
  const { restructured } = await import("./restructure/restructure.js");
  return restructured(method, options.restructure, language, options.trained);
}

async function methodFor(options: AnalysisOptions, language: Language): Promise<Extractor> {
  const { method = "default", arguments: kind = "entities" } = options;
  if (kind === "entities" || method === "reverb" || method === "efficiens") return METHODS[method](options, language);
  const phrases = (await import("./phrases/phrase-method.js")).phraseMethod();
  if (kind === "phrases") return phrases;
  return (await import("./anchored.js")).anchoredMethod(await METHODS.default(options, language), phrases);
}

async function withinBudget(method: Extractor, options: AnalysisOptions, language: Language): Promise<Extractor> {
  if (options.alpha === undefined && options.beta === undefined) return method;
  const { cascade } = await import("./cascade/cascade.js");
  const { efficiensGates } = await import("./efficiens/efficiens.js");
  return cascade(method, efficiensGates(options), options, language);
}
