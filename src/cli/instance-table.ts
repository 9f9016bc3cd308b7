import type { Argument, Instance } from "../core/instance.js";
import { inBatches } from "../pipeline/batches.js";
import { amountsCell } from "./output.js";
import { formatTable } from "./table.js";

const HEADER = ["Subject", "Predicate", "Objects", "Amounts", "Status", "Time", "Conf.", "Document"];

/** Tables for people. A long stream becomes several, since a table's widths need all its rows. */
export async function* instanceTables(
  instances: AsyncIterable<Instance>,
  withDocument: boolean,
): AsyncGenerator<string> {
  const header = withDocument ? HEADER : HEADER.slice(0, -1);
  let separator = "";
  for await (const items of inBatches(instances, { size: 500, patienceMs: 1000, sizeOf: () => 1 })) {
    const hasAmounts = items.some(({ amounts }) => amounts);
    const shown = (cells: string[]) => cells.filter((_, column) => hasAmounts || HEADER[column] !== "Amounts");
    yield separator + (await formatTable(shown(header), items.map(row).map(shown), process.stdout.columns));
    separator = "\n";
  }
  if (!separator)
    yield "No relations found. By default both ends must be names; --arguments anchored needs one, and phrases none.\n";
}

function row(instance: Instance): string[] {
  const { predicate, status, source, time } = instance;
  const hasSubject = instance.arguments.some(({ role }) => role === "subject");
  const firstRole = hasSubject ? "subject" : "direct_object";
  const subjects = instance.arguments.filter(({ role }) => role === firstRole);
  const objects = instance.arguments.filter(({ role }) => role !== firstRole);
  const normalForm = [instance.negated && "not", instance.former && "formerly", predicate.lemma].filter(Boolean);
  return [
    subjects.map(describe).join("; "),
    // Roles are logical, so a passive's own words read true only when it has no subject: "Acme | is based | in Oslo".
    hasSubject ? normalForm.join(" ") : predicate.text,
    objects.map(describe).join("; "),
    amountsCell(instance.amounts),
    source ? `${status} (${source.entity ?? source.text})` : status,
    time?.value ? [time.bound, time.value].filter(Boolean).join(" ") : (time?.text ?? ""),
    instance.confidence?.toFixed(2) ?? "",
    instance.page ? `${instance.document}, page ${instance.page}` : instance.document,
  ];
}

function describe({ role, entity, text, instance, via }: Argument): string {
  const name = instance ? `[${text}]` : [via, entity ?? text].filter(Boolean).join(" ");
  return role === "subject" || role === "direct_object" ? name : `${role.split("_").slice(0, -1).join(" ")} ${name}`;
}
