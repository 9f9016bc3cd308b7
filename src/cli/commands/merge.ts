import type { Command } from "commander";
import { RelatumError } from "../../core/errors.js";
import type { Entity } from "../../network/index.js";
import { correct } from "../corrections.js";
import { note, printJson, printTable } from "../output.js";
import { addListOptions, ask, describeEntity, type ListFlags, networkCommand, printList } from "../questions.js";

interface Flags extends ListFlags {
  readonly aliases?: string;
  readonly encoding?: string;
  readonly suggest?: boolean;
}

const MOST_LISTED = 5;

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
  return mergeNamed(file, names);
}

/** A bare name takes in that of every document, which may be more than the user had in mind. */
async function mergeNamed(file: string, names: readonly string[]): Promise<void> {
  let before: Entity[][] = [];
  await ask(file, (network) => {
    before = names.map((name) => network.entitiesNamed(name));
  });
  await correct(file, [{ merge: names }]);
  await ask(file, (network) => {
    for (const [i, name] of names.entries()) {
      const left = new Set(network.entitiesNamed(name).map(({ id }) => id));
      const joined = before[i].filter(({ id }) => !left.has(id));
      if (joined.length < 2) continue;
      const more = joined.length > MOST_LISTED ? "; ..." : ".";
      const listed = joined.slice(0, MOST_LISTED).map(describeEntity).join("; ");
      note(`warning: "${name}" took in ${joined.length} entities: ${listed}${more}`);
      note("  If some are not the same, take it back and merge by their ids.");
    }
  });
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
