import type { AnalysisOptions, Method } from "../core/options.js";
import type { Language } from "../language/language.js";
import { anchoredMethod } from "./anchored.js";
import { cascade } from "./cascade/cascade.js";
import { crfMethod } from "./crf/crf-method.js";
import { defaultMethod } from "./default/default-method.js";
import { efficiens, efficiensGates } from "./efficiens/efficiens.js";
import { exemplar } from "./exemplar/exemplar.js";
import type { Extractor } from "./extractor.js";
import { phraseMethod } from "./phrases/phrase-method.js";
import { restructured } from "./restructure/restructure.js";
import { reverb } from "./reverb/reverb.js";
import { sonexP } from "./sonex-p/sonex-p.js";
import { srlIe } from "./srl-ie/srl-ie.js";

const METHODS: Record<Method, (options: AnalysisOptions, language: Language) => Extractor> = {
  default: ({ rules }, language) => defaultMethod(language, rules),
  exemplar: ({ rules }) => exemplar(rules),
  "open-crf": ({ trained }) => crfMethod("open-crf", trained),
  "meta-crf": ({ trained }) => crfMethod("meta-crf", trained),
  efficiens,
  "srl-ie": srlIe,
  "sonex-p": sonexP,
  reverb: (options) => reverb(options.arguments ?? "entities"),
};

export function extractorFor(options: AnalysisOptions, language: Language): Extractor {
  const method = cascade(methodFor(options, language), efficiensGates(options), options, language);
  return options.restructure ? restructured(method, options.restructure, language, options.trained) : method;
}

function methodFor(options: AnalysisOptions, language: Language): Extractor {
  if (options.method === "reverb" || options.method === "efficiens") return METHODS[options.method](options, language);
  if (options.arguments === "phrases") return phraseMethod();
  if (options.arguments === "anchored") return anchoredMethod(defaultMethod(language, options.rules), phraseMethod());
  return METHODS[options.method ?? "default"](options, language);
}
