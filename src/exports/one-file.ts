// Any export as one file, for a download. A format of several files is zipped.

import { createReadStream, createWriteStream } from "node:fs";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type ExportOptions, exportNetwork } from "./export.js";
import { type ExportFormat, extensionFor, FORMATS } from "./formats/index.js";

/** Writes `export.csv`, `export.neo4j.zip` and so on into a folder, which it also uses for its drafts. Gives the path. */
export async function exportAsOneFile(
  file: string,
  format: ExportFormat,
  folder: string,
  options?: ExportOptions,
): Promise<string> {
  const path = join(folder, `export.${extensionFor(format)}`);
  const { files } = await exportNetwork(file, format, path, options);
  if (!("files" in (await FORMATS[format]()))) return path;
  await pipeline(zipped(files), createWriteStream(`${path}.zip`));
  return `${path}.zip`;
}

async function* zipped(files: readonly string[]): AsyncGenerator<Uint8Array> {
  const { Zip, ZipDeflate } = await import("fflate");
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const file of files) {
    const entry = new ZipDeflate(basename(file));
    zip.add(entry);
    for await (const chunk of createReadStream(file)) {
      entry.push(chunk);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
