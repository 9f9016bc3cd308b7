import { describe, expect, it } from "vitest";
import { edgesIn, instancesIn } from "./found.js";

describe("a title is kept whole", () => {
  it.each([
    ["UN Secretary General Kofi Annan spoke.", "Secretary General", "Kofi Annan | be secretary general of | UN"],
    [
      "Colin Powell, the US Secretary of State, spoke.",
      "Secretary of State",
      "Colin Powell | be secretary of state of | United States",
    ],
    [
      "US Treasury Secretary James Baker spoke.",
      "Treasury Secretary",
      "James Baker | be treasury secretary of | United States",
    ],
    [
      "Deputy Assistant Treasury Secretary Ann Lee spoke.",
      "Deputy Assistant Treasury Secretary",
      "Ann Lee | be deputy assistant secretary of | Treasury",
    ],
    ["Ann Lee, the deputy Nokia chairman, spoke.", "deputy Nokia chairman", "Ann Lee | be deputy chairman of | Nokia"],
    [
      "Ann Lee, the former head of research at Nokia, spoke.",
      "head of research",
      "Ann Lee | be former head of research at | Nokia",
    ],
    [
      "Ann Lee stepped down as chief executive of Nokia.",
      "chief executive",
      "Ann Lee | step down as chief executive of | Nokia",
    ],
    ["Nokia named Ann Lee chief financial officer.", "chief financial officer", "Nokia | name | Ann Lee"],
    [
      "Ann Lee succeeded Bob Roe as president of Nokia.",
      "president",
      "Ann Lee | succeed as president of | Nokia",
      "Ann Lee | succeed | Bob Roe",
    ],
  ])("%s", async (text, post, ...edges) => {
    expect(await edgesIn(text)).toEqual(edges);
    expect((await instancesIn(text)).map((instance) => instance.post?.text)).toEqual([post]);
  });

  it("is no post of the one who meets its holder", async () => {
    const instances = await instancesIn("Ann Lee met the president of Nokia.");
    expect(instances.map(({ post }) => post)).toEqual([undefined]);
  });
});

describe("a missing employer", () => {
  it("is the company that speaks", async () => {
    const text = "Acme Corp said John Smith was named president.";
    expect(await edgesIn(text)).toEqual(["John Smith | reportedly be named president of | Acme Corp"]);
    const [{ arguments: found }] = await instancesIn(text);
    expect(found[1]).toMatchObject({ text: "president", implied: true, antecedent: { start: 0, end: 9 } });
  });

  it("is the company that spoke last", async () => {
    expect(await edgesIn("Acme Corp said profits fell. John Smith resigned as chairman.")).toEqual([
      "John Smith | resign as chairman of | Acme Corp",
    ]);
  });

  it.each([
    "Reuters said John Smith was named president.",
    "The White House said John Smith resigned as chairman.",
    "Acme Corp said John Smith resigned as home secretary.",
    "Acme Corp said profits fell. Brio Inc did well. John Smith resigned as chairman.",
  ])("is not guessed in: %s", async (text) => {
    expect((await instancesIn(text)).flatMap((one) => one.arguments).filter(({ implied }) => implied)).toEqual([]);
  });
});
