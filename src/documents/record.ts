import { createHash } from "node:crypto";
import { z } from "zod";
import type { Document, GivenEntity } from "../core/document.js";
import { ENTITY_TYPES } from "../core/tags.js";
import { type DateOrder, possibleDates } from "./dates.js";
import { MOST_DOCUMENT_BYTES, tooLargeProblem } from "./limits.js";
import { DocumentProblem, NO_FILE, type Place } from "./problem.js";

/** A document as users write it: only `text` is required. */
export type DocumentRecord = Omit<Document, "id"> & { readonly id?: string | number };

/** Tables and data frames write a missing value as null or as an empty string. */
const optional = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (value === null || value === "" ? undefined : value), schema.optional()).optional();

const string = z.string("must be a string");
const count = z.preprocess(
  (value) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value),
  z.int("must be a whole number").min(0, "must not be negative"),
);
const entityType = string
  .trim()
  .toUpperCase()
  .pipe(z.enum(ENTITY_TYPES, `must be one of ${ENTITY_TYPES.join(", ")}`));

const date = z.union([string, z.number()], "must be a string").transform((value, context) => {
  const dates = possibleDates(value);
  if (dates.length === 1) return dates[0];
  const fault = dates.length ? `could be ${dates.join(" or ")}` : "is not a date with a four-digit year";
  const option = dates.length ? ", or add --date-order day-first or month-first" : "";
  context.addIssue(`is ${JSON.stringify(value)}, which ${fault}; write it as YYYY-MM-DD${option}`);
  return z.NEVER;
});

const entity = z.object(
  {
    start: count,
    end: count,
    type: optional(entityType),
  },
  'must be like {"start": 0, "end": 4, "type": "ORG"}',
);

const record = z.object(
  {
    text: z.string({
      error: ({ input }) => (input === undefined ? "is missing" : "must be a string"),
    }),
    // Beyond 2^53, JSON.parse has already changed a number's last digits.
    id: optional(
      z
        .custom<string | number>(
          (id) => typeof id === "string" || Number.isSafeInteger(id),
          "must be a string, or a whole number of up to 15 digits",
        )
        .transform(String),
    ),
    title: optional(z.union([string, z.number().transform(String)], "must be a string")),
    date: optional(date),
    url: optional(string),
    inDegree: optional(count),
    pageStarts: optional(
      z
        .array(count, "must be a list")
        .refine((starts) => starts.every((start, i) => i === 0 || start >= starts[i - 1]), "must be in rising order"),
    ),
    // An object is another program's field of that name, as in exports of tweets.
    entities: optional(
      z.preprocess(
        (value) => (typeof value === "object" && !Array.isArray(value) ? undefined : value),
        z.array(entity, "must be a list").optional(),
      ),
    ),
  },
  'must be an object with a "text" field',
);

/** Checks a record from any format and gives it an id. Throws a `DocumentProblem`. */
export function toDocument(fields: unknown, place: Place, dateOrder?: DateOrder): Document {
  const { data, error } = record.safeParse(dateOrder ? withSettledDate(fields, dateOrder) : fields);
  if (error) {
    const [{ path, message }] = error.issues;
    const remedy =
      message === "is missing"
        ? `Put the document in a field named "text". This record has: ${Object.keys(fields as object).join(", ")}.`
        : "Correct the record.";
    const subject = path.length ? `"${z.core.toDotPath(path)}"` : "a document";
    throw new DocumentProblem(place, `${subject} ${message}.`, { remedy });
  }
  if (data.text.length > MOST_DOCUMENT_BYTES) throw tooLargeProblem(place);
  if (data.entities) checkEntities(data.entities, data.text, place);
  return { ...data, id: data.id ?? defaultId(data.text, place) };
}

function withSettledDate(fields: unknown, order: DateOrder): unknown {
  const written = (fields as { date?: unknown } | null)?.date;
  const [monthFirst, dayFirst] = typeof written === "string" ? possibleDates(written) : [];
  return dayFirst ? { ...(fields as object), date: order === "day-first" ? dayFirst : monthFirst } : fields;
}

/** Sorts them too. */
function checkEntities(entities: GivenEntity[], text: string, place: Place): void {
  let previousEnd = 0;
  for (const { start, end } of entities.sort((a, b) => a.start - b.start)) {
    let fault: string | undefined;
    if (end > text.length) fault = `lies outside the text, whose length is ${text.length}`;
    else if (text.slice(start, end).trim() === "") fault = "holds no word";
    else if (start < previousEnd) fault = "overlaps the one before it";
    if (fault) {
      const remedy = 'Offsets count UTF-16 code units of "text", from 0, and "end" is exclusive.';
      throw new DocumentProblem(place, `the entity from ${start} to ${end} ${fault}.`, { remedy });
    }
    previousEnd = end;
  }
}

/** Text from no file is named by its content, so that one piped text never replaces another in a network. */
function defaultId(text: string, { input, line }: Place): string {
  const name = input === NO_FILE ? `text-${createHash("sha256").update(text).digest("hex").slice(0, 12)}` : input;
  return line === undefined ? name : `${name}:${line}`;
}
