export type ErrorCode =
  | "bad-option"
  | "duplicate-id"
  | "document-failed"
  | "input-missing"
  | "input-unreadable"
  | "model-unreadable"
  | "network-missing"
  | "network-foreign"
  | "network-newer"
  | "network-locked"
  | "network-mismatch"
  | "network-unusable"
  | "output-unwritable"
  | "cannot-listen"
  | "unauthorised"
  | "forbidden"
  | "read-only"
  | "too-large"
  | "too-slow"
  | "busy"
  | "internal"
  | "queue-unusable"
  | "worker-mismatch"
  | "worker-unusable"
  | "not-english"
  | "not-found";

/** A failure that the user can do something about. */
export class RelatumError extends Error {
  override readonly name = "RelatumError";
  /** For programs and tests; the wording is free to change. */
  readonly code: ErrorCode;
  readonly remedy: string;

  constructor(code: ErrorCode, problem: string, options: { remedy: string; cause?: unknown }) {
    super(problem, options);
    this.code = code;
    this.remedy = options.remedy;
  }
}

export function wrongCall(problem: string, remedy: string): RelatumError {
  return new RelatumError("bad-option", problem, { remedy });
}

/** For a caller that asked to hear of no problems: the first one ends the job. */
export function rethrow(problem: Error): never {
  throw problem;
}
