// Reads a request as CoreNLP's server does.

import { RelatumError } from "../../core/errors.js";
import type { AnalysisOptions } from "../../core/options.js";
import { wordSet } from "../../core/word-set.js";
import { analysisOptions } from "../schemas/bodies.js";
import type { CoreNlpRequest } from "./document.js";

/** CoreNLP's own default. */
const MOST_CHARACTERS = 100_000;

const ANSWERED = wordSet("tokenize ssplit pos lemma ner depparse openie");
/** Often listed for openie's sake. They add nothing of their own to our answer. */
const IN_SUPPORT = wordSet("natlog parse coref dcoref mention entitymentions");

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const ENTRY = new RegExp(String.raw`[\s{,]*(${QUOTED}|[\w.-]+)\s*[:=]\s*(${QUOTED}|\[[^\]]*\]|[^,}]*)`, "gy");

/** Not JSON: a flat map with double, single or no quotes. Python's clients send a dict as `str` prints it. */
function parseProperties(text: string): Map<string, string> {
  const unquoted = (word: string) =>
    word
      .trim()
      .replace(/^(["'])(.*)\1$/s, "$2")
      .replace(/\\(.)/g, "$1");
  const entries = [...text.matchAll(ENTRY)];
  if (/[^\s{},]/.test(text.slice(entries.reduce((length, [entry]) => length + entry.length, 0)))) {
    throw refusal("The properties cannot be read.", 'Write them as {"annotators": "openie", "outputFormat": "json"}.');
  }
  return new Map(entries.map(([, key, value]) => [unquoted(key), unquoted(value)]));
}

export function readRequest(propertyText: string, body: string, contentType: string | undefined): CoreNlpRequest {
  const properties = parseProperties(propertyText);
  refuseUnanswerable(properties);
  const text = !contentType || contentType.startsWith("application/x-www-form-urlencoded") ? urlDecoded(body) : body;
  if (text.length > MOST_CHARACTERS) {
    throw refusal(`The text is longer than ${MOST_CHARACTERS} characters.`, "Send it in parts.");
  }
  const isOn = (key: string) => properties.get(key)?.toLowerCase() === "true";
  const options: AnalysisOptions = {
    arguments: "phrases",
    sentences: isOn("ssplit.eolonly") ? "lines" : undefined,
    tokens: isOn("tokenize.whitespace") ? "spaces" : undefined,
    ...ownOptions(properties),
  };
  return { text, options, resolvesPronouns: isOn("openie.resolve_coref") };
}

/** `relatum.method` and the like. */
function ownOptions(properties: ReadonlyMap<string, string>): AnalysisOptions {
  const given = [...properties]
    .filter(([key]) => key.startsWith("relatum."))
    .map(([key, value]) => [key.slice("relatum.".length), /^[\d.]+$/.test(value) ? Number(value) : value]);
  const { data, error } = analysisOptions.safeParse(Object.fromEntries(given));
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw refusal(`${["relatum", ...path].join(".")}: ${message}.`, "Correct it, or leave it out.");
}

function refuseUnanswerable(properties: ReadonlyMap<string, string>): void {
  const format = properties.get("outputFormat") ?? "json";
  if (format.toLowerCase() !== "json") {
    throw refusal(`relatum does not write the format "${format}".`, 'Ask for JSON. In stanza: output_format="json".');
  }
  if ((properties.get("inputFormat") ?? "text") !== "text") throw refusal("relatum reads only text.", "Send the text.");
  if (!/^en(?:glish)?$/i.test(properties.get("pipelineLanguage") ?? "en")) {
    throw refusal("relatum reads only English.", "Use CoreNLP for other languages.");
  }
  const annotators = properties.get("annotators")?.match(/[\w.]+/g) ?? ["openie"];
  const isForTriples = annotators.some((name) => name === "openie");
  const unknown = annotators.find((name) => !ANSWERED.has(name) && !(isForTriples && IN_SUPPORT.has(name)));
  if (unknown) throw refusal(`relatum has no annotator "${unknown}".`, `It has ${[...ANSWERED].join(", ")}.`);
}

/** Clients send plain text under a form's content type too, so CoreNLP leaves alone what it cannot decode. */
function urlDecoded(body: string): string {
  try {
    return decodeURIComponent(body.replaceAll("+", " "));
  } catch {
    return body;
  }
}

function refusal(problem: string, remedy: string): RelatumError {
  return new RelatumError("bad-option", problem, { remedy });
}
