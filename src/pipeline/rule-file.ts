import { z } from "zod";
import type { Role } from "../core/extraction.js";
import { PREDICATE_TYPES, type RoleRule, type Step } from "../core/role-rule.js";
import { DEPRELS } from "../core/tags.js";
import { DocumentProblem } from "../documents/problem.js";
import { readTextFile } from "../documents/source.js";

const STEPS = new Set<unknown>(DEPRELS.flatMap((label) => [`>${label}`, `<${label}`]));
// Each step may branch, so a long path could take very long.
const MOST_STEPS = 6;

const keyword = z.string().trim().toLowerCase();

const RULE = z
  .strictObject({
    name: z.string().min(1),
    predicate: keyword.pipe(z.enum(PREDICATE_TYPES)),
    trigger: keyword.pipe(z.enum(["verb", "noun"])),
    path: z
      .array(z.custom<Step>((step) => STEPS.has(step), 'expected ">" or "<" and a dependency label, as in ">obj"'))
      .min(1)
      .max(MOST_STEPS),
    preposition: keyword.optional(),
    lemmas: z.array(keyword).optional(),
    role: z.custom<Role>(
      (role) => typeof role === "string" && /^(?:subject|[a-z_]+_object)$/.test(role),
      'expected "subject", "direct_object", "prep_object" or one such as "for_object"',
    ),
    example: z.string().optional(),
  })
  .refine(
    (rule) => rule.predicate !== "copula+noun" || rule.trigger === "noun",
    "a copula+noun rule starts from the noun",
  );

export const RULES = z
  .array(RULE)
  .refine((rules) => new Set(rules.map(({ name }) => name)).size === rules.length, "two rules have the same name");

/** Reads a JSON list of rules, for the option `rules`. */
export async function readRules(input: string): Promise<RoleRule[]> {
  const remedy = "docs/rules.md describes the file.";
  let json: unknown;
  try {
    json = JSON.parse(await readTextFile(input));
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new DocumentProblem({ input }, `not JSON (${cause.message.replace(/\s+/g, " ")}).`, { remedy, cause });
  }
  const { data, error } = RULES.safeParse(json);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  const place =
    path.length > 0 ? `rule ${Number(path[0]) + 1}${path.length > 1 ? `, "${String(path[1])}"` : ""}: ` : "";
  throw new DocumentProblem({ input }, `${place}${message}.`, { remedy, cause: error });
}
