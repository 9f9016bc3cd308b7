import type { Command } from "commander";
import type { Filter } from "../../network/index.js";
import { note, printJson } from "../output.js";
import {
  addEndOptions,
  addEvidenceOption,
  addFilterOptions,
  addListOptions,
  ask,
  type ListFlags,
  limitsFor,
  networkCommand,
  noteNamesakes,
  noteUndatedFacts,
  printEdges,
  printList,
} from "../questions.js";

export function register(program: Command): void {
  const command = networkCommand(program, "query", "list edges by subject, predicate, object, type, status or date");
  addFilterOptions(addEvidenceOption(addListOptions(addEndOptions(command)))).action(run);
}

function run(file: string, flags: Filter & ListFlags): Promise<void> {
  return ask(file, async (network) => {
    const { edges, undated } = network.query({ ...flags, ...limitsFor(flags) });
    await (flags.json ? printJson(edges) : printList(edges, flags, printEdges));
    if (edges.length === 0 && flags.predicate) note('Labels use dictionary forms: "buy", not "bought".');
    noteUndatedFacts(undated, flags.dates);
    noteNamesakes(network, [flags.subject, flags.object, flags.entity]);
  });
}
