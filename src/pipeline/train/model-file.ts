import { randomUUID } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { access, constants, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { RelatumError } from "../../core/errors.js";
import { formatModel, startsAsModel } from "../../core/model-text.js";
import type { TrainedModel } from "../../core/trained.js";
import { readLines } from "../../documents/lines.js";
import { openSource } from "../../documents/source.js";

/** Called before training, so that a slip costs neither the wait nor a file that holds something else. */
export async function checkModelPath(path: string): Promise<void> {
  await explainedWriting(path, async () => {
    await access(dirname(path), constants.W_OK);
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing || (existing.isFile() && (await isEmptyOrModel(path)))) return;
    throw new RelatumError("output-unwritable", `${path} exists, and is not a model file.`, {
      remedy: "It was left as it is. Name another file.",
    });
  });
}

/** An earlier model is replaced only once all of the new one is on the disk. */
export async function writeModel(path: string, model: TrainedModel): Promise<void> {
  const draft = join(dirname(path), `.relatum-${randomUUID()}.tmp`);
  try {
    await explainedWriting(path, async () => {
      const text = formatModel(model);
      await writeFile(draft, path.endsWith(".gz") ? gzipSync(text) : text, { flush: true });
      await rename(draft, path);
    });
  } finally {
    await rm(draft, { force: true });
  }
}

async function isEmptyOrModel(path: string): Promise<boolean> {
  await access(path, constants.W_OK);
  for await (const line of readLines(await openSource(path, createReadStream(path))))
    return "text" in line && startsAsModel(line.text);
  return true;
}

export async function explainedWriting(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    const remedy = "Check that its folder exists, has room, and may be written to.";
    throw new RelatumError("output-unwritable", `Cannot write ${path} (${code}).`, { remedy, cause });
  }
}
