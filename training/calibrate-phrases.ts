// Fits the confidence of `--arguments phrases`.
import { phraseMethod } from "../src/extractors/phrases/phrase-method.js";
import { carbExamples, writeWeights } from "./carb-examples.js";

const [data] = process.argv.slice(2);
if (!data) throw new Error("Give the data folder, the one that holds eval/carb and eval/benchie.");
writeWeights("phrase-confidence.json", await carbExamples(data, phraseMethod()));
