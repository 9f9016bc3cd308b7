// The tasks that read the network.

import type { ExportFormat, ViewOptions } from "../../exports/index.js";
import { type Network, openNetwork } from "../../network/index.js";
import { letWritersPass } from "../../network/journal.js";
import { QUICK_ANSWERS, type Question, SLOW_ANSWERS } from "./answers.js";
import type { Served } from "./worker.js";

interface Asked<Answers> {
  readonly name: keyof Answers;
  readonly question: unknown;
}

/** An idle server holds no file open, so the network may be copied, or deleted and built again. */
const LET_GO_MS = 1000;

let open: Network | undefined;
let idle: NodeJS.Timeout | undefined;

/** On one state of the file, though the work may take several calls. */
async function inSnapshot<Result>({ file }: Served, work: (network: Network) => Result): Promise<Result> {
  clearTimeout(idle);
  open ??= openNetwork(file);
  const network = open;
  try {
    return await network.snapshot(async () => work(network));
  } finally {
    idle = setTimeout(() => {
      network.close();
      open = undefined;
    }, LET_GO_MS);
  }
}

export function answer({ name, question }: Asked<typeof QUICK_ANSWERS>, served: Served): Promise<object> {
  return inSnapshot(served, (network) => QUICK_ANSWERS[name](network, question as never, served));
}

export function version(_: undefined, served: Served): Promise<string> {
  return inSnapshot(served, (network) => network.version());
}

export async function answerSlowly({ name, question }: Asked<typeof SLOW_ANSWERS>, served: Served): Promise<object> {
  // Only these threads pay for loading SONEX.
  const { Network } = await import("../../pipeline/relations.js");
  if (!served.readOnly) letWritersPass(served.file);
  const network = new Network(served.file, { keepsRelations: !served.readOnly });
  try {
    return SLOW_ANSWERS[name](network, question as never, served);
  } finally {
    network.close();
  }
}

export async function tableAsCsv(
  { kind, ...options }: Omit<Question<"table">, "limit" | "offset">,
  served: Served,
): Promise<string> {
  const { tableCsv } = await import("../../exports/index.js");
  if (!served.readOnly) letWritersPass(served.file);
  const table = await inSnapshot(served, (network) => network.table(kind, { ...options, kinds: served.kinds }));
  return [...tableCsv(table)].join("");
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
