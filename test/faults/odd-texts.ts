// Texts that could make a stage take more than linear time. Each is about 20 times `size` characters long.

const SYLLABLES = "ka ro mi ten sul ba dor vi lan ek zu pel ti mor ga nes".split(" ");

/** Another name for every number. */
function name(number: number): string {
  const word = [...(number + 256).toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("");
  return word[0].toUpperCase() + word.slice(1);
}

function repeat(count: number, piece: (index: number) => string, joiner = " "): string {
  return Array.from({ length: count }, (_, index) => piece(index)).join(joiner);
}

export const ODD_TEXTS: Record<string, (size: number) => string> = {
  "numbers in a row": (size) => repeat(3 * size, (i) => `${(i * 37) % 1000}.5`, ", "),
  "a flattened table": (size) => repeat(size / 2, (i) => `${name(i)} Corp ${i} 12.5 mln 3.4 pct $${i}bn 1987`, "\n"),
  "one sentence of names": (size) => `Acme bought ${repeat(size, (i) => `${name(i)} Inc`, ", ")}.`,
  "one meeting of many": (size) => `${repeat(size, (i) => `John ${name(i)}`, " and ")} met.`,
  "a new name in every sentence": (size) =>
    repeat(size / 4, (i) => `Mr ${name(i)} joined ${name(i + size)} Ltd. He left the company.`),
  "one surname for all": (size) => repeat(size / 2, (i) => `${name(i)} Smith met Mr Smith in Paris.`),
  "one first word for all": (size) => repeat(size / 2, (i) => `Acme ${name(i)} Corp bought Acme.`),
  "one acronym for many": (size) => repeat(size / 2, (i) => `The ${name(i)} Roads Agency (${name(i)[0]}RA) grew.`),
  "one pair over and over": (size) => repeat(size, () => "Acme bought Brio."),
  "nested reports": (size) => `${repeat(size, (i) => `${name(i % 50)} Corp said that`)} Acme bought Brio.`,
  "nested owners": (size) => `${repeat(size, (i) => `${name(i % 50)} Corp's owner`, "'s ")} left.`,
  "nested brackets": (size) => `${"(".repeat(2 * size)}Acme bought Brio${")".repeat(2 * size)}`,
  "one long quotation": (size) => `"${repeat(size / 2, () => "I sold it to Brio. They paid me.")}" Ann Lee said.`,
  "a novel's dialogue": (size) =>
    repeat(size / 2, (i) => `"I sold it to Brio," ${i % 9 ? "she" : "Ann Lee"} said.`, "\n\n"),
  "one word": (size) => `Acme bought ${"Xy".repeat(10 * size)} Inc.`,
};
