// What a coordinator and its workers agree on.

import { createHash } from "node:crypto";
import { version } from "../../core/package.js";
import { modelsFingerprint } from "../../language/model-files.js";
import { runtimeName } from "../../language/runtime.js";

/** What must be the same on two machines for a document to have the same result on both. */
export interface Identity {
  readonly version: string;
  readonly models: string;
  readonly runtime: string;
}

/** The build that has the server. It expires unless its coordinator renews it. */
export interface Lease {
  /** The machine and the network file, so that the same build can take over after a kill. */
  readonly owner: string;
  readonly identity: Identity;
}

export const PREFIX = "relatum";
export const LEASE_KEY = `${PREFIX}:lease`;
/** A list of why workers were refused, for the coordinator to show. */
export const REFUSALS_KEY = `${PREFIX}:refusals`;
export const LEASE_MS = 15_000;

/** How often each side looks at the server of its own accord. */
export const ROUND_MS = 1000;

export function ownIdentity(): Identity {
  return { version, models: modelsFingerprint(), runtime: runtimeName() };
}

/** Each identity has a queue of its own, so no race can hand a task to a worker that differs. */
export function queueName(identity: Identity): string {
  return createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 16);
}

export function differences(worker: Identity, build: Identity): string[] {
  return (["version", "models", "runtime"] as const)
    .filter((part) => worker[part] !== build[part])
    .map((part) => `${part} ${worker[part]}, not ${build[part]}`);
}
