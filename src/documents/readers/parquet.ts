import { brotliDecompressSync, gunzipSync } from "node:zlib";
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type Compressors,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  snappyUncompress,
} from "hyparquet";
import { fieldsOf, findColumns, noTextProblem } from "../columns.js";
import { checkExpansion, MB, MOST_FILE_BYTES } from "../limits.js";
import { DocumentProblem, libraryProblem } from "../problem.js";
import { decode, type Source, wholeBytes } from "../source.js";
import { ZstdDecoder } from "../zstd.js";
import type { Entry, ReaderOptions } from "./reader.js";

/** The columns that are read of one row group are in memory together. */
const MOST_GROUP_BYTES = 1024 * MB;
const MOST_GROUP_ROWS = 10_000_000;

/** A document in each row, a row group at a time. */
export async function* read(source: Source, { textColumn }: ReaderOptions): AsyncGenerator<Entry | DocumentProblem> {
  try {
    const file = await randomAccess(source);
    const metadata = await parquetMetadataAsync(file);
    const names = parquetSchema(metadata).children.map(({ element }) => element.name);
    const columns = findColumns(names, textColumn);
    if (!columns) throw noTextProblem(source, names, textColumn);
    const wanted = [...new Set(Object.values(columns))];
    const compressors = guardedCompressors(source, file.byteLength);
    let line = 0;
    let characters = 0;
    for (const group of metadata.row_groups) {
      const size = group.columns
        .filter(({ meta_data }) => wanted.includes(meta_data?.path_in_schema[0] ?? ""))
        .reduce((sum, { meta_data }) => sum + Number(meta_data?.total_uncompressed_size), 0);
      checkExpansion(source, file.byteLength, size);
      if (size > MOST_GROUP_BYTES || group.num_rows > MOST_GROUP_ROWS) throw largeGroup(source);
      const range = { rowStart: line, rowEnd: line + Number(group.num_rows) };
      const parsers = { stringFromBytes: (bytes?: Uint8Array) => bytes && decode(bytes, "utf-8", source) };
      for (const row of await parquetReadObjects({ file, metadata, columns: wanted, compressors, parsers, ...range })) {
        const fields = fieldsOf(columns, (column) => asJson(row[column]));
        line++;
        if (fields.text === null || fields.text === undefined || fields.text === "") continue;
        // A dictionary can repeat one long text in every row at no cost.
        characters += String(fields.text).length;
        checkExpansion(source, file.byteLength, characters);
        yield { fields, line, unit: "row" };
      }
    }
  } catch (cause) {
    throw libraryProblem(source, "Parquet", cause);
  }
}

/** Parquet's index is at its end, so a stream must be held whole. */
async function randomAccess(source: Source): Promise<AsyncBuffer> {
  if (source.path) return asyncBufferFromFile(source.path);
  return new Uint8Array(await wholeBytes(source, MOST_FILE_BYTES)).buffer;
}

/** A page may be larger than its row group says, so what is unpacked is counted too. */
function guardedCompressors(source: Source, fileSize: number): Compressors {
  let total = 0;
  const guarded = (unpack: (page: Uint8Array, size: number) => Uint8Array) => (page: Uint8Array, size: number) => {
    total += size;
    checkExpansion(source, fileSize, total);
    if (size > MOST_GROUP_BYTES) throw largeGroup(source);
    return size === 0 ? new Uint8Array() : unpack(page, size);
  };
  return {
    GZIP: guarded((page, maxOutputLength) => gunzipSync(page, { maxOutputLength })),
    BROTLI: guarded((page, maxOutputLength) => brotliDecompressSync(page, { maxOutputLength })),
    ZSTD: guarded((page) => Buffer.concat([...new ZstdDecoder(source).push(page, true)])),
    SNAPPY: guarded((page, size) => {
      const output = new Uint8Array(size);
      snappyUncompress(page, output);
      return output;
    }),
  };
}

function largeGroup(source: Source): DocumentProblem {
  const problem = `a row group has more than ${MOST_GROUP_BYTES / MB} MB or ${MOST_GROUP_ROWS} rows.`;
  const remedy = "Write the file with smaller row groups, as with pandas' row_group_size=10000.";
  return new DocumentProblem(source, problem, { remedy });
}

function asJson(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Date) return value.toJSON();
  if (Array.isArray(value)) return value.map(asJson);
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, asJson(each)]));
}
