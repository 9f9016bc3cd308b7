import { describe, expect, it } from "vitest";
import { qualify } from "./qualify.js";

describe.each([true, false])("source (parsed: %s)", (parsed) => {
  const sourceOf = async (text: string) => (await qualify(text, { parsed })).source;

  it.each([
    ["Tom Baker said that Nokia *bought Siemens.", "Tom Baker"],
    ["Nokia *bought Siemens, said Tom Baker.", "Tom Baker"],
    ["Nokia spokesman Tom Baker said that Philips *bought Siemens.", "Tom Baker"],
    ["Tom Baker, who runs Nokia, said that Philips *bought Siemens.", "Tom Baker"],
    ["According to Reuters, Nokia *bought Siemens.", "Reuters"],
    ["Reuters reported that Tom Baker said that Nokia *bought Siemens.", "Tom Baker"],
    ["Tom Baker denied that Nokia *bought Siemens.", "Tom Baker"],
    ["Tom Baker said that Nokia may *buy Siemens.", "Tom Baker"],
    ["Tom Baker runs Philips. He said that Nokia *bought Siemens.", "Tom Baker"],
    ['"We *bought Siemens," Tom Baker said.', "Tom Baker"],
    ['"I think that Nokia *owns Siemens," Tom Baker said.', "Tom Baker"],
    ['Tom Baker said: "Times are hard. Nokia *bought Siemens. We must act."', "Tom Baker"],
    ["Tom Baker said: ‘Times are hard. Nokia *bought Siemens.’", "Tom Baker"],
    ["“Nokia *bought Siemens. Times are hard,” said Tom Baker.", "Tom Baker"],
    ['"Times are hard," Tom Baker said. "Nokia *bought Siemens."', "Tom Baker"],
    ['Tom Baker said: "Times are hard.\n\n"Prices are low.\n\n"Nokia *bought Siemens."', "Tom Baker"],
    ['Tom Baker said that times were hard.\n\n"Nokia *bought Siemens."', "Tom Baker"],
    ['"Times are hard," said Ann Carter.\n\n"Nokia *bought Siemens," said Tom Baker.', "Tom Baker"],
  ])("%j is %s's", async (text, entity) => {
    expect((await sourceOf(text))?.entity).toBe(entity);
  });

  it.each([
    ["Two officials said that Nokia *bought Siemens.", "Two officials"],
    ["A spokesman for Philips said that Nokia *bought Siemens.", "A spokesman for Philips"],
    ["Nokia reportedly *bought Siemens.", "reportedly"],
    ['"Times are hard," said Ann Carter.\n\n"Nokia *bought Siemens."', '"'],
  ])("%j has the unnamed source %s", async (text, words) => {
    const start = text.replace("*", "").lastIndexOf(words, text.indexOf("*"));
    expect(await sourceOf(text)).toEqual({ text: words, start, end: start + words.length });
  });

  it.each([
    'Tom Baker said: "Times are hard." Nokia *bought Siemens.',
    'Tom Baker said: "Times are hard.\n\nNokia *bought Siemens.',
    '"Times are hard," said Tom Baker, who *runs Nokia.',
    "The players' union *sued Nokia over the fans' rights.",
    "Nokia bought Siemens, Tom Baker *said.",
  ])("%j is the writer's own", async (text) => {
    expect(await sourceOf(text)).toBeUndefined();
  });
});
