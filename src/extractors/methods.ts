import type { AnalysisOptions, Method } from "../core/options.js";
import type { Language } from "../language/language.js";
import { defaultMethod } from "./default/default-method.js";
import { exemplar } from "./exemplar/exemplar.js";
import type { Extractor } from "./extractor.js";
import { phraseMethod } from "./phrases/phrase-method.js";

const METHODS: Record<Method, (options: AnalysisOptions, language: Language) => Extractor> = {
  default: ({ rules }, language) => defaultMethod(language, rules),
  exemplar: ({ rules }) => exemplar(rules),
};

export function extractorFor(options: AnalysisOptions, language: Language): Extractor {
  if (options.arguments === "phrases") return phraseMethod();
  return METHODS[options.method ?? "default"](options, language);
}
