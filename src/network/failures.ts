import { RelatumError } from "../core/errors.js";

// SQLite's primary result codes.
const BUSY = 5;
const READ_ONLY = 8;
const IO_ERROR = 10;
const CORRUPT = 11;
const FULL = 13;
const CANNOT_OPEN = 14;
const NOT_A_DATABASE = 26;

function resultCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

export function isBusy(error: unknown): boolean {
  return resultCode(error) === BUSY;
}

export function foreignFile(file: string, cause?: unknown): RelatumError {
  const remedy =
    "It was left as it is. Name a network, or make one from documents with: relatum build INPUT -o news.db";
  return new RelatumError("network-foreign", `${file} is not a relatum network.`, { remedy, cause });
}

/** SQLite's error as one that says what to do, if it is the user's to mend. Any other error is given back. */
export function explainFailure(file: string, cause: unknown): unknown {
  switch (resultCode(cause)) {
    case BUSY:
      return new RelatumError("network-locked", `Another process is using ${file}.`, {
        remedy: "Wait for the other run to finish, or write to a different file.",
        cause,
      });
    case NOT_A_DATABASE:
      return foreignFile(file, cause);
    case CORRUPT:
      return new RelatumError("network-unusable", `${file} is damaged or was not copied whole.`, {
        remedy: "Restore it from a copy, or build a new file.",
        cause,
      });
    case FULL:
    case IO_ERROR:
      return new RelatumError("network-unusable", `The disk that holds ${file} is full or failing.`, {
        remedy: "Make room and run the same command again. What was committed is kept.",
        cause,
      });
    case READ_ONLY:
    case CANNOT_OPEN:
      return new RelatumError("network-unusable", `Cannot open or write ${file}.`, {
        remedy: "Check that its folder exists, and the permissions of both.",
        cause,
      });
    default:
      return cause;
  }
}
