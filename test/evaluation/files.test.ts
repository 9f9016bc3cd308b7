import { tmpdir } from "node:os";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { file, fileOfBytes, instance, pair } from "./files.js";

const row = pair("a", "Acme bought Brio.", ["Acme", "Brio"], "bought");
const predictions = file(instance(row, "bought", ["subject:Acme", "direct_object:Brio"]));
const saved = `\ufeff\r\n${JSON.stringify(row)}\r\n\r\n`;

it.each([
  ["a byte-order mark and Windows line ends", Buffer.from(saved)],
  ["UTF-16", Buffer.from(saved, "utf16le")],
  ["gzip", gzipSync(saved)],
])("reads a file with %s", async (_, bytes) => {
  expect((await evaluate(fileOfBytes(bytes), { predictions })).scores.pairs.f).toBe(1);
});

it.each([
  ['{"id": "b", "text": ', /not JSON/],
  [{ ...row, id: "b", trigger: undefined }, /trigger/],
  [{ ...row, id: "b", entities: [row.entities[0]] }, /entities/],
  [{ ...row, id: "b", trigger: { start: 5, end: 90 } }, /5-90 ends after/],
  [{ ...row, id: "b", allowed: [{ start: 5, end: 2 }] }, /allowed\[0\]/],
  [{ ...row, id: "b", entities: [row.entities[0], row.entities[0]] }, /overlap/],
  [{ ...row, id: "b", status: "true" }, /status/],
  [row, /earlier row has the id "a"/],
])("names the file, line and cause of the broken row %j", async (broken, cause) => {
  const path = file(row, "", broken);
  const failure = evaluate(path, { predictions });
  await expect(failure).rejects.toThrow(`${path}, line 3: `);
  await expect(failure).rejects.toThrow(cause);
});

it.each([
  ["a missing file", `${predictions}-not`, {}, "input-missing"],
  ["a folder", tmpdir(), {}, "input-unreadable"],
  ["an empty file", file(), {}, "input-unreadable"],
  ["a binary file", fileOfBytes(Buffer.from([0, 200, 3, 255])), {}, "input-unreadable"],
  ["plain text", file("Acme bought Brio."), {}, "input-unreadable"],
  ["the wrong task", file(row), { task: "benchie" }, "input-unreadable"],
  ["a threshold above 1", file(row), { minConfidence: 80 }, "bad-option"],
  ["an unknown task", file(row), { task: "triples" }, "bad-option"],
  ["placeholders for another system", file(row), { placeholders: true, predictions }, "bad-option"],
  ["output for other rows", file({ ...row, id: "z" }), { predictions }, "input-unreadable"],
])("refuses %s", async (_, path, options, code) => {
  await expect(evaluate(path, options)).rejects.toMatchObject({ code });
});
