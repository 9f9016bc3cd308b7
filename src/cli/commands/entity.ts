import type { Command } from "commander";
import type { Filter } from "../../network/index.js";
import { print, printJson, printTable } from "../output.js";
import {
  addEvidenceOption,
  addFilterOptions,
  addListOptions,
  addSortOptions,
  ask,
  describeEntity,
  type ListFlags,
  networkCommand,
  noteNamesakes,
  noteUndatedFacts,
  optionsFor,
  printEdges,
  printFacts,
  printList,
} from "../questions.js";

export function register(program: Command): void {
  const command = networkCommand(
    program,
    "entity",
    "show one entity: its names, description, edges and facts, with their sentences",
  );
  command.argument("<name...>", "any of its aliases, or its id").action(run);
  addSortOptions(addFilterOptions(addEvidenceOption(addListOptions(command))));
}

function run(file: string, words: string[], flags: Filter & ListFlags): Promise<void> {
  const name = words.join(" ");
  return ask(file, async (network) => {
    const entity = network.entity(name, optionsFor(flags));
    if (flags.json) {
      await printJson(entity);
    } else {
      print(describeEntity(entity));
      if (entity.description) print(`${entity.description.text} [${entity.description.document}]`);
      print();
      await printTable(
        ["alias", "why", "documents"],
        entity.joins.map(({ alias, reason, documents }) => [alias, reason, documents]),
      );
      print();
      if (entity.degree > 0) await printList(entity.edges, flags, printEdges);
      else print("No relation was found. `relatum search` shows the sentences that name it.");
      if (entity.facts.length > 0) {
        print();
        await printList(entity.facts, flags, printFacts);
      }
    }
    noteUndatedFacts(entity.undated, flags.dates);
    noteNamesakes(network, [name]);
  });
}
