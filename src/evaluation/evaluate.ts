import { RelatumError } from "../core/errors.js";
import type { Line } from "../pipeline/labelled/lines.js";
import { readLines } from "../pipeline/labelled/lines.js";
import { checkRunOptions } from "../pipeline/options.js";
import type { Evaluation, EvaluationOptions, Task } from "./evaluation.js";
import { benchie } from "./tasks/benchie.js";
import { carb } from "./tasks/carb.js";
import { instances } from "./tasks/instances.js";
import { names } from "./tasks/names.js";
import { pairs } from "./tasks/pairs.js";
import { relations } from "./tasks/relations.js";
import { roles } from "./tasks/roles.js";
import { syntax } from "./tasks/syntax.js";

/** A file belongs to the first task that recognises it. */
const TASKS: readonly Task[] = [pairs, instances, relations, names, benchie, syntax, roles, carb];

const TASK_NAMES = TASKS.map((task) => task.name).join(", ");

/** Scores a method, or another system's output, on a benchmark file. */
export async function evaluate(file: string, options: EvaluationOptions = {}): Promise<Evaluation> {
  const { task: name, predictions, placeholders, network, relations: settings = {}, ...analysis } = options;
  checkRunOptions(analysis);
  const named = name === undefined ? undefined : taskNamed(name);
  const lines = await readLines(file);
  if (lines.length === 0) {
    throw new RelatumError("input-unreadable", `${file} is empty.`, { remedy: "Give a file of labelled sentences." });
  }
  const task = named ?? taskOf(lines[0]);
  if (placeholders && (task !== pairs || predictions)) {
    throw new RelatumError("bad-option", "Placeholders apply only to our own methods on the pairs task.", {
      remedy: "Leave out --placeholders.",
    });
  }
  if (task !== relations && (network !== undefined || Object.keys(settings).length > 0)) {
    throw new RelatumError("bad-option", "A network and SONEX's settings apply only to a table of known facts.", {
      remedy: "Leave them out.",
    });
  }
  return { task: task.name, file, ...(await task.evaluate(lines, options)) };
}

function taskNamed(name: string): Task {
  const task = TASKS.find((each) => each.name === name);
  if (task) return task;
  throw new RelatumError("bad-option", `There is no task called "${name}".`, {
    remedy: `Choose one of ${TASK_NAMES}.`,
  });
}

function taskOf(first: Line): Task {
  const task = TASKS.find((each) => each.recognises(first.text));
  if (task) return task;
  throw new RelatumError(
    "input-unreadable",
    `${first.file}, line ${first.number}: this does not look like a benchmark.`,
    {
      remedy: `Label each line like this: [[[Acme]]] {{{bought}}} [[[Brio]]]. For another layout, name its task with --task: ${TASK_NAMES}.`,
    },
  );
}
