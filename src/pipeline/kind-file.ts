import { z } from "zod";
import { ENTITY_TYPES } from "../core/tags.js";
import { DocumentProblem } from "../documents/problem.js";
import { readTextFile } from "../documents/source.js";
import type { Kinds } from "../relations/slots.js";

const KIND = z
  .strictObject({
    columns: z.record(z.string(), z.enum([...ENTITY_TYPES, "any"])),
    labels: z.record(z.string(), z.tuple([z.string(), z.string()], "expected the names of two columns")),
  })
  .superRefine(({ columns, labels }, context) => {
    for (const [label, [first, second]] of Object.entries(labels)) {
      if (first !== second && Object.hasOwn(columns, first) && Object.hasOwn(columns, second)) continue;
      const message = `expected two of the columns ${Object.keys(columns).join(", ")}`;
      context.addIssue({ code: "custom", path: ["labels", label], message });
    }
  });

const KINDS = z.record(z.string(), KIND).refine((kinds) => Object.keys(kinds).length > 0, "it defines no kind");

/** Reads the user's schema: a JSON object with the columns and labels of each kind. */
export async function readKinds(input: string): Promise<Kinds> {
  const remedy = 'Write {"KIND": {"columns": {"a": "PER", "b": "ORG"}, "labels": {"LABEL": ["a", "b"]}}}.';
  const text = await readTextFile(input);
  try {
    return KINDS.parse(JSON.parse(text));
  } catch (cause) {
    const [issue] = cause instanceof z.ZodError ? cause.issues : [];
    const problem = issue
      ? [z.core.toDotPath(issue.path), issue.message].filter(Boolean).join(": ")
      : `not JSON (${(cause as Error).message})`;
    throw new DocumentProblem({ input }, `${problem}.`, { remedy, cause });
  }
}
