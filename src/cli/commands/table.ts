import { type Command, Option } from "commander";
import type { Table, TableOptions, TableRow } from "../../network/index.js";
import { addCallHint, addKindsOption } from "../options.js";
import { printJson, printTable, write } from "../output.js";
import {
  addEvidenceOption,
  addListOptions,
  addReportOptions,
  ask,
  citation,
  type ListFlags,
  networkCommand,
  noteNamesakes,
  optionsFor,
  printList,
} from "../questions.js";

interface Flags extends TableOptions, ListFlags {
  readonly format?: "table" | "csv" | "json";
}

const KINDS = "acquisitions, ownership, positions, meetings, lawsuits, locations, or one of your own";

export function register(program: Command): void {
  const command = networkCommand(
    program,
    "table",
    "list events, one row for each: who bought what, who holds which post",
  )
    .argument("<kind>", KINDS)
    .addOption(new Option("--format <name>", "(default: table)").choices(["table", "csv", "json"]).conflicts("json"))
    .option("--entity <name>", "only rows with this entity, by any alias or by id")
    .option("--sort <column>", "by this column or by date (default: the best supported first)");
  addReportOptions(addEvidenceOption(addListOptions(addKindsOption(command))), "either").action(run);
  addCallHint(
    command,
    `For example: relatum table news.db positions --format csv > posts.csv\nThe kinds are ${KINDS}.`,
  );
}

async function run(file: string, kind: string, flags: Flags): Promise<void> {
  const { format = flags.json ? "json" : "table", ...others } = flags;
  await ask(file, async (network) => {
    const table = network.table(kind, optionsFor({ ...others, json: format !== "table" }));
    if (format === "json") await printJson((await import("../../network/index.js")).tableRecords(table));
    else if (format === "csv") await write([...(await import("../../exports/table-csv.js")).tableCsv(table)].join(""));
    else await printList(table.rows, flags, (rows) => printRows(table.columns, rows));
    noteNamesakes(network, [flags.entity]);
  });
}

function printRows(columns: Table["columns"], rows: readonly TableRow[]): Promise<void> {
  const lines = rows.flatMap(({ cells, status, disputed, partial, source, date, support, evidence }) => {
    const own = Object.values(cells).map((cell) => (typeof cell === "string" ? cell : cell?.text));
    const marks = [disputed && "(disputed)", partial && "(in part)"].filter(Boolean);
    const line = [...own, [status, ...marks].join(" "), source, date, support];
    const [first = "", ...others] = evidence.map(citation);
    return [[...line, first], ...others.map((text) => [...line.map(() => ""), text])];
  });
  return printTable([...columns.map(({ name }) => name), "status", "source", "date", "support", "evidence"], lines);
}
