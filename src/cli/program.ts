import { createRequire } from "node:module";
import { Command } from "commander";
import { withoutPasswords } from "./output.js";

/**
 * In the order of `--help`. Each exports `register(program)`, and imports its heavy code inside its action,
 * so that start-up stays short.
 */
const commands = (): Promise<{ register(program: Command): void }>[] => [
  import("./commands/build.js"),
  import("./commands/extract.js"),
  import("./commands/parse.js"),
  import("./commands/simplify.js"),
  import("./commands/stats.js"),
  import("./commands/entity.js"),
  import("./commands/query.js"),
  import("./commands/path.js"),
  import("./commands/search.js"),
  import("./commands/table.js"),
  import("./commands/context.js"),
  import("./commands/timeline.js"),
  import("./commands/central.js"),
  import("./commands/communities.js"),
  import("./commands/relations.js"),
  import("./commands/export.js"),
  import("./commands/serve.js"),
  import("./commands/mcp.js"),
  import("./commands/remove.js"),
  import("./commands/merge.js"),
  import("./commands/split.js"),
  import("./commands/reject.js"),
  import("./commands/corrections.js"),
  import("./commands/undo.js"),
  import("./commands/worker.js"),
  import("./commands/eval.js"),
  import("./commands/benchmark.js"),
  import("./commands/markup.js"),
  import("./commands/annotate.js"),
  import("./commands/train.js"),
];

export async function createProgram(): Promise<Command> {
  const { version, description } = createRequire(import.meta.url)("../../package.json");
  const program = new Command("relatum")
    .description(description)
    .version(version)
    .showHelpAfterError("Add --help to see how to call it.")
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .exitOverride();
  for (const { register } of await Promise.all(commands())) register(program);
  return program;
}
