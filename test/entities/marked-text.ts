import type { GivenEntity } from "../../src/core/document.js";
import type { Name, Sentence } from "../../src/core/sentence.js";
import { loadLanguage } from "../../src/language/language.js";

/**
 * Tags a text whose names are marked as "[Ada Kay|PER]", as if the recogniser had found just those, so that a test
 * holds whatever the model makes of them. "[Ada Kay|PER!]" is a name that the user gave.
 */
export async function tagMarked(marked: string): Promise<{ text: string; sentences: Sentence[] }> {
  const marks = new Map<number, Pick<Name, "type" | "given">>();
  const entities: GivenEntity[] = [];
  let removed = 0;
  const text = marked.replace(/\[([^|\]]+)\|([A-Z]+)(!?)\]/g, (whole, name: string, type, given, at: number) => {
    const start = at - removed;
    marks.set(start, { type, given: given === "!" });
    entities.push({ start, end: start + name.length });
    removed += whole.length - name.length;
    return name;
  });
  const [sentences] = await (await loadLanguage()).tag([{ text, entities }]);
  for (const sentence of sentences) {
    const names = sentence.names.filter(({ first }) => marks.has(sentence.start[first]));
    Object.assign(sentence, { names: names.map((name) => ({ ...name, ...marks.get(sentence.start[name.first]) })) });
  }
  return { text, sentences };
}
