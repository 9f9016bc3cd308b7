// What the commands that question a network share: their options, and how edges are shown.

import { type Command, InvalidArgumentError, Option } from "commander";
import { STATUSES } from "../core/instance.js";
import { ENTITY_TYPES } from "../core/tags.js";
import type { Edge, Entity, Evidence, Fact, Network } from "../network/index.js";
import type { Network as NetworkWithRelations } from "../pipeline/relations.js";
import { numberBetween, wholeNumber } from "./options.js";
import { amountsCell, counted, note, printTable } from "./output.js";

export interface ListFlags {
  readonly json?: boolean;
  readonly limit?: number;
  readonly evidence?: number;
}

const ROWS_FOR_PEOPLE = 25;

export function networkCommand(program: Command, name: string, description: string): Command {
  return program.command(name).description(description).argument("<network>", "the network file");
}

type Question<Open> = (network: Open) => Promise<void> | void;

/** Opens the network for as long as the question takes. */
export async function ask(file: string, question: Question<Network>): Promise<void> {
  await answer((await import("../network/index.js")).openNetwork(file), question);
}

/** As `ask`, but it loads SONEX too, which the other questions should not wait for. */
export async function askWithRelations(file: string, question: Question<NetworkWithRelations>): Promise<void> {
  await answer((await import("../pipeline/relations.js")).openNetwork(file), question);
}

async function answer<Open extends Network>(network: Open, question: Question<Open>): Promise<void> {
  try {
    await question(network);
    const pending = network.pending();
    if (pending > 0) note(`A build is not finished: ${counted(pending, "document")} will add entities and edges.`);
  } finally {
    network.close();
  }
}

function oneOf(choices: readonly string[], text: string): string {
  const choice = choices.find((each) => each.toLowerCase() === text.trim().toLowerCase());
  if (choice) return choice;
  throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
}

function typeOption(flag: string, whose: string): Option {
  return new Option(`${flag} <type>`, `${whose}: ${ENTITY_TYPES.join(", ")}`).argParser((text) =>
    oneOf(ENTITY_TYPES, text),
  );
}

export function addDateOptions(command: Command): Command {
  return command
    .option("--from <date>", "no earlier than this year, month or day: 2006, 2006-10, 2006-10-09")
    .option("--to <date>", "no later than this")
    .option("--document <id>", "only from this document");
}

/** The part of a `Filter` that asks when, by whom and how surely something is stated. */
export function addReportOptions(command: Command, dates: string): Command {
  return addDateOptions(command)
    .addOption(
      new Option("--dates <kind>", `go by when it happened, or when it was published (default: ${dates})`).choices([
        "event",
        "publication",
        "either",
      ]),
    )
    .option("--status <list>", `any of ${STATUSES.join(", ")}, with commas between`, (text, before: string[] = []) => [
      ...before,
      ...text.split(",").map((status) => oneOf(STATUSES, status)),
    ])
    .option("--source <who>", "only what this person or body is said to claim")
    .option("--min-support <n>", "stated in at least this many sentences", wholeNumber(1))
    .option("--min-confidence <x>", "leave out evidence below this", numberBetween(0, 1));
}

/** The options of a `Filter`, but for the names of an edge's ends. */
export function addFilterOptions(command: Command, meanings: { type?: string; dates?: string } = {}): Command {
  const { type = "the type of either end", dates = "event" } = meanings;
  return addReportOptions(command, dates)
    .option("--predicate <words>", 'words of the label: "buy", "owner of"')
    .addOption(typeOption("--type", type))
    .addOption(typeOption("--subject-type", "the subject's type"))
    .addOption(typeOption("--object-type", "the object's type"))
    .option("--disputed", "only what one source states and another denies")
    .option("--unit <unit>", "with an amount in this unit: USD, %, share (default for the next two: any currency)")
    .option("--min-amount <n>", "with an amount of at least this: 5000, 250m, 1.5bn", amountOption)
    .option("--max-amount <n>", "with an amount of at most this", amountOption)
    .option("--per <unit>", "go by prices per share, barrel or the like, and not by totals");
}

const EXPONENTS: Readonly<Record<string, number>> = { "": 0, k: 3, m: 6, b: 9, bn: 9, tn: 12 };

function amountOption(text: string): number {
  const [, figures, scale] = /^(\d+(?:\.\d+)?)(k|m|bn?|tn|)$/.exec(text.toLowerCase().replace(/,(?=\d{3})/g, "")) ?? [];
  const value = figures === undefined ? Number(text || Number.NaN) : Number(`${figures}e${EXPONENTS[scale]}`);
  if (value >= 0) return value;
  throw new InvalidArgumentError("Give a number such as 5000, 250m or 1.5bn. A currency or % goes in --unit.");
}

/** The rest of a `Filter`. */
export function addEndOptions(command: Command): Command {
  return command
    .option("--subject <name>", "edges from this entity, by any alias or by id")
    .option("--object <name>", "edges to this entity")
    .option("--entity <name>", "edges from or to this entity");
}

export function addListOptions(command: Command): Command {
  return command
    .option(
      "--limit <n>",
      `at most this many (default: ${ROWS_FOR_PEOPLE} in a table, all with --json)`,
      wholeNumber(1),
    )
    .option("--json", "print JSON for programs");
}

export function addSortOptions(command: Command): Command {
  return command
    .option("--sort <order>", "support (default), amount, confidence, date, subject, label, object or status")
    .option("--reverse", "the other way round");
}

export function addEvidenceOption(command: Command): Command {
  return command.option(
    "--evidence <n>",
    "sentences for each edge (default: 1 in a table, all with --json)",
    wholeNumber(),
  );
}

/** JSON is complete unless a limit is asked for. A table gets one row too many, to tell whether there are more. */
export function limitsFor({ json, limit, evidence }: ListFlags): Pick<ListFlags, "limit" | "evidence"> {
  return json ? { limit, evidence } : { limit: (limit ?? ROWS_FOR_PEOPLE) + 1, evidence: evidence ?? 1 };
}

/** The flags that the library takes, with `limitsFor` them. */
export function optionsFor<Flags extends ListFlags>(flags: Flags) {
  const { json: _json, ...options } = flags;
  return { ...options, ...limitsFor(flags) };
}

/** The same, for a question whose answer has no edges. */
export function optionsWithoutEvidence<Flags extends ListFlags>(flags: Flags) {
  const { evidence: _evidence, ...options } = optionsFor(flags);
  return options;
}

/** Prints what was asked for with `limitsFor`, and says so if there is nothing, or more. */
export async function printList<Item>(
  items: readonly Item[],
  { limit = ROWS_FOR_PEOPLE }: ListFlags,
  printItems: (shown: readonly Item[]) => Promise<void>,
): Promise<void> {
  if (items.length === 0) return note("Nothing matches.");
  await printItems(items.slice(0, limit));
  if (items.length > limit) note(`These are the first ${limit}. --limit shows more, and --json all.`);
}

export function noteUndated(count: number, what: string, hint = ""): void {
  if (count > 0) note(`Hidden for want of a date: ${counted(count, what)}. ${hint}`.trimEnd());
}

export function noteUndatedFacts(count: number, dates = "event"): void {
  noteUndated(count, "fact", dates === "event" ? "--dates either falls back on the day of publication." : "");
}

export function describeEntity({ name, type, degree, id }: Entity): string {
  return `${name} (${type}, ${counted(degree, "edge")}, id ${id})`;
}

/** Names are looked up by alias, so say when one could have meant another entity. */
export function noteNamesakes(network: Network, names: readonly (string | undefined)[]): void {
  for (const name of names) {
    if (name === undefined) continue;
    const [meant, ...others] = network.entitiesNamed(name);
    if (others.length === 0) continue;
    const more = others.length > 3 ? `; and ${others.length - 3} more` : "";
    note(`"${name}" is taken for ${describeEntity(meant)}.`);
    note(`  It also names ${others.slice(0, 3).map(describeEntity).join("; ")}${more}. An id picks one.`);
  }
}

/** A column to put before those of an edge. */
interface LeadingColumn {
  readonly header: string;
  readonly cells: readonly string[];
}

export function printEdges(edges: readonly Edge[], leading?: LeadingColumn): Promise<void> {
  const hasAmounts = edges.some(({ evidence }) => evidence.some(({ amounts }) => amounts));
  const shown = (evidence?: Evidence) => [
    ...(hasAmounts ? [amountsCell(evidence?.amounts)] : []),
    evidence && citation(evidence),
  ];
  const rows = edges.flatMap((edge, index) => {
    const label = edge.disputed ? `${edge.label} (disputed)` : edge.label;
    const cells = [...(leading ? [leading.cells[index]] : []), edge.subject, label, edge.object, edge.support];
    const [first, ...others] = edge.evidence;
    return [[...cells, ...shown(first)], ...others.map((evidence) => [...cells.map(() => ""), ...shown(evidence)])];
  });
  const header = ["subject", "label", "object", "support", ...(hasAmounts ? ["amounts"] : []), "evidence"];
  return printTable([...(leading ? [leading.header] : []), ...header], rows);
}

export function printFacts(facts: readonly Fact[]): Promise<void> {
  return printTable(
    ["fact", "status", "amounts", "evidence"],
    facts.map((fact) => [fact.statement, fact.status, amountsCell(fact.amounts), citation(fact)]),
  );
}

export function citation({ sentence, instance, page, date, source }: Evidence): string {
  const details = [
    instance,
    page && `page ${page}`,
    date?.slice(0, 10),
    source && `source: ${source.entity ?? source.text}`,
  ];
  return `${sentence.text} [${details.filter(Boolean).join(", ")}]`;
}
