import type { Command } from "commander";
import type { Filter } from "../../network/index.js";
import { addCallHint } from "../options.js";
import { printJson } from "../output.js";
import {
  addEndOptions,
  addEvidenceOption,
  addFilterOptions,
  addListOptions,
  addSortOptions,
  ask,
  type ListFlags,
  networkCommand,
  noteNamesakes,
  noteUndatedFacts,
  optionsFor,
  optionsWithoutEvidence,
  printEdges,
  printFacts,
  printList,
} from "../questions.js";

export function register(program: Command): void {
  const command = networkCommand(
    program,
    "query",
    "list edges by subject, predicate, object, type, status, date or amount",
  );
  command.option("--facts", "list one-entity facts instead, from a build with --arguments anchored");
  addSortOptions(addFilterOptions(addEvidenceOption(addListOptions(addEndOptions(command))))).action(run);
  addCallHint(
    command,
    "For example: relatum query news.db --predicate buy\n`relatum context` takes a question in words.",
  );
}

function run(file: string, { facts: wantsFacts, ...flags }: Filter & ListFlags & { facts?: boolean }): Promise<void> {
  return ask(file, async (network) => {
    if (wantsFacts) {
      const facts = network.facts(optionsWithoutEvidence(flags));
      await (flags.json ? printJson(facts) : printList(facts, flags, printFacts));
      return noteNamesakes(network, [flags.entity]);
    }
    const { edges, undated } = network.query(optionsFor(flags));
    await (flags.json ? printJson(edges) : printList(edges, flags, printEdges));
    noteUndatedFacts(undated, flags.dates);
    noteNamesakes(network, [flags.subject, flags.object, flags.entity]);
  });
}
