import type { Command } from "commander";
import { RelatumError } from "../../core/errors.js";
import { correct } from "../corrections.js";
import { networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "split", "part an entity that is really two")
    .argument("<name>", "the entity, by any alias or by id")
    .option("--alias <alias>", "make this alias an entity of its own")
    .option("--document <id...>", "make what these documents mean by the name an entity of its own")
    .action(run);
}

function run(file: string, split: string, { alias, document }: { alias?: string; document?: string[] }): Promise<void> {
  if (alias !== undefined && !document) return correct(file, [{ split, alias }]);
  if (alias === undefined && document) return correct(file, [{ split, documents: document }]);
  throw new RelatumError("bad-option", "split takes either --alias or --document.", {
    remedy: 'For example: relatum split news.db "Union Savings" --document ghana.txt',
  });
}
