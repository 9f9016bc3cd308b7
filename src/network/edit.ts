// Changes to a network that need no analysis, each in one call.

import type { CorrectionRequest } from "./correct.js";
import type { Correction } from "./corrections.js";
import { NetworkWriter } from "./writer.js";

function edit<Result>(file: string, change: (writer: NetworkWriter) => Result): Result {
  const writer = new NetworkWriter(file);
  try {
    const result = change(writer);
    writer.finish();
    return result;
  } finally {
    writer.close();
  }
}

/** Takes documents out, text and all. If an id is unknown, nothing is removed. */
export function removeDocuments(file: string, ids: readonly string[]): void {
  edit(file, (writer) => writer.remove(ids));
}

/** Merges, splits or rejects, all or none. Corrections stay in force through every later build of the file. */
export function correctNetwork(file: string, requests: readonly CorrectionRequest[]): Correction[] {
  return edit(file, (writer) => writer.correct(requests));
}

export function undoCorrections(file: string, ids: readonly number[]): Correction[] {
  return edit(file, (writer) => writer.undo(ids));
}
