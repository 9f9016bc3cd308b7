#!/usr/bin/env node
import { fail } from "./exit.js";
import { createProgram } from "./program.js";

// No process.exit anywhere: ending a worker in the middle of inference aborts the process.
process.stdout.on("error", fail);
// With standard error gone there is nobody to tell, and the job may as well finish.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  fail(error);
}
