// Puts an export where it was asked for. A file is replaced only once all of the new one is on the disk.

import { randomUUID } from "node:crypto";
import { createWriteStream, fstatSync, type Stats, statSync } from "node:fs";
import { access, chmod, constants, mkdir, open, realpath, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { createGzip } from "node:zlib";
import { RelatumError } from "../core/errors.js";
import type { Content } from "./formats/format.js";

interface Context {
  /** The file that is being exported. */
  readonly network: string;
  readonly signal?: AbortSignal;
  /** Made if it is missing. */
  readonly folder?: string;
}

const CHUNK_LENGTH = 1 << 16;
const SQLITE_HEADER = Buffer.from("SQLite format 3\0");
/** What SQLite and a build keep beside a network file. */
const SIDE_FILES = ["-wal", "-shm", "-journal", "-lock"];

export async function writeStream(content: Content, stream: Writable, { network, signal }: Context): Promise<void> {
  // As after `>> news.db` in a shell.
  if ("fd" in stream && typeof stream.fd === "number" && isSameFile(fstatSync(stream.fd), statSync(network))) {
    throw isDatabase(network);
  }
  await pipeline(chunks(content), stream, { end: false, signal });
}

export async function writeFiles(files: readonly [string, Content][], context: Context): Promise<string[]> {
  const { network, signal, folder } = context;
  const drafts: { path: string; draft: string; target: string }[] = [];
  const write = (content: Content, path: string, to: Writable) =>
    path.endsWith(".gz")
      ? pipeline(chunks(content), createGzip(), to, { signal })
      : pipeline(chunks(content), to, { signal });
  try {
    if (folder !== undefined) await explained(folder, () => makeFolder(folder, network));
    for (const [path, content] of files) {
      await explained(path, async () => {
        const existing = statSync(path, { throwIfNoEntry: false });
        // A pipe or a device has nothing to lose, and a folder fails here.
        if (existing && !existing.isFile()) return write(content, path, createWriteStream(path));
        const target = await checkedTarget(path, existing, network);
        const draft = join(dirname(target), `.relatum-${randomUUID()}.tmp`);
        const handle = await open(draft, "wx", existing?.mode);
        drafts.push({ path, draft, target });
        await write(content, path, handle.createWriteStream({ flush: true }));
        if (existing) await chmod(draft, existing.mode);
      });
    }
    for (const { path, draft, target } of drafts) await explained(path, () => rename(draft, target));
  } finally {
    await Promise.all(drafts.map(({ draft }) => rm(draft, { force: true })));
  }
  return files.map(([path]) => path);
}

/** A write for each row would cost more than making the row. */
function* chunks(content: Content): Generator<string | Uint8Array> {
  let text = "";
  for (const piece of content) {
    if (typeof piece !== "string") yield piece;
    else text += piece;
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
  }
  if (text) yield text;
}

async function makeFolder(folder: string, network: string): Promise<void> {
  if (await isSideFile(folder, network)) throw isDatabase(folder);
  await mkdir(folder, { recursive: true });
}

/** Where the path leads, so that a link stays a link. */
async function checkedTarget(path: string, existing: Stats | undefined, network: string): Promise<string> {
  const target = existing ? await realpath(path) : path;
  // Closing a second handle on the network would drop SQLite's locks, so its header is not read.
  const isOurs = (existing && isSameFile(existing, statSync(network))) || (await isSideFile(target, network));
  if (isOurs || (existing && (await hasSqliteHeader(target)))) throw isDatabase(path);
  // Renaming would get round a file's write protection.
  if (existing) await access(target, constants.W_OK);
  return target;
}

function isSameFile(a: Stats, b: Stats): boolean {
  return a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

async function isSideFile(path: string, network: string): Promise<boolean> {
  const real = await realpath(network);
  const hasName = SIDE_FILES.some((suffix) => basename(path) === basename(real) + suffix);
  return hasName && (await realpath(dirname(path))) === dirname(real);
}

async function hasSqliteHeader(path: string): Promise<boolean> {
  const handle = await open(path);
  try {
    return SQLITE_HEADER.equals((await handle.read(Buffer.alloc(SQLITE_HEADER.length))).buffer);
  } finally {
    await handle.close();
  }
}

function isDatabase(path: string): RelatumError {
  return new RelatumError("output-unwritable", `${path} is a network or another database, or belongs to one.`, {
    remedy: "It was left as it is. Export to another path.",
  });
}

const REMEDIES: Readonly<Record<string, string>> = {
  ENOENT: "Make its folder first, or correct the path.",
  EISDIR: "Name a file, since this format is one file.",
  EEXIST: "Name a folder, since this format is several files.",
  ENOSPC: "Make room on the disk, or export less with a filter.",
};

/** The system's errors name the draft, which means nothing to the user. */
async function explained(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (cause) {
    const { syscall, code = "", errno = 0 } = cause as NodeJS.ErrnoException;
    if (!syscall || code === "EPIPE") throw cause;
    throw new RelatumError(
      "output-unwritable",
      `Cannot write ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`,
      {
        remedy: REMEDIES[code] ?? "Check the path, and the permissions of the file and its folder.",
        cause,
      },
    );
  }
}
