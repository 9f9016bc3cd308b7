import type { Argument, Instance } from "../../core/instance.js";

/** The argument that reads before the predicate (in a passive, the logical object), and those that read after it. */
export function inReadingOrder(instance: Instance): { first: Argument; rest: Argument[] } {
  const all = instance.arguments;
  const role = instance.predicate.passive ? "direct_object" : "subject";
  const first = all.find((argument) => argument.role === role) ?? all[0];
  return { first, rest: all.filter((argument) => argument !== first) };
}

/** One line of a tab-separated format that has no quoting. */
export function tabbedLine(fields: readonly (string | number)[]): string {
  return `${fields.map((field) => oneLine(String(field))).join("\t")}\n`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}

/** For formats that need a number. An instance without a confidence passes every threshold. */
export function confidenceOf(instance: Instance): number {
  return instance.confidence ?? 1;
}
