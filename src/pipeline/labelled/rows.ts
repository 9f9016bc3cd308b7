// The two kinds of labelled sentence, which `eval` scores on and `train` learns from.

import { z } from "zod";
import { STATUSES } from "../../core/instance.js";
import { brokenLine, hasField, type Line } from "./lines.js";
import { MARKED_ROW, type MarkedRow, readMarkedRows, SPAN } from "./marked-rows.js";
import { isMarkup, readMarkup } from "./markup.js";

const PAIR_ROW = MARKED_ROW.extend({
  entities: z.array(SPAN).length(2),
  trigger: SPAN.nullable(),
  allowed: z.array(SPAN).default([]),
  status: z.enum(STATUSES).nullish(),
});
/** Two entities, and the word that relates them, if one does. */
export type PairRow = z.infer<typeof PAIR_ROW> & MarkedRow;

const INDEX = z.int().nonnegative().optional();
const LABEL = z.object({
  triggers: z.array(SPAN).min(1),
  status: z.enum(STATUSES),
  arguments: z.array(z.object({ role: z.string(), entity: INDEX, instance: INDEX })),
});
const INSTANCES_ROW = MARKED_ROW.extend({ instances: z.array(LABEL) }).refine(
  ({ entities, instances }) =>
    instances
      .flatMap((label) => label.arguments)
      .every(({ entity, instance = -1 }) => (entity === undefined ? instances[instance] : entities[entity])),
  "an argument must give the index of one of the row's entities or instances",
);
export type Label = z.infer<typeof LABEL>;
/** All the entities and instances of a sentence. */
export type InstancesRow = z.infer<typeof INSTANCES_ROW> & MarkedRow;

export const isPairRow = (line: string): boolean => hasField(line, "trigger") || isMarkup(line);
export const isInstancesRow = (line: string): boolean => hasField(line, "instances");

/** From JSON Lines, or from the thesis's markup, where a row's id is its line. */
export function readPairRows(lines: readonly Line[]): PairRow[] {
  if (lines.length > 0 && isMarkup(lines[0].text)) {
    return readMarkup(lines).map(({ line, text, entities, triggers, allowed }) => {
      if (triggers.length > 1) throw brokenLine(line, `a label has one trigger in {{{ }}}, not ${triggers.length}`);
      const trigger = triggers.at(0) ?? null;
      return { id: String(line.number), text, entities: [...entities], trigger, allowed: [...allowed] };
    });
  }
  return readMarkedRows(lines, PAIR_ROW, ({ trigger, allowed }) => (trigger ? [trigger, ...allowed] : allowed));
}

export function readInstancesRows(lines: readonly Line[]): InstancesRow[] {
  return readMarkedRows(lines, INSTANCES_ROW, (row) => row.instances.flatMap((label) => label.triggers));
}
