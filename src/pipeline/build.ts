import { existsSync, rmSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { RelatumError } from "../core/errors.js";
import type { CorpusDocument, Files, Input } from "../documents/corpus.js";
import { inputName } from "../documents/paths.js";
import { DocumentProblem, NO_FILE } from "../documents/problem.js";
import type { DocumentRecord } from "../documents/record.js";
import { NetworkWriter } from "../network/index.js";
import { type Batching, inBatches } from "./batches.js";
import { adoptSettings, type BuildSettings } from "./build-settings.js";
import { Coverage } from "./coverage.js";
import { withLeanHeap } from "./heap.js";
import { listedNames, takeIn } from "./intake.js";
import { analysisPart, type BuildOptions, checkBuildOptions, type Progress } from "./options.js";
import { recipeOf } from "./recipe.js";
import { relateAfterBuild } from "./relations.js";
import { AnalysisFailure, type Done, runJob } from "./run.js";
import { localRunner, type Runner } from "./runner.js";
import { untilStopped } from "./stopping.js";

/** Paths of files and folders, or documents. */
export type BuildInput =
  string | readonly string[] | Files | DocumentRecord | Iterable<DocumentRecord> | AsyncIterable<DocumentRecord>;

/** How many documents met each fate. */
export interface BuildSummary {
  added: number;
  replaced: number;
  unchanged: number;
  pruned: number;
  /** Files and documents that were left out. `onProblem` is told of each. */
  problems: number;
}

type Pending = CorpusDocument & { readonly fate: "added" | "replaced" };

const COMMITS: Batching<Done<"rows", Pending>[]> = {
  // Large commits are cheaper, but a killed build should lose less than a second.
  patienceMs: 500,
  size: 50,
  sizeOf: () => 1,
};

/** Makes a network file, or brings one up to date. A document that cannot be used is counted, and the rest go on. */
export async function build(input: BuildInput, file: string, options: BuildOptions = {}): Promise<BuildSummary> {
  checkBuildOptions(options);
  if (typeof file !== "string" || file === "" || file === "-") {
    throw new RelatumError("bad-option", "A build needs the path of its network file.", {
      remedy: "Name one, such as news.db.",
    });
  }
  let unheard: DocumentProblem | undefined;
  function keepFirst(problem: DocumentProblem): void {
    unheard ??= problem;
  }
  const { onProblem = keepFirst } = options;
  const summary = await withLeanHeap(() =>
    buildOn(() => runnerFor(file, options), input, file, { ...options, onProblem }),
  );
  // A count alone would leave the caller with no network and no cause.
  if (unheard && summary.added + summary.replaced + summary.unchanged === 0) throw unheard;
  return summary;
}

async function runnerFor(file: string, { queue, workers, onWarning }: BuildOptions): Promise<Runner> {
  if (queue === undefined) return localRunner(workers);
  if (workers !== undefined) {
    const remedy = "Give --workers to each `relatum worker` instead.";
    throw new RelatumError("bad-option", "With --queue, the build analyses nothing itself.", { remedy });
  }
  const { queueRunner } = await import("./queue/coordinator.js");
  return queueRunner(queue, file, onWarning);
}

/** As `build`, with options that have been checked, on any runner. It is started once the file is ours to write. */
export async function buildOn(
  startRunner: () => Promise<Runner>,
  input: BuildInput,
  file: string,
  options: BuildOptions,
): Promise<BuildSummary> {
  const names = await listedNames(options);
  const merges = options.aliases === undefined ? [] : await aliasesIn(options.aliases, options.encoding);
  const existed = existsSync(file);
  const writer = new NetworkWriter(file, recipeOf(analysisPart(options)));
  let runner: Runner | undefined;
  let summary: BuildSummary;
  try {
    runner = await startRunner();
    const job = new Build(writer, file, adoptSettings(writer, file, names), options);
    summary = await untilStopped(job.run(asInput(input), runner), options.signal);
    if (merges.length > 0) writer.correct(merges);
    writer.finish();
  } finally {
    try {
      writer.close();
    } finally {
      // A mistyped address leaves no empty network behind.
      if (!runner && !existed) rmSync(file);
      await runner?.close();
    }
  }
  // Nor does a mistyped input.
  if (!existed && summary.added === 0 && summary.problems > 0) rmSync(file);
  const changed = summary.added + summary.replaced + summary.pruned;
  if (changed > 0 && options.relations !== false) relateAfterBuild(file, changed);
  return summary;
}

async function aliasesIn(file: string, encoding?: string) {
  const { readAliases } = await import("../documents/alias-file.js");
  return readAliases(file, encoding);
}

function asInput(input: BuildInput): Input {
  if (typeof input === "string") return { paths: [input] };
  return Array.isArray(input) && input.every((each) => typeof each === "string") ? { paths: input } : input;
}

class Build {
  readonly #summary: BuildSummary = { added: 0, replaced: 0, unchanged: 0, pruned: 0, problems: 0 };
  readonly #coverage: Coverage;

  constructor(
    private readonly writer: NetworkWriter,
    private readonly file: string,
    private readonly settings: BuildSettings,
    private readonly options: BuildOptions,
  ) {
    this.#coverage = new Coverage(settings.root);
  }

  async run(input: Input, runner: Runner): Promise<BuildSummary> {
    const results = runJob(this.#toAnalyse(input), {
      job: "rows",
      options: analysisPart(this.options),
      runner,
      onProblem: this.#report,
    });
    for await (const items of inBatches(results, COMMITS)) {
      const done = items.flat();
      this.writer.commit(done.map(({ document, input, result }) => ({ document, input, rows: result })));
      for (const { fate } of done) this.#summary[fate]++;
      this.#showProgress({ share: done.at(-1)?.share });
    }
    // The last chance to hear of a Ctrl-C.
    await setImmediate();
    this.options.signal?.throwIfAborted();
    this.#showProgress({ share: 1, deriving: true });
    if (this.options.prune) this.#prune();
    return this.#summary;
  }

  /** The documents that are new or changed. */
  async *#toAnalyse(input: Input): AsyncGenerator<Pending> {
    const { root, gazetteer } = this.settings;
    const output = inputName(this.file, root);
    const corpus = takeIn(input, gazetteer, {
      ...this.options,
      root,
      onProblem: this.#report,
      // An empty pipe is more often a failure upstream than an empty corpus, so it counts only once it has spoken.
      onListing: (inputs) => {
        for (const each of inputs) if (each !== NO_FILE) this.#coverage.noteRead(each);
      },
      ignores: (each) => each.replace(/-(wal|shm|journal|lock)$/, "") === output,
    });
    for await (const item of corpus) {
      this.#coverage.noteRead(item.input);
      const found = this.writer.check(item.document, item.input);
      if (found.state === "unchanged") {
        this.#summary.unchanged++;
        this.#showProgress({ share: item.share });
      } else if (found.state !== "duplicate") {
        yield { ...item, fate: found.state === "new" ? "added" : "replaced" };
      } else if (this.options.prune && this.#coverage.reaches(found.input)) {
        // It has moved from one file to another. Pruning would drop the old one in any case.
        this.writer.remove([item.document.id]);
        this.writer.check(item.document, item.input);
        yield { ...item, fate: "replaced" };
      } else {
        this.#report(takenId(item, found.input));
      }
    }
  }

  #prune(): void {
    const reached = this.writer.inputs().filter((input) => this.#coverage.reaches(input));
    const sound = reached.filter((input) => !this.#coverage.isTroubled(input));
    if (sound.length < reached.length) this.options.onWarning?.("Nothing was pruned from inputs that had errors.");
    this.#summary.pruned = this.writer.prune(sound).length;
  }

  readonly #report = (problem: DocumentProblem): void => {
    this.#summary.problems++;
    if (problem instanceof AnalysisFailure) {
      this.writer.recordFailure({ document: problem.document, input: problem.input, cause: problem.reason });
    } else {
      this.#coverage.noteProblem(problem);
    }
    this.options.onProblem?.(problem);
  };

  #showProgress(progress: Omit<Progress, "documents">): void {
    const { added, replaced, unchanged } = this.#summary;
    this.options.onProgress?.({ documents: added + replaced + unchanged, ...progress });
  }
}

function takenId(item: CorpusDocument, owner: string): DocumentProblem {
  const from = owner === NO_FILE ? "standard input" : owner;
  const problem = `the network has another document with the id "${item.document.id}", from ${from}, so this one is left out.`;
  const remedy = "Give it another id, or take the old one out with `relatum remove`. If it has moved, add --prune.";
  return new DocumentProblem(item, problem, { code: "duplicate-id", remedy });
}
