import { createReadStream } from "node:fs";
import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { type InputFile, type ListOptions, listFiles } from "./files.js";
import { FORMATS, formatByContent, formatByName } from "./formats.js";
import { passedOverWarnings } from "./passed-over.js";
import { DocumentProblem, NO_FILE, type Place, systemProblem } from "./problem.js";
import type { Entry, ReaderOptions } from "./readers/reader.js";
import { headText, openSource, type Source } from "./source.js";

/** A file that is not on disk, such as an upload. */
export interface FileContent {
  /** It tells the format, and stands for the path in ids and messages. */
  readonly name: string;
  readonly content: Uint8Array | AsyncIterable<Uint8Array>;
}

/** Paths of files and folders, or glob patterns ("-" is standard input); or the files' contents. */
export type Files = { readonly paths: readonly string[] } | { readonly files: readonly FileContent[] };

export interface FileOptions extends ListOptions, ReaderOptions {
  readonly encoding?: string;
  readonly workers?: number;
  /** Told every file that will be read, before the first is. */
  onListing?(inputs: string[]): void;
}

export interface Found extends Entry, Place {
  /** How much of the input has been read, from 0 to 1, where its size is known. */
  readonly share?: number;
}

type Openable = InputFile & Partial<Pick<FileContent, "content">>;
type Reading = AsyncIterable<Found | DocumentProblem>;

/** Small chunks keep the count of bytes read close to what has been handed on. */
const CHUNK_BYTES = 2 ** 14;

/** Each is a process with a memory of its own. */
const MOST_PDFS_AT_ONCE = 8;

export async function* readFiles(given: Files, options: FileOptions): AsyncGenerator<Found | DocumentProblem> {
  const listing = listFiles("paths" in given ? given.paths : [], options);
  const files: Openable[] = "paths" in given ? listing.files : given.files.map(openable);
  options.onListing?.(files.map((file) => file.input));
  for (const warning of passedOverWarnings(listing)) options.onWarning?.(warning);
  yield* listing.problems;

  // One pipe makes the total unknown: NaN.
  const total = files.reduce((sum, file) => sum + (file.size ?? Number.NaN), 0);
  let bytesRead = 0;
  async function* counted({ path, content }: Openable): AsyncGenerator<Buffer> {
    const stream =
      content ?? (path === NO_FILE ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES }));
    for await (const chunk of stream instanceof Uint8Array ? [stream] : stream) {
      for (let at = 0; at < chunk.length; at += CHUNK_BYTES) {
        const piece = Buffer.from(chunk.buffer, chunk.byteOffset + at, Math.min(CHUNK_BYTES, chunk.length - at));
        bytesRead += piece.length;
        yield piece;
      }
    }
  }

  async function* readFile(file: Openable): Reading {
    const stream = counted(file);
    try {
      const onDisk = file.size !== undefined && !file.content;
      const source = await openSource(file.input, stream, options.encoding, onDisk ? file.path : undefined);
      if (file.input === NO_FILE && source.head.length === 0) return;
      const { read } = await FORMATS[options.inputFormat ?? formatOf(file, source)].load();
      for await (const entry of read(source, options)) {
        const share = total > 0 ? Math.min(1, bytesRead / total) : undefined;
        yield entry instanceof DocumentProblem ? entry : { ...entry, input: file.input, share };
      }
    } catch (error) {
      yield systemProblem(file.input, error);
    } finally {
      // A reader may stop before the end. A pipe may be in the middle of a read that never returns.
      const closing = stream.return(undefined);
      if (file.size !== undefined) await closing;
    }
  }

  // A PDF takes about as long to read as to analyse, so one reader could feed only one worker.
  const ahead = Math.min(MOST_PDFS_AT_ONCE, Math.ceil((options.workers ?? availableParallelism()) / 2));
  const started = new Map<Openable, Promise<(Found | DocumentProblem)[]>>();
  for (const [index, file] of files.entries()) {
    for (const next of files.slice(index + 1, index + ahead)) {
      if (started.has(next) || (options.inputFormat ?? formatByName(next.path)) !== "pdf") continue;
      const reading = Readable.from(readFile(next)).toArray();
      // Its failure is met when its turn comes.
      reading.catch(() => {});
      started.set(next, reading);
    }
    yield* (await started.get(file)) ?? readFile(file);
    started.delete(file);
  }
}

function openable({ name, content }: FileContent): Openable {
  return { path: name, input: name, content, size: content instanceof Uint8Array ? content.length : undefined };
}

/** By its name, unless it plainly is a PDF or another binary format: downloads are often misnamed. */
function formatOf({ path }: InputFile, source: Source) {
  const found = formatByContent(headText(source));
  return found === "pdf" || found === "docx" || found === "parquet" ? found : (formatByName(path) ?? found);
}
