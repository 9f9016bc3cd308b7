import { readModel } from "../model-files.js";

/** A word is read as the sum of this many pieces. Row 0 is empty, and fills the rest. */
export const PIECES_PER_WORD = 4;
const LONGEST_PIECE = 18;
const MOST_REMEMBERED = 50_000;

let rows: Map<string, number> | undefined;
const remembered = new Map<string, Int32Array>();

function rowOf(piece: string): number | undefined {
  rows ??= new Map(
    readModel("deep/pieces.txt")
      .toString()
      .split("\n")
      .map((line, row) => [line, row]),
  );
  return rows.get(piece);
}

/** BERT's greedy split of a word in its normal form. A longer word keeps its first pieces and its last. */
export function piecesOf(normal: string): Int32Array {
  let pieces = remembered.get(normal);
  if (!pieces) {
    const all = (normal.match(/[\p{L}\p{N}]+|\S/gu) ?? []).flatMap(split);
    if (all.length > PIECES_PER_WORD) all.splice(PIECES_PER_WORD - 1, all.length - PIECES_PER_WORD);
    pieces = new Int32Array(PIECES_PER_WORD);
    pieces.set(all);
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(normal, pieces);
  }
  return pieces;
}

function split(run: string): number[] {
  const found: number[] = [];
  for (let start = 0; start < run.length; ) {
    let end = Math.min(run.length, start + LONGEST_PIECE);
    const row = (): number | undefined => rowOf((start > 0 ? "##" : "") + run.slice(start, end));
    while (end > start && row() === undefined) end--;
    if (end === start) return [rowOf("[UNK]") as number];
    found.push(row() as number);
    start = end;
  }
  return found;
}
