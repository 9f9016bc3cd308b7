import type { Extraction } from "../../src/core/extraction.js";
import type { Qualifiers } from "../../src/core/instance.js";
import { resolveAnaphors } from "../../src/entities/anaphora.js";
import { groupNames } from "../../src/entities/document-entities.js";
import { loadLanguage } from "../../src/language/language.js";
import { Qualifier } from "../../src/qualifiers/qualifier.js";

export interface Options {
  readonly date?: string;
  /** Whether the sentences get a tree. */
  readonly parsed?: boolean;
  readonly extraction?: Partial<Extraction>;
}

/** The qualifiers of a predicate at the word marked as "*bought", so that no extractor has a say in the result. */
export async function qualify(marked: string, { date, parsed = true, extraction }: Options = {}): Promise<Qualifiers> {
  const document = { id: "test", text: marked.replace("*", ""), date };
  const language = await loadLanguage();
  const [sentences] = await language.tag([document]);
  if (parsed) await language.parse(sentences);
  const { entities, mentions } = groupNames(document.text, sentences);
  const index = sentences.findIndex(({ start }) => start.includes(marked.indexOf("*")));
  const anchor = sentences[index].start.indexOf(marked.indexOf("*"));
  const qualifier = new Qualifier(
    document,
    sentences,
    resolveAnaphors(document.text, sentences, entities, mentions),
    entities,
  );
  const lemma = sentences[index].lemma[anchor];
  return qualifier.qualify(index, {
    lemma,
    triggers: [anchor],
    anchor,
    arguments: [],
    confidence: null,
    rule: "verb",
    ...extraction,
  });
}
