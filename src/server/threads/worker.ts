// What every thread of the servers runs.

import type { MessagePort } from "node:worker_threads";
import { RelatumError } from "../../core/errors.js";
import type { Kinds } from "../../core/kind.js";
import { explainFailure } from "../../network/failures.js";
import type { Failure } from "../failures.js";

/** A thread loads only the group of its lane. */
const GROUPS = {
  reading: () => import("./reading.js"),
  analysis: () => import("./analysis.js"),
  changes: () => import("./changes.js"),
};

export type Group = keyof typeof GROUPS;
export type Tasks<Name extends Group> = Awaited<ReturnType<(typeof GROUPS)[Name]>>;

export interface Served {
  /** The network's absolute path. */
  readonly file: string;
  readonly readOnly: boolean;
  /** The user's own kinds of table. */
  readonly kinds?: Kinds;
}

export interface TaskContext extends Served {
  /** For news of a long task. */
  readonly port?: MessagePort;
}

export interface Task {
  readonly group: Group;
  readonly name: string;
  readonly request: unknown;
  readonly context: TaskContext;
}

/** JSON is made here, to spare the main thread. An error travels as data, because it would lose its fields. */
export type Reply = { readonly json: string } | { readonly failure: Failure };

export default async function runTask({ group, name, request, context }: Task): Promise<Reply> {
  const tasks: Record<string, (request: never, context: TaskContext) => unknown> = await GROUPS[group]();
  try {
    return { json: JSON.stringify((await tasks[name](request as never, context)) ?? null) };
  } catch (cause) {
    const error = explainFailure(context.file, cause);
    if (!(error instanceof RelatumError)) throw error;
    return { failure: { code: error.code, message: error.message, remedy: error.remedy } };
  } finally {
    context.port?.close();
  }
}
