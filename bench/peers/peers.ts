import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { type Row, writeJsonLines, writeLines } from "../corpus.js";
import { type CommandLine, projectPath } from "../process.js";

export interface Peer {
  readonly name: string;
  readonly title: string;
  readonly install: CommandLine;
  /** The share of the corpus that it is timed on, which keeps the slow ones short. */
  readonly share: number;
  corpusCommand(rows: readonly Row[]): CommandLine;
  /** Prints triples with offsets, as `triples.ts` reads them. */
  triplesCommand?(rows: readonly Row[]): CommandLine;
}

const home = (name: string) => projectPath(`bench/peers/installed/${name}`);
const source = (path: string) => projectPath(`bench/peers/${path}`);

function maven(name: string): CommandLine {
  return [
    "mvn",
    "-q",
    "-f",
    source(`${name}/pom.xml`),
    "dependency:copy-dependencies",
    `-DoutputDirectory=${home(name)}`,
  ];
}

function java(name: string, heap: string, ...words: string[]): CommandLine {
  return ["java", `-Xmx${heap}`, "-Dfile.encoding=UTF-8", "-cp", `${home(name)}/*`, ...words];
}

function javaTriples(name: string, heap: string): (rows: readonly Row[]) => CommandLine {
  return (rows) => {
    const lines = rows.map(({ text }) => text.replace(/\s/g, " "));
    return java(name, heap, source(`${name}/Triples.java`), writeLines("txt", lines));
  };
}

export const REVERB: Peer = {
  name: "reverb",
  title: "ReVerb 1.4.3",
  install: maven("reverb"),
  share: 1,
  corpusCommand(rows) {
    const corpus = writeLines(
      "txt",
      rows.map(({ text }) => `${text}\n`),
    );
    return java("reverb", "1g", "edu.washington.cs.knowitall.util.CommandLineReVerb", "-q", corpus);
  },
  triplesCommand: javaTriples("reverb", "1g"),
};

// Its own command reads a file as one document and runs out of memory, so it is called once for each document.
const stanfordTriples = javaTriples("stanford", "3g");

export const STANFORD: Peer = {
  name: "stanford",
  title: "Stanford OpenIE 4.5.10",
  install: maven("stanford"),
  share: 0.1,
  corpusCommand: stanfordTriples,
  triplesCommand: stanfordTriples,
};

export function spacyCommand(job: "corpus" | "names", file: string): CommandLine {
  return [`${home("spacy")}/bin/python`, source("spacy/run.py"), job, file];
}

export const SPACY: Peer = {
  name: "spacy",
  title: "spaCy 3.8 en_core_web_sm",
  install: [
    "micromamba",
    "create",
    "-qy",
    "-p",
    home("spacy"),
    "-c",
    "conda-forge",
    "spacy=3.8",
    "spacy-model-en_core_web_sm",
  ],
  share: 0.2,
  corpusCommand: (rows) => spacyCommand("corpus", writeJsonLines(rows)),
};

export const PEERS: readonly Peer[] = [REVERB, SPACY, STANFORD];

/** Written last, so that a broken download does not pass for an installation. */
const receipt = (peer: Peer) => `${home(peer.name)}/installed`;

export function isInstalled(peer: Peer): boolean {
  return existsSync(receipt(peer));
}

export function install(peer: Peer): void {
  const [program, ...words] = peer.install;
  const { error, status } = spawnSync(program, words, { stdio: ["ignore", 2, 2] });
  if (error) throw new Error(`Installing ${peer.title} needs ${program} (${error.message}).`);
  if (status !== 0) throw new Error(`${program} could not install ${peer.title}.`);
  writeFileSync(receipt(peer), "");
}
