import { Command } from "commander";
import { description, version } from "../core/package.js";
import * as annotate from "./commands/annotate.js";
import * as benchmark from "./commands/benchmark.js";
import * as build from "./commands/build.js";
import * as central from "./commands/central.js";
import * as communities from "./commands/communities.js";
import * as context from "./commands/context.js";
import * as corrections from "./commands/corrections.js";
import * as entity from "./commands/entity.js";
import * as evalCommand from "./commands/eval.js";
import * as exportCommand from "./commands/export.js";
import * as extract from "./commands/extract.js";
import * as markup from "./commands/markup.js";
import * as mcp from "./commands/mcp.js";
import * as merge from "./commands/merge.js";
import * as parse from "./commands/parse.js";
import * as path from "./commands/path.js";
import * as query from "./commands/query.js";
import * as reject from "./commands/reject.js";
import * as relations from "./commands/relations.js";
import * as remove from "./commands/remove.js";
import * as search from "./commands/search.js";
import * as serve from "./commands/serve.js";
import * as simplify from "./commands/simplify.js";
import * as split from "./commands/split.js";
import * as stats from "./commands/stats.js";
import * as table from "./commands/table.js";
import * as timeline from "./commands/timeline.js";
import * as train from "./commands/train.js";
import * as undo from "./commands/undo.js";
import * as worker from "./commands/worker.js";
import { withoutPasswords } from "./output.js";

/**
 * In the order of `--help`. Each exports `register(program)`, and imports its heavy code inside its action,
 * so that start-up stays short.
 */
const COMMANDS = [
  build,
  extract,
  parse,
  simplify,
  stats,
  entity,
  query,
  path,
  search,
  table,
  context,
  timeline,
  central,
  communities,
  relations,
  exportCommand,
  serve,
  mcp,
  remove,
  merge,
  split,
  reject,
  corrections,
  undo,
  worker,
  evalCommand,
  benchmark,
  markup,
  annotate,
  train,
];

export function createProgram(): Command {
  const program = new Command("relatum")
    .description(description)
    .version(version)
    .showHelpAfterError("Add --help to see how to call it.")
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .exitOverride();
  for (const { register } of COMMANDS) register(program);
  return program;
}
