// What the tagger sees of a word. Training calls this same code, so the two cannot drift apart.

export const SPELLING_ROWS = 8192;

// Typography and wire shorthand that the training text lacks, as the training text would have it.
const SAME_AS = new Map<string, string>([
  ...["“", "”", "``", "''", "«", "»", "„"].map((mark): [string, string] => [mark, '"']),
  ...Object.entries({
    "`": "'",
    "‘": "'",
    "–": "-",
    "—": "--",
    "…": "...",
    "-lrb-": "(",
    "-rrb-": ")",
    "-lsb-": "[",
    "-rsb-": "]",
    "-lcb-": "{",
    "-rcb-": "}",
    "£": "$",
    "€": "$",
    "¥": "$",
    mln: "million",
    bln: "billion",
    bn: "billion",
    pct: "percent",
    dlr: "dollar",
    dlrs: "dollars",
    cts: "cents",
    stg: "pounds",
  }),
]);

const EMOJI = /^[\p{Extended_Pictographic}\p{RI}]/u;

/** The form under which a word is looked up: lower case, no accents, every digit a zero. */
export function normalForm(word: string): string {
  const lower = word.toLowerCase();
  // An emoji would pass for an unknown name; as an asterisk it is known to be decoration.
  const plain = SAME_AS.get(lower) ?? (EMOJI.test(word) ? "*" : lower);
  return /^[a-z]*$/.test(plain)
    ? plain
    : plain
        .normalize("NFD")
        .replace(/[\p{M}\u00ad]/gu, "")
        .replaceAll("’", "'")
        .replace(/\d/g, "0");
}

/** FNV-1a over UTF-16 code units. */
export function hash(text: string, seed: number): number {
  let value = 0x811c9dc5 ^ seed;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return (value ^ (value >>> 15)) >>> 0;
}

/** Rows of the spelling table for the first three letters, the last three, the last two and the shape. */
export function spellingRows(word: string, normal: string): number[] {
  const shape = (/^[a-z]/.test(normal) ? word : normal)
    .slice(0, 24)
    .replace(/\p{Ll}/gu, "x")
    .replace(/\p{Lu}/gu, "X")
    .replace(/(.)\1{4,}/gu, "$1$1$1$1");
  return [normal.slice(0, 3), normal.slice(-3), normal.slice(-2), shape].map(
    (part, seed) => hash(part, seed + 1) % SPELLING_ROWS,
  );
}
