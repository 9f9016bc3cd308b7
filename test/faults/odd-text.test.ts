import { join } from "node:path";
import { expect, it } from "vitest";
import { openNetwork } from "../../src/network/index.js";
import { build } from "../../src/pipeline/build.js";
import { scratch } from "../support/scratch.js";
import { ODD_TEXTS } from "./odd-texts.js";

it.each(Object.entries(ODD_TEXTS))("%s costs its neighbours nothing", async (_, make) => {
  const file = join(scratch(), "net.db");
  const text = `Google bought YouTube.\n\n${make(250)}\n\nMicrosoft bought Skype.`;
  expect(await build({ id: "odd", text }, file, { relations: false })).toMatchObject({ added: 1, problems: 0 });
  const network = openNetwork(file);
  const buyers = ["YouTube", "Skype"].map((object) => network.query({ object }).edges[0].subject);
  expect(network.document("odd").text).toBe(text);
  network.close();
  expect(buyers).toEqual(["Google", "Microsoft"]);
});
