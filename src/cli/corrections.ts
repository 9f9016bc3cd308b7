// What the commands that correct a network share.

import type { Correction, CorrectionRequest } from "../network/index.js";
import { note, print, shellWord } from "./output.js";

export function describeCorrection(correction: Correction): string {
  if (correction.kind === "reject") return `reject "${correction.predicate}" in ${correction.document}`;
  if (correction.kind === "merge") {
    const [kept, ...others] = new Set(correction.names.map(({ name }) => name));
    return `merge ${others.join("; ") || "its namesakes"} into ${kept}`;
  }
  const { names, alias, documents } = correction;
  return alias
    ? `split "${alias}" from ${names[0]}`
    : `split the ${names[0]} of ${documents?.join(", ")} from the others`;
}

export async function correct(file: string, requests: readonly CorrectionRequest[]): Promise<void> {
  const { correctNetwork } = await import("../network/index.js");
  const added = correctNetwork(file, requests);
  for (const correction of added) print(`${correction.id}: ${describeCorrection(correction)}`);
  const numbers = added.length === 1 ? added[0].id : "NUMBER...";
  note(`This stays in force through later builds. To take it back: relatum undo ${shellWord(file)} ${numbers}`);
}
