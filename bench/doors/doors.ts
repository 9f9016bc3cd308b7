// Times one piece of work through the library, the command and HTTP.

import { note } from "../../src/cli/output.js";
import type { Cell } from "../../src/cli/table.js";
import { attempt } from "../bench.js";
import { timed } from "../clock.js";
import { relatum, run } from "../process.js";
import type { Served } from "./served.js";

/** A door that does not offer the work is left out. */
export interface Doors {
  library?(): unknown;
  command?(): string[];
  http?(served: Served): Promise<unknown>;
}

export function doorColumns(sizes: readonly string[]): string[] {
  return sizes.flatMap((size) => [`${size}: library`, "command", "HTTP"]);
}

/** In milliseconds. With `warm`, the library and the server first do the work once, to load what it needs. */
export async function timeDoors(title: string, doors: Doors, served: Served, warm: boolean): Promise<Cell[]> {
  note(`Timing ${title}`);
  const { library, command, http } = doors;
  const time = (door: string, work: (() => unknown) | undefined, isKept: boolean, server?: number) =>
    work &&
    attempt(`${title}, ${door}`, async () => {
      if (warm && isKept) await work();
      const milliseconds = 1000 * (await timed(work, { server }));
      return milliseconds < 10 ? milliseconds : Math.round(milliseconds);
    });
  return [
    await time("library", library, true),
    await time("command", command && (() => run(relatum(...command()))), false),
    await time("HTTP", http && (() => http(served)), true, served.pid),
  ];
}
