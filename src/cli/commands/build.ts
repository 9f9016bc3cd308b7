import type { Command } from "commander";
import type { BuildOptions, Progress } from "../../pipeline/options.js";
import { addAnalysisOptions, addCallHint, addInputOptions, INPUT_KINDS } from "../options.js";
import { note } from "../output.js";

export function register(program: Command): void {
  const command = program
    .command("build")
    .description("turn documents into a network file, or bring one up to date")
    .argument("<input...>", `${INPUT_KINDS}; - is standard input`)
    .requiredOption("-o, --output <file>", "the network file, such as news.db")
    .option("--prune", "remove the documents that have gone from their input")
    .option("--aliases <file>", "names that are one entity: on each line a name, then its aliases")
    .option("--no-relations", "leave the clustering of relations until they are asked for")
    .option("--queue <url>", "have `relatum worker` analyse the documents, through redis://HOST:PORT")
    .action(run);
  addInputOptions(addAnalysisOptions(command));
  addCallHint(command, 'For example: relatum build "My folder" -o news.db');
}

async function run(paths: string[], { output, ...options }: BuildOptions & { output: string }): Promise<void> {
  const { interruptible } = await import("../interrupt.js");
  const { reported } = await import("../job.js");
  const { build } = await import("../../pipeline/build.js");
  const { printBuildSummary } = await import("../build-summary.js");
  const summary = await interruptible(({ signal, release }) =>
    reported((reporting) => {
      signal.addEventListener("abort", () => note("Stopping. The same command goes on from here."));
      function onProgress(progress: Progress): void {
        if (progress.deriving) release();
        reporting.onProgress(progress);
      }
      return build(paths, output, { ...options, ...reporting, onProgress, signal });
    }),
  );
  printBuildSummary(output, summary);
}
