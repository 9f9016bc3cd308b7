// Letters that Unicode does not take apart into a plain letter and an accent.
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const PLAIN_NAME = /^[A-Za-z\d]+(?: [A-Za-z\d]+)*$/;
/** Most names are their own key, but for their case. */
const PLAIN_KEY = /^(?!the )[a-z\d]{2,}(?: [a-z\d]{2,})*$/;

/** A name as it is shown: line breaks and odd spaces become one plain space. */
export function withPlainSpaces(name: string): string {
  return PLAIN_NAME.test(name) ? name : name.replace(/[\s\p{Cc}\u200b\u2060]+/gu, " ").trim();
}

/** A name's words in lower case, without accents, punctuation or a leading "the". Each initial is a word. */
export function nameWords(name: string): string[] {
  const lower = name.toLowerCase();
  const words = PLAIN_NAME.test(lower)
    ? lower.split(" ")
    : (lower
        .normalize("NFKD")
        .replace(/[\u0300-\u036f\u00ad'’‘`ʻʼʾʿ]/g, "")
        .replace(/[øłđðıßæœ]/g, (letter) => PLAIN_LETTERS[letter])
        .replaceAll("&", " and ")
        .match(/[\p{L}\p{M}\p{N}+#]+/gu) ?? [lower]);
  return words.length > 1 && words[0] === "the" ? words.slice(1) : words;
}

/** What spellings of one name share: "The U.S. Navy" and "US NAVY" both give "us navy". */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  if (PLAIN_KEY.test(lower)) return lower;
  const words = nameWords(name);
  const isLetter = (word: string) => word.length === 1 && word >= "a";
  return words.reduce((key, word, i) => key + (isLetter(word) && isLetter(words[i - 1]) ? "" : " ") + word);
}

/** Whether a word of a key numbers a name, and so tells it from its neighbours: "Fund II", "Depot 41". */
export function isNumbering(word: string): boolean {
  return /\d|^(?=.)x{0,3}(?:ix|iv|v?i{0,3})$|^(?:one|two|three|four|five|first|second|third|fourth|fifth)$/.test(word);
}
