import type { TextOptions } from "../core/options.js";
import { isParsed, type ParsedSentence, type Sentence } from "../core/sentence.js";
import { Lexicon } from "./lexicon.js";
import { type LinkerNetwork, type LinkQuery, scoreLinks } from "./linker.js";
import { type ParserNetworks, parseSentences } from "./parser.js";
import { loadNetwork, type Network } from "./runtime.js";
import { segment, type Text } from "./segment.js";
import { type EncodedSentence, type TaggerOutput, tagSegments } from "./tagger.js";

/** The language models. A sentence's result never depends on the others in the same call. */
export class Language {
  private linker: Promise<LinkerNetwork> | undefined;

  constructor(
    readonly lexicon: Lexicon,
    private readonly tagger: Network<TaggerOutput>,
    private readonly parser: ParserNetworks,
  ) {}

  /** Each text's sentences, with tags, lemmas, chunks, names and dates. */
  async tag(texts: readonly Text[], options: TextOptions = {}): Promise<Sentence[][]> {
    const segments = texts.map((text) => segment(text, options));
    const sentences = await tagSegments(this.tagger, this.lexicon, segments.flat());
    let end = 0;
    return segments.map(({ length }) => {
      end += length;
      return sentences.slice(end - length, end);
    });
  }

  /** Adds a tree to each of these sentences, which came from `tag`. */
  async parse(sentences: readonly Sentence[]): Promise<ParsedSentence[]> {
    await parseSentences(this.parser, sentences.filter((sentence) => !isParsed(sentence)) as EncodedSentence[]);
    return sentences as ParsedSentence[];
  }

  /** Runs the link model on sentences that came from `parse`. */
  async link(queries: readonly LinkQuery<ParsedSentence>[]): Promise<Float32Array[]> {
    this.linker ??= loadNetwork("linker.onnx");
    return scoreLinks(await this.linker, queries as LinkQuery<ParsedSentence & EncodedSentence>[]);
  }
}

let loading: Promise<Language> | undefined;

/** Loads the models once for each thread. */
export function loadLanguage(): Promise<Language> {
  loading ??= load();
  return loading;
}

async function load(): Promise<Language> {
  return new Language(new Lexicon(), await loadNetwork("tagger.onnx"), {
    arcs: await loadNetwork("parser.onnx"),
    labels: await loadNetwork("labeller.onnx"),
  });
}
