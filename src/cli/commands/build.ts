import type { Command } from "commander";
import type { BuildOptions } from "../../pipeline/options.js";
import { addAnalysisOptions, addInputOptions } from "../options.js";

export function register(program: Command): void {
  const command = program
    .command("build")
    .description("turn documents into a network file, or bring one up to date")
    .argument("<input...>", "text files, JSON Lines files and folders; - is standard input")
    .requiredOption("-o, --output <file>", "the network file, such as news.db")
    .option("--prune", "remove the documents that have gone from their input")
    .option("--aliases <file>", "names that are one entity: on each line a name, then its aliases")
    .option("--no-relations", "leave the clustering of relations until they are asked for")
    .action(run);
  addInputOptions(addAnalysisOptions(command));
}

async function run(paths: string[], { output, ...options }: BuildOptions & { output: string }): Promise<void> {
  // V8 lets the old heap grow to four times what is live before it collects. Twice keeps a long build's memory flat.
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=100");
  const { reported } = await import("../job.js");
  const { build } = await import("../../pipeline/build.js");
  const { printBuildSummary } = await import("../build-summary.js");
  const summary = await reported((reporting) => build(paths, output, { ...options, ...reporting }));
  printBuildSummary(output, summary);
}
