import { RelatumError } from "../core/errors.js";
import type { Input } from "../documents/corpus.js";
import { compileLightly } from "../pipeline/compiler.js";
import type { RunOptions } from "../pipeline/options.js";
import { EXIT, printProblem } from "./exit.js";
import { counted, note, write } from "./output.js";

export type Reporting = Required<Pick<RunOptions, "onProblem" | "onWarning" | "onProgress">>;

/** Runs a job over documents: shows its progress and problems on standard error, and sets the exit code. */
export async function reported<T>(job: (reporting: Reporting) => Promise<T>, showBar = true): Promise<T> {
  const bar = showBar && process.stderr.isTTY ? new (await import("./progress.js")).ProgressBar() : undefined;
  let documents = 0;
  let problems = 0;
  let lastRemedy: string | undefined;
  let result: T;
  try {
    result = await job({
      onProblem(problem) {
        bar?.clear();
        problems++;
        if (problem.remedy === lastRemedy) note(`error: ${problem.message}`);
        else printProblem(problem);
        lastRemedy = problem.remedy;
      },
      onWarning(warning) {
        bar?.clear();
        note(`warning: ${warning}`);
      },
      onProgress(progress) {
        compileLightly();
        documents = progress.documents;
        bar?.update(progress);
      },
    });
  } finally {
    bar?.clear();
  }
  if (problems > 0) {
    note(`${counted(problems, "error")}; ${counted(documents, "document")} went through.`);
    process.exitCode = documents > 0 ? EXIT.someUnread : EXIT.failure;
  } else if (documents === 0) {
    note("warning: The input holds no documents.");
  }
  return result;
}

/** Runs a job whose results stream to standard output, where a bar on the same terminal would garble them. */
export function printed(job: (reporting: Reporting) => AsyncIterable<string>): Promise<void> {
  return reported(async (reporting) => {
    for await (const text of job(reporting)) await write(text);
  }, !process.stdout.isTTY);
}

/** The input of `extract` and `parse`: `--text`, paths, or else standard input. */
export function chosenInput(paths: readonly string[], text: string | undefined): Input {
  const remedy = 'Name files or folders, or give --text "...", or pipe text in.';
  if (text !== undefined) {
    if (paths.length === 0) return text;
    throw new RelatumError("bad-option", `There is both --text and a file name, ${paths[0]}.`, { remedy });
  }
  if (paths.length > 0) return { paths };
  if (process.stdin.isTTY) throw new RelatumError("bad-option", "There is no input.", { remedy });
  return { paths: ["-"] };
}
