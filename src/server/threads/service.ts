// The work behind both servers, all of it off the main thread.

import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { TrainedModel } from "../../core/trained.js";
import { wordSet } from "../../core/word-set.js";
import { type Answer, type Question, type QuestionName, SLOW_ANSWERS } from "./answers.js";
import { type Json, Lane, parsed } from "./lane.js";
import type { Served } from "./worker.js";

/** In characters: a long article. */
const SHORT_TEXT = 20_000;
const KEPT_ANSWERS = 32;
const LULL_PATIENCE_MS = 120_000;
const LULL_POLL_MS = 20;

/** Answers that are costly, and depend on the entities and edges alone. */
const KEPT = wordSet("overview central communities relations relation table merge-suggestions");

type SlowName = keyof typeof SLOW_ANSWERS;

function isSlow(name: QuestionName): name is SlowName {
  return name in SLOW_ANSWERS;
}

export class Service {
  readonly exports: Lane<"reading">;
  readonly changes: Lane<"changes">;
  readonly #questions: Lane<"reading">;
  readonly #slowQuestions: Lane<"reading">;
  /** One thread, so that the index of names is made once. */
  readonly #completions: Lane<"reading">;
  readonly #shortTexts: Lane<"analysis">;
  readonly #longTexts: Lane<"analysis">;
  readonly #kept = new Map<string, Promise<string>>();

  /** `trained` is apart from `served`, which is copied to a thread with every task. */
  constructor(
    readonly served: Served,
    readonly trained?: readonly TrainedModel[],
  ) {
    const threads = Math.min(Math.max(availableParallelism(), 4), 8);
    const quick = { queue: 256, mostSeconds: 60, heapMegabytes: 1024 };
    const slow = { threads: 2, mostSeconds: 600 };
    this.#questions = new Lane("reading", served, { work: "questions", threads, warm: 2, ...quick });
    this.#completions = new Lane("reading", served, { work: "questions", threads: 1, warm: 1, ...quick });
    this.#slowQuestions = new Lane("reading", served, { work: "slow questions", queue: 32, ...slow });
    this.exports = new Lane("reading", served, { work: "exports", queue: 8, ...slow });
    this.#shortTexts = new Lane("analysis", served, { work: "texts", threads: 1, warm: 1, queue: 64 });
    this.#longTexts = new Lane("analysis", served, { work: "long texts", threads: 1, queue: 8 });
    this.changes = new Lane("changes", served, { work: "changes", threads: 1, queue: 8 });
  }

  async ask<Name extends QuestionName>(name: Name, question: Question<Name>): Promise<Json<Answer<Name>>> {
    const answer = (): Promise<string> => {
      if (isSlow(name)) return this.#slowQuestions.run("answerSlowly", { name, question });
      const lane = name === "complete" ? this.#completions : this.#questions;
      return lane.run("answer", { name: name as Exclude<QuestionName, SlowName>, question });
    };
    if (!KEPT.has(name)) return answer();

    const key = JSON.stringify([parsed(await this.#questions.run("version", undefined)), name, question]);
    const kept = this.#kept.get(key) ?? answer();
    // A map keeps the order of insertion, so its first key is the one that was asked for longest ago.
    this.#kept.delete(key);
    this.#kept.set(key, kept);
    if (this.#kept.size > KEPT_ANSWERS) this.#kept.delete(this.#kept.keys().next().value as string);
    kept.catch(() => this.#kept.delete(key));
    return kept;
  }

  /** Removed text cannot be wiped during a long read, so this waits for a lull, and keeps it until the text is gone. */
  async remove(id: string): Promise<Json<{ removed: string }>> {
    const longReads = [this.#slowQuestions, this.exports];
    const isLull = () => [...longReads, this.changes].every((lane) => lane.isIdle);
    const latest = Date.now() + LULL_PATIENCE_MS;
    while (!isLull() && Date.now() < latest) await sleep(LULL_POLL_MS);
    const held = isLull() ? longReads : [];
    const removing = this.changes.run("remove", id);
    for (const lane of held) lane.holdUntil(removing);
    return removing;
  }

  /** Where to analyse this text. A sentence never waits for a book. */
  analysis(text: string): Lane<"analysis"> {
    return text.length <= SHORT_TEXT ? this.#shortTexts : this.#longTexts;
  }

  /** Finishes the changes and analyses that were accepted. */
  async close(): Promise<void> {
    const reading = [this.#questions, this.#completions, this.#slowQuestions, this.exports];
    await Promise.all([...reading, this.#shortTexts, this.#longTexts, this.changes].map((lane) => lane.close()));
  }
}
