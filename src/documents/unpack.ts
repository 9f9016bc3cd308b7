import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { checkExpansion } from "./limits.js";
import type { Place } from "./problem.js";

/** The unpacked bytes, if `head` is that of a gzip or zstd stream. */
export function unpacked(place: Place, head: Buffer, bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return gunzip(place, bytes);
  // A frame, or the skippable one that parallel compressors put first.
  if (/^(?:28b52ffd|5.2a4d18)/.test(head.toString("hex", 0, 4))) return unzstd(place, bytes);
}

async function* gunzip(place: Place, bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const inflater = createGunzip();
  let size = 0;
  // The pipeline hands any error to the last stream, whose reader then sees it.
  for await (const chunk of pipeline(Readable.from(bytes), inflater, () => {})) {
    size += chunk.length;
    checkExpansion(place, inflater.bytesWritten, size);
    yield chunk;
  }
}

async function* unzstd(place: Place, bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new (await import("./zstd.js")).ZstdDecoder(place);
  for await (const chunk of bytes) yield* decoder.push(chunk);
  yield* decoder.push(Buffer.alloc(0), true);
}
