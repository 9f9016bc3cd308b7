import type { Command } from "commander";
import type { CommunityOptions } from "../../network/index.js";
import { numberBetween, wholeNumber } from "../options.js";
import { printJson, printTable } from "../output.js";
import {
  addFilterOptions,
  addListOptions,
  ask,
  type ListFlags,
  networkCommand,
  optionsWithoutEvidence,
  printList,
} from "../questions.js";

const MEMBERS_SHOWN = 8;

export function register(program: Command): void {
  const command = networkCommand(program, "communities", "list groups of closely tied entities")
    .option("--seed <n>", "the same seed gives the same groups (default: 1)", wholeNumber())
    .option("--resolution <x>", "above 1, the default, groups are smaller and more", numberBetween(0));
  addFilterOptions(addListOptions(command)).action(run);
}

function run(file: string, flags: CommunityOptions & ListFlags): Promise<void> {
  return ask(file, (network) => {
    const communities = network.communities(optionsWithoutEvidence(flags));
    if (flags.json) return printJson(communities);
    return printList(communities, flags, (shown) =>
      printTable(
        ["community", "size", "best connected members"],
        shown.map(({ id, members }) => [
          id,
          members.length,
          members
            .slice(0, MEMBERS_SHOWN)
            .map(({ name }) => name)
            .join("; "),
        ]),
      ),
    );
  });
}
