import { type ErrorCode, RelatumError } from "../core/errors.js";

/** The input of documents that come from no file: standard input, `--text`, or a program's own objects. */
export const NO_FILE = "-";

/** Where a document stands in an input that holds many. */
export interface Position {
  /** From 1. Absent when the input is one document. */
  readonly line?: number;
  /** What `line` counts, if not lines. */
  readonly unit?: "row" | "record" | "message";
}

/** Where a document stands. */
export interface Place extends Position {
  /** The file's path, spelled as in default ids, or "-". */
  readonly input: string;
}

export function describePlace({ input, line, unit }: Place): string {
  const name = input === NO_FILE ? "input" : input;
  return line === undefined ? name : `${name}, ${unit ?? "line"} ${line}`;
}

/** A file or document that could not be used. The job goes on without it. */
export class DocumentProblem extends RelatumError {
  readonly input: string;
  readonly line?: number;

  constructor(place: Place, problem: string, options: { remedy: string; code?: ErrorCode; cause?: unknown }) {
    super(options.code ?? "input-unreadable", `${describePlace(place)}: ${problem}`, options);
    this.input = place.input;
    this.line = place.line;
  }
}

/** For `catch`: a fault of ours must not pass for a fault of the input. */
export function asProblem(error: unknown): DocumentProblem {
  if (error instanceof DocumentProblem) return error;
  throw error;
}

/** Explains an error from the library that reads a format. */
export function libraryProblem(place: Place, format: string, cause: unknown): DocumentProblem {
  if (cause instanceof DocumentProblem) return cause;
  if (cause instanceof Error && "syscall" in cause) return systemProblem(place.input, cause);
  const detail = cause instanceof Error ? cause.message.replace(/\.$/, "") : cause;
  const remedy = "Copy, download or save it again. If it is of another format, name that with --input-format.";
  return new DocumentProblem(place, `it is damaged, or cannot be read as ${format} (${detail}).`, { remedy, cause });
}

const SYSTEM_CAUSES: Record<string, [problem: string, remedy: string]> = {
  EACCES: ["no permission to read it.", "Change its permissions, or leave it out."],
  EISDIR: ["this is a folder.", "Name a file."],
  Z_BUF_ERROR: ["the gzip file ends early, so its last documents are missing.", "Copy or download it again."],
  Z_DATA_ERROR: ["the gzip file is damaged, so its last documents are missing.", "Copy or download it again."],
};

/** Explains an error from the file system or from zlib. */
export function systemProblem(input: string, cause: unknown): DocumentProblem {
  if (!(cause instanceof Error && "errno" in cause && "code" in cause)) return asProblem(cause);
  if (cause.code === "ENOENT" || cause.code === "ENOTDIR" || cause.code === "ENAMETOOLONG") {
    const remedy = "Check the path, and quote it if it has spaces. Text itself can come on standard input.";
    return new DocumentProblem({ input }, "no such file or folder.", { code: "input-missing", remedy, cause });
  }
  const [problem, remedy] = SYSTEM_CAUSES[String(cause.code)] ?? [cause.message, "Check the file, or leave it out."];
  return new DocumentProblem({ input }, problem, { remedy, cause });
}
