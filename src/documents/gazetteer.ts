import type { Document, GivenEntity } from "../core/document.js";
import type { EntityType } from "../core/tags.js";

export interface ListedName {
  readonly name: string;
  readonly type?: EntityType;
}

const WORD = /[\p{L}\p{M}\p{N}]+|\S/gu;
const NOT_ASCII = /[^\0-\x7f]/;
const BLANK_LINE = /\n\s*\n/;

/** A user's list of names, found in a text in one pass however long the list is. */
export class Gazetteer {
  /** By lower-case words joined with spaces. Every start of a name is a key too, so a search knows when to stop. */
  readonly #names = new Map<string, (ListedName & { readonly words: readonly string[] })[]>();

  constructor(names: Iterable<ListedName>) {
    for (const listed of names) {
      const words = (listed.name.match(WORD) ?? []).map(plain);
      let key = "";
      for (const word of words) {
        key = extend(key, word);
        if (!this.#names.has(key)) this.#names.set(key, []);
      }
      this.#names.get(key)?.push({ ...listed, words });
    }
  }

  /** The document with the listed names among its `entities`. Its own entities come first. */
  mark(document: Document): Document {
    const own = document.entities ?? [];
    let next = 0;
    const found = this.#find(document.text).filter(({ start, end }) => {
      while (next < own.length && own[next].end <= start) next++;
      return next === own.length || own[next].start >= end;
    });
    if (found.length === 0) return document;
    return { ...document, entities: [...own, ...found].sort((a, b) => a.start - b.start) };
  }

  #find(text: string): GivenEntity[] {
    const found: GivenEntity[] = [];
    const scan = new RegExp(WORD);
    for (let first = scan.exec(text); first; first = scan.exec(text)) {
      let resume = scan.lastIndex;
      let longest: GivenEntity | undefined;
      const words: string[] = [];
      let key = "";
      for (let word: RegExpExecArray | null = first; word; word = scan.exec(text)) {
        const spelling = plain(word[0]);
        key = extend(key, spelling);
        const candidates = this.#names.get(key);
        if (!candidates || BLANK_LINE.test(text.slice(first.index, word.index))) break;
        words.push(spelling);
        const match = candidates.find((listed) => listed.words.every((each, i) => fitsCase(each, words[i])));
        if (match) {
          longest = { start: first.index, end: scan.lastIndex, type: match.type, listed: true };
          resume = scan.lastIndex;
        }
      }
      if (longest) found.push(longest);
      scan.lastIndex = resume;
    }
    return found;
  }
}

function plain(word: string): string {
  return NOT_ASCII.test(word) ? word.normalize().replace("’", "'") : word;
}

function extend(key: string, word: string): string {
  return key ? `${key} ${word.toLowerCase()}` : word.toLowerCase();
}

/** A capital in the list needs one in the text, so "Apple" is not "apple" and "WHO" is not "Who". */
function fitsCase(listed: string, written: string): boolean {
  return [...listed].every((letter) => letter === letter.toLowerCase() || written.includes(letter));
}
