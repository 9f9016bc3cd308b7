import type { Model, TextOptions } from "../core/options.js";
import { type Frame, isParsed, type ParsedSentence, type Sentence } from "../core/sentence.js";
import { type DeepNetworks, deepenSentences, framesAt, loadDeepNetworks } from "./deep/deepen.js";
import { Lexicon } from "./lexicon.js";
import { type LinkerNetwork, type LinkQuery, scoreLinks } from "./linker.js";
import type { ModelFile } from "./model-files.js";
import { type ParserNetworks, parseSentences } from "./parser.js";
import { loadNetwork, type Network } from "./runtime.js";
import { segment, type Text } from "./segment.js";
import { type EncodedSentence, type TaggerOutput, tagSegments } from "./tagger.js";

type Encoded = ParsedSentence & EncodedSentence;

/** The language models. A sentence's result never depends on the others in the same call. */
export class Language {
  private readonly linkers: Partial<Record<ModelFile, Promise<LinkerNetwork>>> = {};
  private deep: Promise<DeepNetworks> | undefined;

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
  async parse(sentences: readonly Sentence[], model?: Model): Promise<ParsedSentence[]> {
    if (model === "deep") return this.deepen(sentences);
    await parseSentences(this.parser, sentences.filter((sentence) => !isParsed(sentence)) as EncodedSentence[]);
    return sentences as ParsedSentence[];
  }

  /** Gives each of these sentences the deep model's tree, in place of any other, and its frames. */
  async deepen(sentences: readonly Sentence[]): Promise<ParsedSentence[]> {
    const shallow = await this.parse(sentences.filter(({ frames }) => !frames));
    if (shallow.length > 0) await deepenSentences(await this.deepNetworks(), shallow as Encoded[]);
    return sentences as ParsedSentence[];
  }

  /** The roles under these words, whether or not the model takes them for predicates. */
  async framesAt(sentence: Sentence, predicates: readonly number[]): Promise<Frame[]> {
    await this.deepen([sentence]);
    return framesAt(await this.deepNetworks(), sentence as Encoded, predicates);
  }

  private deepNetworks(): Promise<DeepNetworks> {
    this.deep ??= loadDeepNetworks();
    return this.deep;
  }

  /** Runs the link model on sentences that came from `parse` or `deepen`. Each has a head of its own. */
  async link(queries: readonly LinkQuery<ParsedSentence>[]): Promise<Float32Array[]> {
    const chances: Float32Array[] = [];
    for (const file of ["linker.onnx", "deep/linker.onnx"] as const) {
      const places = [...queries.keys()].filter((i) => !queries[i].sentence.frames === (file === "linker.onnx"));
      if (places.length === 0) continue;
      this.linkers[file] ??= loadNetwork(file);
      const scored = await scoreLinks(
        await this.linkers[file],
        places.map((i) => queries[i] as LinkQuery<Encoded>),
      );
      for (const [at, i] of places.entries()) chances[i] = scored[at];
    }
    return chances;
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
