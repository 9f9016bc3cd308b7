const OPEN_END =
  /(?:[,&(/–—-]|\b(?:a|an|the|of|in|on|at|to|by|for|from|with|and|or|but|as|that|is|are|was|were|has|have|had|its|his|her|their|said))$/;

/** Whether the words on either side of a line break show that a sentence runs on over it. */
export function runsOn(line: string, next: string): boolean {
  return /^\p{Ll}+\b(?!\p{Lu})/u.test(next) || OPEN_END.test(line.slice(-8));
}

/** What opens an item of a list. */
export const BULLET = /^(?:[•◦▪▫■●○‣⁃∙·➢✓\uf000-\uf0ff]\s*|[*–-]\s+)/;
export const ITEM_NUMBER = /^\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4})[.)]\s/;

/** Paragraphs with single spaces and a blank line between them, which ends a sentence. */
export function joinParagraphs(paragraphs: readonly string[]): string {
  return paragraphs.map(tidy).filter(Boolean).join("\n\n");
}

/** Soft hyphens and zero-width spaces would split a word in two. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}
