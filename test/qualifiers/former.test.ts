import { expect, it } from "vitest";
import { qualify } from "./qualify.js";

it.each<[string, true | undefined]>([
  ["Former Nokia *chairman Tom Baker visited Paris.", true],
  ["Tom Baker is a former *director of Nokia.", true],
  ["Tom Baker, an ex-Nokia *manager, visited Paris.", true],
  ["Tom Baker, the *ex-chairman of Nokia, visited Paris.", true],
  ["Tom Baker, a one-time *ally of Ann Carter, visited Paris.", true],
  ["Ann Carter met the then *president of Nokia.", true],
  ["Tom Baker is the former chairman and chief *executive of Nokia.", true],
  ["Nokia formerly *owned Siemens.", true],
  ["Nokia once *owned Siemens.", true],
  ["Tom Baker used to *work for Nokia.", true],
  ["Tom Baker once *met Ann Carter.", undefined],
  ["Tom Baker *met the former chairman of Nokia.", undefined],
  ["The former chairman's *wife visited Paris.", undefined],
  ["Tom Baker is a former teacher and the *chairman of Nokia.", undefined],
])("%s: former is %s", async (text, former) => {
  expect((await qualify(text)).former).toBe(former);
});
