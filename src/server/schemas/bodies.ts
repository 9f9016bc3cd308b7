// What requests may send. Nothing here names a file on the server.

import { z } from "@hono/zod-openapi";
import { DATE_ORDERS } from "../../documents/dates.js";
import { INPUT_FORMATS } from "../../documents/formats.js";
import { EXPORT_FORMATS } from "../../exports/formats/index.js";
import type { CorrectionRequest } from "../../network/index.js";
import { analysisSchema } from "../../pipeline/options.js";
import { FILTER, name, wholeNumber, yesOrNo } from "./parameters.js";
import { entityType } from "./results.js";

const text = z.string();

const record = z.strictObject({
  text,
  id: text.or(z.int()).optional(),
  title: text.optional(),
  date: text.describe('The day of publication, against which "yesterday" is resolved').optional(),
  url: text.optional(),
  inDegree: z.int().optional(),
  pageStarts: z.array(z.int()).optional(),
  entities: z.array(z.strictObject({ start: z.int(), end: z.int(), type: entityType.optional() })).optional(),
});

/** A client's own rules and models could keep the one thread that all clients share busy for ever. */
export const analysisOptions = z.strictObject(analysisSchema.omit({ rules: true, trained: true, buffer: true }).shape);

export const textToAnalyse = record.extend({ options: analysisOptions.optional() });

export const documentsToAdd = z.strictObject({ documents: z.array(record).min(1) });

const file = z.file().openapi({ type: "string", format: "binary" });

export const filesToAdd = z.strictObject({
  file: z.preprocess((given) => [given].flat(), z.array(file)).describe("One part for each file"),
  encoding: text.describe("Of files that are not UTF-8, such as windows-1252").optional(),
  inputFormat: z.enum(INPUT_FORMATS).describe("Read every file so, whatever its name").optional(),
  textColumn: text.describe("The column of a table that holds the text").optional(),
  dateOrder: z.enum(DATE_ORDERS).describe("How to read 03/04/2006").optional(),
  ignoreIds: yesOrNo.describe("Name records by their file and row, not by their own ids").optional(),
  anyLanguage: yesOrNo.describe("Also read what does not seem to be English").optional(),
});

export const waiting = z.strictObject({ wait: yesOrNo.describe("Answer only when the job has ended").optional() });

export const correctionRequest = z.union(
  [
    z.strictObject({ merge: z.array(name).min(2).max(100).describe("The first keeps its name") }),
    z.strictObject({ split: name, alias: text }),
    z.strictObject({ split: name, documents: z.array(text).min(1) }),
    z.strictObject({ reject: text.describe("An instance's id") }),
  ],
  "expected {merge}, {split, alias}, {split, documents} or {reject}",
) satisfies z.ZodType<CorrectionRequest>;

export const exportRequest = z.strictObject({
  format: z.enum(EXPORT_FORMATS),
  reified: yesOrNo.describe("Instances as nodes").optional(),
  connected: yesOrNo.describe("Leave out entities that have no edge").optional(),
  evidence: wholeNumber(0).describe("Sentences for each edge; all by default").optional(),
  ...FILTER,
});
