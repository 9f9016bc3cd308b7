// The two kinds of labelled sentence, which `eval` scores on and `train` learns from.

import { z } from "zod";
import { STATUSES } from "../../core/instance.js";
import { hasField, type Line } from "./lines.js";
import { MARKED_ROW, type MarkedRow, readMarkedRows, SPAN } from "./marked-rows.js";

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

export const isPairRow = (line: string): boolean => hasField(line, "trigger");
export const isInstancesRow = (line: string): boolean => hasField(line, "instances");

export function readPairRows(lines: readonly Line[]): PairRow[] {
  return readMarkedRows(lines, PAIR_ROW, ({ trigger, allowed }) => (trigger ? [trigger, ...allowed] : allowed));
}

export function readInstancesRows(lines: readonly Line[]): InstancesRow[] {
  return readMarkedRows(lines, INSTANCES_ROW, (row) => row.instances.flatMap((label) => label.triggers));
}
