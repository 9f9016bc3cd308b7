import { z } from "zod";
import { holdsEntities, type Kind, type Kinds, ROW_FIELDS, VALUE_COLUMNS } from "../core/kind.js";
import { ENTITY_TYPES } from "../core/tags.js";
import { DocumentProblem } from "../documents/problem.js";
import { readTextFile } from "../documents/source.js";

/** Each `*` multiplies the ways in which a pattern may be tried. */
const MOST_WILDCARDS = 4;
const COLUMN_TYPES = [...ENTITY_TYPES, "any", ...VALUE_COLUMNS] as const;

const PATTERN = z
  .string()
  .trim()
  .min(1)
  .refine((pattern) => pattern.split("*").length <= MOST_WILDCARDS + 1, `expected at most ${MOST_WILDCARDS} *`);
const ROLES = PATTERN.refine(
  (key) => (key.match(/\S+/)?.[0] ?? "").split("|").every((role) => /^(?:subject|[a-z_]+_object)$/.test(role)),
  'expected "subject", "direct_object" or a role such as "for_object"',
);
const TWO_COLUMNS = z.tuple([z.string(), z.string()], "expected the names of two columns");
const WORDS_BY_COLUMN = z.record(z.string(), z.string());

const RULE = z.strictObject({
  predicate: PATTERN,
  wording: PATTERN.optional(),
  roles: z.record(ROLES, z.string(), {
    error: ({ code, issues }) => (code === "invalid_key" ? issues[0].message : undefined),
  }),
  types: z.record(z.string(), z.enum(ENTITY_TYPES)).optional(),
  set: WORDS_BY_COLUMN.optional(),
  status: z.enum(["uncertain", "negated"]).optional(),
  needs: z.array(z.string()).optional(),
  partial: z.boolean().optional(),
  also: z.boolean().optional(),
  example: z.string().optional(),
});

const KIND = z
  .strictObject({
    description: z.string().optional(),
    columns: z.record(
      z.string(),
      z.union(
        [z.enum(COLUMN_TYPES), z.array(z.enum(ENTITY_TYPES)).min(1)],
        `expected one of ${COLUMN_TYPES.join(", ")}`,
      ),
    ),
    required: z.array(z.union([z.string(), z.array(z.string()).min(1)])).optional(),
    identity: z.array(z.string()).optional(),
    days: z.number().nonnegative().optional(),
    symmetric: TWO_COLUMNS.optional(),
    words: z.record(z.string(), z.array(z.string()).min(1)).optional(),
    rules: z.array(RULE).optional(),
    undoneBy: PATTERN.optional(),
    pending: PATTERN.optional(),
    former: WORDS_BY_COLUMN.optional(),
    labels: z.record(z.string(), TWO_COLUMNS).optional(),
  })
  .refine(({ rules, labels }) => rules || labels, 'expected "rules" or "labels"')
  .superRefine((kind, context) => {
    for (const [path, message] of columnFaults(kind)) context.addIssue({ code: "custom", path, message });
  });

const KINDS = z.record(z.string(), KIND).refine((kinds) => Object.keys(kinds).length > 0, "it defines no kind");

type Fault = [path: (string | number)[], message: string];

/** Where a column is named that the kind lacks, or that cannot take what is put into it. */
function* columnFaults(kind: Kind): Generator<Fault> {
  const all = Object.keys(kind.columns);
  const ofEntities = all.filter((column) => holdsEntities(kind.columns[column]));
  const ofText = all.filter((column) => kind.columns[column] === "text");
  function* among(
    path: Fault[0],
    named: readonly string[],
    choices: readonly string[],
    what: string,
  ): Generator<Fault> {
    const wrong = named.find((column) => !choices.includes(column));
    if (wrong !== undefined) yield [path, `"${wrong}" is not one of the ${what} (${choices.join(", ")})`];
  }
  function* pair(path: Fault[0], named: readonly string[]): Generator<Fault> {
    if (named[0] === named[1]) yield [path, "expected two different columns"];
    yield* among(path, named, ofEntities, "columns of entities");
  }

  for (const field of ROW_FIELDS) if (all.includes(field)) yield [["columns", field], "every row has this already"];
  yield* among(["required"], kind.required?.flat() ?? [], all, "columns");
  yield* among(["identity"], kind.identity ?? [], all, "columns");
  yield* among(["former"], Object.keys(kind.former ?? {}), ofText, "text columns");
  if (kind.symmetric) yield* pair(["symmetric"], kind.symmetric);
  for (const [label, columns] of Object.entries(kind.labels ?? {})) yield* pair(["labels", label], columns);
  for (const [i, { roles, types = {}, set = {}, needs = [] }] of (kind.rules ?? []).entries()) {
    yield* among(
      ["rules", i, "roles"],
      [...Object.values(roles), ...Object.keys(types)],
      ofEntities,
      "columns of entities",
    );
    yield* among(["rules", i, "needs"], needs, all, "columns");
    yield* among(["rules", i, "set"], Object.keys(set), ofText, "text columns");
  }
}

/** Reads the user's own kinds, for tables and slot filling: a JSON object with each kind under its name. */
export async function readKinds(input: string): Promise<Kinds> {
  const remedy = "docs/events.md describes the file.";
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
