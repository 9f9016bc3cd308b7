import { join } from "node:path";
import type { Writable } from "node:stream";
import { RelatumError } from "../core/errors.js";
import { keyChecker } from "../core/option-keys.js";
import { openNetwork } from "../network/index.js";
import { checkChoice } from "../network/read/filter.js";
import { writeFiles, writeStream } from "./destination.js";
import type { Format } from "./formats/format.js";
import { EXPORT_FORMATS, type ExportFormat, FORMATS } from "./formats/index.js";
import { VIEW_KEYS, View, type ViewOptions } from "./view.js";

export interface ExportOptions extends ViewOptions {
  /** Stops the export, and leaves every file as it was. */
  readonly signal?: AbortSignal;
}

const checked = keyChecker<ExportOptions>({ ...VIEW_KEYS, signal: true });

export interface ExportSummary {
  /** The paths written; none for a stream. */
  readonly files: readonly string[];
  /** How many flat edges it holds, or else how many instances. */
  readonly edges?: number;
  readonly instances?: number;
  /** How many edges the date filter hid because they have no date. */
  readonly undated: number;
}

/**
 * Writes a network file in another format: to a path, which is a folder for `neo4j` and `parquet`, or to a stream,
 * which is left open. It all comes from one state of the network, even while a build writes to it.
 */
export async function exportNetwork(
  file: string,
  format: ExportFormat,
  destination: string | Writable,
  given: ExportOptions = {},
): Promise<ExportSummary> {
  const { signal, ...options } = checked(given);
  const writer: Format = await FORMATS[checkChoice("format", format, EXPORT_FORMATS)]();
  const context = { network: file, signal };

  async function write(view: View): Promise<string[]> {
    if (typeof destination !== "string") {
      if ("files" in writer) throw needsFolder(format);
      await writeStream(writer.stream(view), destination, context);
      return [];
    }
    if ("stream" in writer) return writeFiles([[destination, writer.stream(view)]], context);
    const files = Object.entries(writer.files(view));
    return writeFiles(
      files.map(([name, content]) => [join(destination, name), content]),
      { ...context, folder: destination },
    );
  }

  const network = openNetwork(file);
  try {
    return await network.snapshot(async () => {
      const view = new View(network, file, options);
      return { files: await write(view), ...view.counts, undated: view.undated };
    });
  } finally {
    network.close();
  }
}

function needsFolder(format: string): RelatumError {
  return new RelatumError("bad-option", `The ${format} format is several files, so it cannot go to a stream.`, {
    remedy: "Name a folder for them, with -o on the command line.",
  });
}
