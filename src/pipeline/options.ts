import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { z } from "zod";
import { RelatumError } from "../core/errors.js";
import {
  type AnalysisOptions,
  ARGUMENT_KINDS,
  CANDIDATE_KINDS,
  METHODS,
  MODELS,
  RESTRUCTURINGS,
  SELECTORS,
} from "../core/options.js";
import { ENTITY_TYPES } from "../core/tags.js";
import { DATE_ORDERS, type DateOrder } from "../documents/dates.js";
import { INPUT_FORMATS, type InputFormat } from "../documents/formats.js";
import type { ListedName } from "../documents/gazetteer.js";
import type { DocumentProblem } from "../documents/problem.js";
import { WIDEST_WINDOW } from "../language/outlines/outline.js";
import { MOST_AGGLOMERATED } from "../learning/agglomerate.js";
import { CHOICES, FEATURES, type RelationOptions } from "../relations/settings.js";
import { refuseBuffer, withoutIdleOptions } from "./idle-options.js";
import { RULES } from "./rule-file.js";
import { refuseUnusedModels, TRAINED } from "./trained-models.js";

export interface Progress {
  /** Documents done so far. */
  readonly documents: number;
  /** From 0 to 1, where the input's size is known. */
  readonly share?: number;
  /** A build has committed every document, and now derives entities, edges and relations without a pause. */
  readonly deriving?: true;
}

export interface RunOptions extends AnalysisOptions {
  /** Default: all cores. 1 runs on the calling thread. */
  readonly workers?: number;
  /** Of files without a byte-order mark. Default: UTF-8. */
  readonly encoding?: string;
  /** Read every file so, whatever its name. */
  readonly inputFormat?: InputFormat;
  /** The column of a table, or field of JSON, that holds the text. By default it is found by its name. */
  readonly textColumn?: string;
  /** How to read a date such as 01/02/2024, which is otherwise an error. */
  readonly dateOrder?: DateOrder;
  /** Name records by their file and row, where their own ids are not distinct. */
  readonly ignoreIds?: boolean;
  /** Analyse documents that do not look like English too. */
  readonly anyLanguage?: boolean;
  /** Names to mark wherever they occur: the path of a list, or the list. */
  readonly gazetteer?: string | readonly ListedName[];
  /** Told of each file or document that is left out. Without it, `extract` and `parse` throw the first. */
  onProblem?(problem: DocumentProblem): void;
  onWarning?(warning: string): void;
  onProgress?(progress: Progress): void;
}

export type SimplifyOptions = Omit<RunOptions, "method" | "arguments" | "minConfidence" | "rules">;

export interface BuildOptions extends RunOptions {
  /** Remove the documents that have gone from their input. */
  readonly prune?: boolean;
  /** The path of a list with, on each line, a name and then its aliases. They are kept as corrections. */
  readonly aliases?: string;
  /** `false` leaves SONEX's relations until they are asked for. */
  readonly relations?: boolean;
  /** The address of a Valkey or Redis server, whose workers analyse the documents in place of this machine. */
  readonly queue?: string;
  /** Stops the build, which rejects with the signal's reason. What was committed is kept. */
  readonly signal?: AbortSignal;
}

export interface WorkerOptions extends Pick<BuildOptions, "workers" | "signal" | "onWarning" | "onProgress"> {
  /** Told the server's host and port, once it has answered. */
  onReady?(server: string): void;
}

type Shape<Options> = Record<keyof Options, z.ZodType>;

const callback = z.custom((value) => typeof value === "function", "expected a function");
const listedName = z.object({ name: z.string(), type: z.enum(ENTITY_TYPES).optional() });

/** A buffer is in memory whole, with the models' states. */
const MOST_BUFFERED = 10_000;

const ANALYSIS = {
  method: z.enum(METHODS),
  arguments: z.enum(ARGUMENT_KINDS),
  restructure: z.enum(RESTRUCTURINGS),
  alpha: z.number().min(0).max(1),
  beta: z.number().min(0).max(1),
  selector: z.enum(SELECTORS),
  seed: z.int32(),
  buffer: z.int().min(1).max(MOST_BUFFERED),
  candidates: z.enum(CANDIDATE_KINDS),
  minConfidence: z.number().min(0).max(1),
  rules: RULES,
  trained: TRAINED,
  model: z.enum(MODELS),
  sentences: z.literal("lines"),
  tokens: z.literal("spaces"),
} satisfies Shape<AnalysisOptions>;

const RUN = {
  ...ANALYSIS,
  workers: z.int().min(1),
  encoding: z
    .string()
    .refine(
      (label) => (normalizeEncoding(label) ?? "replacement") !== "replacement",
      "expected an encoding such as utf-8, windows-1252, utf-16le or shift_jis",
    ),
  inputFormat: z.enum(INPUT_FORMATS),
  textColumn: z.string(),
  dateOrder: z.enum(DATE_ORDERS),
  ignoreIds: z.boolean(),
  anyLanguage: z.boolean(),
  gazetteer: z.union([z.string(), z.array(listedName)], "expected a path, or a list of { name, type }"),
  onProblem: callback,
  onWarning: callback,
  onProgress: callback,
} satisfies Shape<RunOptions>;

const BUILD = {
  ...RUN,
  prune: z.boolean(),
  aliases: z.string(),
  relations: z.boolean(),
  queue: z.string(),
  signal: z.instanceof(AbortSignal),
} satisfies Shape<BuildOptions>;

const WORKER = {
  workers: BUILD.workers,
  signal: BUILD.signal,
  onReady: callback,
  onWarning: callback,
  onProgress: callback,
} satisfies Shape<WorkerOptions>;

const SHARE = z.number().min(0).max(1);

const RELATIONS = {
  preset: z.enum(CHOICES.preset),
  features: z.array(z.enum(FEATURES)).min(1),
  window: z.int().min(0).max(WIDEST_WINDOW),
  expandLists: z.boolean(),
  keepDuplicates: z.boolean(),
  minSupport: z.int().min(1),
  minInDegree: z.number().min(0),
  maxInDegree: z.number().min(0),
  weights: z.enum(CHOICES.weights),
  maxIdf: z.number().min(0).or(z.literal(Number.POSITIVE_INFINITY)),
  minDf: SHARE,
  acrossDomains: SHARE.min(0.01),
  linkage: z.enum(CHOICES.linkage),
  threshold: SHARE,
  sample: z.enum(CHOICES.sample),
  sampleSize: z.int().min(1).max(MOST_AGGLOMERATED),
  minSimilarity: SHARE,
  overlap: SHARE,
  minPairs: z.int().min(1),
  labels: z.enum(CHOICES.labels),
} satisfies Shape<RelationOptions>;

export function checker(shape: z.ZodRawShape): (options: unknown) => void {
  const schema = z.strictObject(shape).partial();
  return (options) => {
    const issue = schema.safeParse(options).error?.issues[0];
    if (!issue) return;
    const [name] = issue.path;
    const fault = issue.message.replace(/^Invalid \w+: /, "");
    const problem = name ? `The option "${String(name)}" is wrong: ${fault}.` : `The options are wrong: ${fault}.`;
    const remedy = name ? "Correct it, or leave it out." : `The options are ${Object.keys(shape).join(", ")}.`;
    throw new RelatumError("bad-option", problem, { remedy });
  };
}

export const checkRunOptions = checker(RUN);
const checkBuild = checker(BUILD);
export function checkBuildOptions(options: BuildOptions): void {
  checkBuild(options);
  refuseBuffer(options);
}
export const checkWorkerOptions = checker(WORKER);
export const checkRelationOptions = checker(RELATIONS);

export const analysisSchema = z.object(ANALYSIS).partial();

/** The part of checked options that decides a document's result, so that naming a default changes nothing. */
export function analysisPart(options: AnalysisOptions): AnalysisOptions {
  const { method = "default", arguments: kind = "entities", model, ...rest } = analysisSchema.parse(options);
  refuseUnusedModels(options);
  return withoutIdleOptions({ method, arguments: kind, ...(model === "deep" && { model }), ...rest });
}
