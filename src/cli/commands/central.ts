import { type Command, Option } from "commander";
import type { CentralOptions } from "../../network/index.js";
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

export function register(program: Command): void {
  const command = networkCommand(program, "central", "list the most central entities").addOption(
    new Option("--by <measure>", "(default: pagerank)").choices(["pagerank", "degree", "betweenness"]),
  );
  addFilterOptions(addListOptions(command), { type: "list only entities of this type" }).action(run);
}

function run(file: string, flags: CentralOptions & ListFlags): Promise<void> {
  return ask(file, (network) => {
    const ranked = network.central(optionsWithoutEvidence(flags));
    if (flags.json) return printJson(ranked);
    return printList(ranked, flags, (shown) =>
      printTable(
        ["entity", "type", flags.by ?? "pagerank", "edges", "id"],
        shown.map(({ name, type, score, degree, id }) => [name, type, score, degree, id]),
      ),
    );
  });
}
