import { z } from "zod";
import { METHODS, type Method } from "../../core/options.js";
import type { TrainedModel } from "../../core/trained.js";
import { checker } from "../../pipeline/options.js";
import { TRAINED } from "../../pipeline/trained-models.js";

/** Another system, by its output. */
export interface OtherSystem {
  readonly name: string;
  /** A file for each set, in the sets' order. */
  readonly outputs: readonly string[];
  /** For a sentence, on one core of this machine. Without it, the system stays off the time axis. */
  readonly milliseconds?: number;
}

export interface BenchmarkOptions {
  /** The folder for the charts, `results.md` and `results.json`. Without it, nothing is written. */
  readonly output?: string;
  /** Default: all. Each runs with every model and re-structuring that the papers compare. */
  readonly methods?: readonly Method[];
  readonly systems?: readonly OtherSystem[];
  /** A file from `annotate`, for Table 6.4. */
  readonly automatic?: string;
  /** Swap the two entities for "Europe" and "Asia", as the thesis does. */
  readonly placeholders?: boolean;
  /** The user's own models, in place of ours. */
  readonly trained?: readonly TrainedModel[];
  /** The most timed passes over a set, after the one that loads the models. Default: 8. */
  readonly repeats?: number;
  /** `false` leaves out Efficiens's budgets, which take half of the time. */
  readonly budgets?: boolean;
  /** `false` leaves the papers' figures out of the tables and charts. */
  readonly published?: boolean;
  /** Told in words what is being measured. */
  onStep?(step: string): void;
}

const PATH = z.string().min(1);

export const checkBenchmarkOptions = checker({
  output: PATH,
  methods: z.array(z.enum(METHODS)).min(1),
  systems: z.array(
    z.strictObject({
      name: z.string().trim().min(1).max(30),
      outputs: z.array(PATH),
      milliseconds: z.number().positive().optional(),
    }),
  ),
  automatic: PATH,
  placeholders: z.boolean(),
  trained: TRAINED,
  repeats: z.int().min(1),
  budgets: z.boolean(),
  published: z.boolean(),
  onStep: z.function(),
} satisfies Record<keyof BenchmarkOptions, z.ZodType>);
