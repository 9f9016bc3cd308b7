#!/usr/bin/env node
import { exitCodeAfter } from "./exit.js";
import { createProgram } from "./program.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as in `relatum extract | head`, is no failure.
    process.exit(error.code === "EPIPE" ? undefined : exitCodeAfter(error));
  });
}

try {
  await (await createProgram()).parseAsync();
} catch (error) {
  process.exitCode = exitCodeAfter(error);
}
