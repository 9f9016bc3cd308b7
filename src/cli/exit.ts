import { CommanderError } from "commander";
import { RelatumError } from "../core/errors.js";
import { note } from "./output.js";

export const EXIT = { success: 0, failure: 1, wrongCall: 2, someUnread: 3 } as const;

export function printProblem(problem: RelatumError): void {
  note(`error: ${problem.message}`);
  note(`  ${problem.remedy}`);
}

let failed = false;

/** Tells the user what ended the command. Commands just throw; only a fault of ours shows its stack. */
export function fail(error: unknown): void {
  // A reader that has seen enough, as in `relatum extract | head`, is no failure.
  if (failed || (error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") return;
  failed = true;
  process.exitCode = exitCodeAfter(error);
}

function exitCodeAfter(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
  if (error instanceof RelatumError) {
    printProblem(error);
    return error.code === "bad-option" ? EXIT.wrongCall : EXIT.failure;
  }
  if (error instanceof Error && "syscall" in error) note(`error: ${error.message}`);
  else console.error(error);
  return EXIT.failure;
}
