// The HTTP API's types, for the explorer and other clients. Nothing here exists at run time.

import type { z } from "zod";
import type { Instance } from "../core/instance.js";
import type { Correction } from "../network/index.js";
import type { DocumentSentence } from "../pipeline/extract.js";
import type { Failure } from "./failures.js";
import type { Job } from "./jobs.js";
import type { About } from "./routes/about.js";
import type * as bodies from "./schemas/bodies.js";
import type { QUESTIONS } from "./schemas/questions.js";
import type { Answer, QuestionName } from "./threads/answers.js";

export type { Amount, Argument, Instance, Status, TextSpan } from "../core/instance.js";
export type { RelatedPair } from "../core/relation.js";
export type { EntityType } from "../core/tags.js";
export type { Snapshot, SnapshotEdge } from "../exports/formats/html-snapshot.js";
export type {
  Correction,
  Description,
  Edge,
  Entity,
  Evidence,
  Fact,
  Filter,
  Passage,
  Statement,
} from "../network/index.js";
export type { Page } from "./threads/answers.js";
export type { About, Answer, DocumentSentence, Failure, Job, QuestionName };

/** Parameters as values, before they are written into a query string. Those with a default may be left out. */
type Parameters<Schema extends z.ZodType> = {
  [Key in keyof z.input<Schema>]: z.output<Schema>[Key & keyof z.output<Schema>];
};

/** `GET /api/NAME?QUERY` gives `Answer<NAME>`. */
export type Query<Name extends QuestionName> = Parameters<(typeof QUESTIONS)[Name]["query"]>;

/** The body of every answer whose status is 400 or more. */
export interface ErrorBody {
  readonly error: Failure;
}

/** The requests that are not questions. */
export interface Requests {
  "GET /api/about": { answer: About };
  "GET /api/export": { query: Parameters<typeof bodies.exportRequest> };
  "GET /api/export/table": { query: Omit<Query<"table">, "limit" | "offset" | "evidence"> };
  "POST /api/extract": { body: z.input<typeof bodies.textToAnalyse>; answer: { instances: Instance[] } };
  "POST /api/parse": { body: z.input<typeof bodies.textToAnalyse>; answer: { sentences: DocumentSentence[] } };
  "POST /api/documents": { body: z.input<typeof bodies.documentsToAdd>; answer: Job };
  /** A multipart form. */
  "POST /api/files": { form: Parameters<typeof bodies.filesToAdd>; answer: Job };
  "GET /api/jobs": { answer: { items: Job[] } };
  "GET /api/jobs/{id}": { answer: Job };
  "DELETE /api/document": { query: { id: string }; answer: { removed: string } };
  "POST /api/corrections": { body: z.input<typeof bodies.correctionRequest>; answer: Correction };
  "DELETE /api/corrections/{id}": { answer: Correction };
}
