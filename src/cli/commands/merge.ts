import type { Command } from "commander";
import { RelatumError } from "../../core/errors.js";
import { correct } from "../corrections.js";
import { printJson, printTable } from "../output.js";
import { addListOptions, ask, describeEntity, type ListFlags, networkCommand, printList } from "../questions.js";

interface Flags extends ListFlags {
  readonly aliases?: string;
  readonly encoding?: string;
  readonly suggest?: boolean;
}

export function register(program: Command): void {
  const command = networkCommand(program, "merge", "join entities that are one")
    .argument("[name...]", "two or more, by any alias or by id; the first keeps its name")
    .option("--aliases <file>", "merge by a list: on each line a name, then its aliases")
    .option("--encoding <name>", "of that list (default: UTF-8)")
    .option("--suggest", "change nothing, and list pairs that may be one");
  addListOptions(command).action(run);
}

async function run(file: string, names: string[], flags: Flags): Promise<void> {
  if ([names.length > 0, flags.aliases, flags.suggest].filter(Boolean).length !== 1 || names.length === 1) {
    throw new RelatumError("bad-option", "merge takes two or more names, or --aliases, or --suggest.", {
      remedy: 'For example: relatum merge news.db "Acme Corp" "Akme Corp"',
    });
  }
  if (flags.suggest) return suggest(file, flags);
  if (flags.aliases) {
    const { readAliases } = await import("../../documents/alias-file.js");
    return correct(file, await readAliases(flags.aliases, flags.encoding));
  }
  return correct(file, [{ merge: names }]);
}

function suggest(file: string, flags: Flags): Promise<void> {
  return ask(file, (network) => {
    const suggestions = network.suggestMerges();
    if (flags.json) return printJson(suggestions.slice(0, flags.limit));
    return printList(suggestions, flags, (shown) =>
      printTable(
        ["entity", "may be", "why"],
        shown.map(({ entities, reason }) => [...entities.map(describeEntity), reason]),
      ),
    );
  });
}
