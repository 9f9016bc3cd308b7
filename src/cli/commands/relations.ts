import type { Command } from "commander";
import { RelatumError } from "../../core/errors.js";
import type { Kinds } from "../../core/kind.js";
import type { Relation } from "../../core/relation.js";
import { addKindsOption } from "../options.js";
import { note, printJson, printTable } from "../output.js";
import { addListOptions, askWithRelations, type ListFlags, networkCommand, printList } from "../questions.js";
import { addRelationOptions, relationOptions } from "../relation-options.js";

interface Flags extends ListFlags {
  readonly kinds?: Kinds;
}

const EXAMPLES = 2;

export function register(program: Command): void {
  const command = networkCommand(
    program,
    "relations",
    "list groups of entity pairs that are related in the same way",
  ).argument("[label]", "show the pairs of the relations with this label");
  addKindsOption(command, "fill the columns of your own schema, from a map of labels in JSON");
  addRelationOptions(addListOptions(command)).action(run);
}

async function run(file: string, label: string | undefined, flags: Flags): Promise<void> {
  const show = (all: Relation[]) => {
    const relations = label === undefined ? all : labelled(all, label);
    if (flags.kinds) return printSlots(relations, flags.kinds, flags);
    if (flags.json) return printJson(relations.slice(0, flags.limit));
    return label === undefined ? printRelations(relations, flags) : printPairs(relations, flags);
  };
  await askWithRelations(file, (network) => show(network.relations(relationOptions(flags))));
}

function labelled(relations: readonly Relation[], label: string): Relation[] {
  const wanted = label.trim().toLowerCase();
  const found = relations.filter((relation) => relation.label === wanted);
  if (found.length > 0) return found;
  const near = relations.find(({ terms }) => terms.includes(wanted));
  throw new RelatumError("not-found", `No relation has the label "${label}".`, {
    remedy: near ? `It is a term of the relation "${near.label}".` : "Leave out the label to list them all.",
  });
}

async function printRelations(relations: readonly Relation[], flags: Flags): Promise<void> {
  await printList(relations, flags, (shown) =>
    printTable(
      ["label", "pairs", "types", "other terms", "best supported"],
      shown.map(({ label, pairs, domain, terms }) => [
        label,
        pairs.length,
        domain,
        terms.slice(1).join(", "),
        pairs
          .slice(0, EXAMPLES)
          .map(({ first, second }) => `${first} → ${second}`)
          .join("; "),
      ]),
    ),
  );
  if (relations.length > 0) note("Add a label to see its pairs.");
}

function printPairs(relations: readonly Relation[], flags: Flags): Promise<void> {
  const rows = relations.flatMap(({ pairs }) => pairs).sort((a, b) => b.support - a.support);
  return printList(rows, flags, (shown) =>
    printTable(
      ["first", "second", "support"],
      shown.map(({ first, second, support }) => [first, second, support]),
    ),
  );
}

async function printSlots(relations: readonly Relation[], kinds: Kinds, flags: Flags): Promise<void> {
  const { fillSlots } = await import("../../relations/slots.js");
  const rows = fillSlots(relations, kinds);
  if (flags.json) return printJson(rows.slice(0, flags.limit));
  for (const [kind, { columns }] of Object.entries(kinds)) {
    const names = Object.keys(columns);
    const own = rows.filter((row) => row.kind === kind);
    if (own.length === 0) note(`No pair fits the labels and types of "${kind}".`);
    else {
      await printList(own, flags, (shown) =>
        printTable(
          ["kind", ...names, "label", "support"],
          shown.map(({ slots, label, support }) => [kind, ...names.map((name) => slots[name]), label, support]),
        ),
      );
    }
  }
}
