import { expect, it } from "vitest";
import { type DocumentProblem, extract, extractStream, formatStream, type Instance, parse } from "../../src/index.js";

const names = ({ arguments: all }: Instance) => all.map(({ entity }) => entity);

it("extracts from a text, with exact offsets", async () => {
  const text = "🙂 It rained.\r\n\r\nGoogle bought YouTube.";
  const [instance] = await extract(text);
  expect(instance.predicate.lemma).toBe("buy");
  expect(instance.arguments.map(({ start, end }) => text.slice(start, end))).toEqual(["Google", "YouTube"]);
});

it("takes documents and texts from any iterable, in order", async () => {
  async function* input() {
    yield { id: 1, text: "Google bought YouTube." };
    yield "Microsoft bought Skype.";
  }
  const instances = await extract(input());
  expect(instances.map(names)).toEqual([
    ["Google", "YouTube"],
    ["Microsoft", "Skype"],
  ]);
  expect(instances[0].document).toBe("1");
});

it("gives calls that overlap their own results", async () => {
  const texts = ["Google bought YouTube.", "Microsoft bought Skype.", "Tony Blair visited Paris."];
  const together = await Promise.all(texts.map((text) => extract(text)));
  for (const [i, text] of texts.entries()) expect(together[i]).toEqual(await extract(text));
});

it("yields results while the source is still open", async () => {
  async function* quiet() {
    yield "Google bought YouTube.";
    await new Promise(() => {});
  }
  for await (const instance of extractStream(quiet())) {
    expect(names(instance)).toEqual(["Google", "YouTube"]);
    break;
  }
});

it("throws for a bad document, unless someone is listening", async () => {
  const input = [{ text: "x", date: "soon" }, "Google bought YouTube."];
  await expect(extract(input)).rejects.toMatchObject({ code: "input-unreadable", line: 1 });
  const problems: DocumentProblem[] = [];
  expect(await extract(input, { onProblem: (problem) => problems.push(problem) })).toHaveLength(1);
  expect(problems).toHaveLength(1);
});

it.each([{ workers: 0 }, { method: "best" }, { minconfidence: 1 }, { encoding: "utf-9" }])(
  "refuses %j",
  async (options) => {
    const message = expect.stringContaining(Object.keys(options)[0]);
    await expect(extract("x", options as never)).rejects.toMatchObject({ code: "bad-option", message });
  },
);

it("marks the names of a gazetteer", async () => {
  const [sentence] = await parse("Doctors prescribe aspirin.", { gazetteer: [{ name: "aspirin", type: "MISC" }] });
  expect(sentence.names).toContainEqual(expect.objectContaining({ first: 2, end: 3, type: "MISC" }));
});

it("keeps a format's columns whatever the text holds", async () => {
  const document = { id: "a\tb", text: "Google\tdid not\nbuy YouTube." };
  const columns = async (format: "triples" | "carb") => {
    let text = "";
    for await (const piece of formatStream(document, format, { minConfidence: 0 })) text += piece;
    return text.split("\n")[0].split("\t");
  };
  const number = expect.stringMatching(/^[\d.]+$/);
  expect(await columns("triples")).toEqual(["a b", "Google", "did not buy", "YouTube", number]);
  expect(await columns("carb")).toEqual(["Google did not buy YouTube.", number, "did not buy", "Google", "YouTube"]);
});
