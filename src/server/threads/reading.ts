// The tasks that read the network.

import type { ExportFormat, ViewOptions } from "../../exports/index.js";
import { letWritersPass } from "../../network/journal.js";
import { type Network, openNetwork } from "../../pipeline/relations.js";
import { ANSWERS, type Question, type QuestionName } from "./answers.js";
import type { Served } from "./worker.js";

interface Asked {
  readonly name: QuestionName;
  readonly question: unknown;
}

/** An idle server holds no file open, so the network may be copied, or deleted and built again. */
const LET_GO_MS = 1000;

let open: Network | undefined;
let idle: NodeJS.Timeout | undefined;

async function using<Result>({ file }: Served, work: (network: Network) => Result): Promise<Awaited<Result>> {
  clearTimeout(idle);
  open ??= openNetwork(file);
  try {
    return await work(open);
  } finally {
    idle = setTimeout(() => {
      open?.close();
      open = undefined;
    }, LET_GO_MS);
  }
}

/** From one state of the file, though it may take several calls. */
export function answer({ name, question }: Asked, served: Served): Promise<unknown> {
  return using(served, (network) => network.snapshot(async () => ANSWERS[name](network, question as never, served)));
}

export function answerSlowly({ name, question }: Asked, served: Served): Promise<unknown> {
  if (!served.readOnly) letWritersPass(served.file);
  return using(served, (network) => ANSWERS[name](network, question as never, served));
}

export function version(_: undefined, served: Served): Promise<string> {
  return using(served, (network) => network.version());
}

export async function tableAsCsv(
  question: Omit<Question<"table">, "limit" | "offset">,
  served: Served,
): Promise<string> {
  const { tableCsv } = await import("../../exports/index.js");
  if (!served.readOnly) letWritersPass(served.file);
  return using(served, (network) =>
    [...tableCsv(network.table(question.kind, { ...question, kinds: served.kinds }))].join(""),
  );
}

/** To a file, so that a slow download does not hold the network. */
export async function exportTo(
  { format, folder, view }: { format: ExportFormat; folder: string; view: ViewOptions },
  { file, readOnly }: Served,
): Promise<string> {
  const { exportAsOneFile } = await import("../../exports/index.js");
  if (!readOnly) letWritersPass(file);
  return exportAsOneFile(file, format, folder, view);
}
