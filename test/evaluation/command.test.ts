import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { file, pair } from "./files.js";

function relatumEval(...words: string[]) {
  return spawnSync(process.execPath, ["dist/cli/main.js", "eval", ...words], { encoding: "utf8" });
}

const pairs = file(
  pair("found", "Northwind Trading acquired\nBrio Foods last year.", ["Northwind Trading", "Brio Foods"], "acquired"),
  pair("mislabelled", "Mary Smith visited New York.", ["Mary Smith", "New York"]),
);

it("scores a method, and shows each miss with what was extracted", () => {
  const { status, stdout } = relatumEval(pairs, "--method", "exemplar", "--misses");
  expect(status).toBe(0);
  expect(stdout).toContain("mislabelled (spurious): Mary Smith visited New York.");
  expect(stdout).toContain("visited(subject: Mary Smith, direct_object: New York)");
  expect(stdout).toMatch(/pairs +0\.500 +1\.000 +0\.667/);
});

it("moves the labels when it swaps in the placeholders", () => {
  const [result] = JSON.parse(
    relatumEval(pairs, "--method", "exemplar", "--placeholders", "--misses", "--json").stdout,
  );
  expect(result.scores.pairs.recall).toBe(1);
  expect(result.misses).toMatchObject([{ text: "Europe visited Asia.", expected: ["no relation (Europe, Asia)"] }]);
});

it("scores our own tuples, with a result for each file", () => {
  const sentence = "Mary Smith visited London .";
  const carb = file([sentence, "visited", "Mary Smith", "London"]);
  const benchie = file(`sent_id:1\t${sentence}`, "1--> Cluster 1:", "Mary Smith --> visited --> London");
  expect(JSON.parse(relatumEval(carb, benchie, "--json").stdout)).toMatchObject([
    { task: "carb", scores: { allTuples: { f: 1 } } },
    { task: "benchie", scores: { facts: { f: 1 } } },
  ]);
});

it("exits with 1 on a broken row, and with 2 on a wrong call", () => {
  const broken = file('{"trigger": null, "text": ');
  expect(relatumEval(broken)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(`${broken}, line 1`),
  });
  expect(relatumEval(pairs, "--task", "nothing").status).toBe(2);
});
