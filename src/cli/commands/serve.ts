import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { DEFAULTS, type ServeOptions } from "../../server/options.js";
import { fail } from "../exit.js";
import { addKindsOption, addTrainedOption, numberBetween, wholeNumber } from "../options.js";
import { note, print } from "../output.js";

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("open the explorer and the HTTP API")
    .argument("<network>", "the network file; a new one starts empty")
    .option("--port <n>", "0 takes any that is free", wholeNumber(), DEFAULTS.port)
    .option("--host <address>", "where to listen; any but loopback needs a token", DEFAULTS.host)
    .addOption(new Option("--token <secret>", "what every request must carry").env("RELATUM_TOKEN"))
    .option("--allow-host <name...>", "other names to answer to, as behind a proxy; they need a token")
    .option("--read-only", "refuse every change")
    .option("--max-upload <megabytes>", "the largest upload", numberBetween(0.001, 2000), DEFAULTS.maxUpload)
    .action(run);
  addKindsOption(addTrainedOption(command));
}

async function run(file: string, options: ServeOptions): Promise<void> {
  const { serve } = await import("../../server/index.js");
  const isNew = !existsSync(file);
  const server = await serve(file, options);
  if (isNew) note(`There was no ${file}, so it starts as an empty network.`);
  // A second signal finds no listener, and ends the process at once.
  function stop(): void {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    note("Stopping, once the changes under way are made. Another Ctrl-C stops at once.");
    server.close().catch(fail);
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);
  print(server.url);
  note(`Serving ${file}${options.readOnly ? ", read-only" : ""}. Ctrl-C stops.`);
}
