import { Decompress } from "fzstd";
import { checkExpansion, MB } from "./limits.js";
import { DocumentProblem, libraryProblem, type Place } from "./problem.js";

/** What the zstd command accepts by default. A frame's window is held in memory. */
const MOST_WINDOW_BYTES = 128 * MB;

/** Four bytes can stand for 128 kB, and the library unpacks all that it is given. */
const STEP_BYTES = 512;

/** Unpacks a zstd stream within the limits. Throws a `DocumentProblem`. */
export class ZstdDecoder {
  readonly #decoder = new Decompress((block) => this.#take(block));
  #blocks: Buffer[] = [];
  #packed = 0;
  #unpacked = 0;

  constructor(private readonly place: Place) {}

  *push(chunk: Uint8Array, last = false): Generator<Buffer> {
    for (let at = 0; at < chunk.length || at === 0; at += STEP_BYTES) {
      const step = chunk.subarray(at, at + STEP_BYTES);
      this.#packed += step.length;
      try {
        this.#decoder.push(step, last && at + STEP_BYTES >= chunk.length);
      } catch (cause) {
        throw libraryProblem(this.place, "zstd", cause);
      }
      yield* this.#blocks.splice(0);
    }
  }

  #take(block: Uint8Array): void {
    if (block.length === 0) return;
    // The library has no limit of its own, and does not touch the window until this returns. Hence its pinned version.
    if ((this.#decoder as unknown as { s: { w: Uint8Array } }).s.w.length > MOST_WINDOW_BYTES) {
      const problem = `its zstd window is larger than ${MOST_WINDOW_BYTES / MB} MB.`;
      throw new DocumentProblem(this.place, problem, { remedy: "Pipe it in: zstd -dc --long=31 FILE | relatum ... -" });
    }
    this.#unpacked += block.length;
    checkExpansion(this.place, this.#packed, this.#unpacked);
    this.#blocks.push(Buffer.from(block));
  }
}
