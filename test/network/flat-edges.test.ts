import { expect, it } from "vitest";
import type { Argument, Instance } from "../../src/core/instance.js";
import { flatEdges } from "../../src/network/index.js";

/** Arguments are written "role:text", and are entities if they start with a capital. */
function edgesOf(lemma: string, written: string, more: Partial<Instance> & { participle?: string } = {}): string[] {
  const { participle = "" } = more;
  const instance = {
    sentence: { start: 0, end: participle.length, text: participle },
    predicate: { lemma, triggers: [{ start: 0, end: participle.length }], ...(participle && { passive: true }) },
    arguments: written.split(" ").map((each) => {
      const [role, text] = each.split(":");
      return {
        role: role === "subject" ? role : `${role}_object`,
        text,
        ...(/^[A-Z]/.test(text) && { entity: text }),
      } as Argument;
    }),
    negated: false,
    uncertain: false,
    ...more,
  } as Instance;
  return flatEdges(instance).map(({ subject, label, object }) => `${subject.entity} ${label} ${object.entity}`);
}

const source = { text: "analysts", start: 0, end: 0 };

it.each<[Parameters<typeof edgesOf>, string[]]>([
  [
    ["sell", "subject:A direct:B to:C"],
    ["A sell B", "A sell to C"],
  ],
  [["buy stake", "subject:A in:B"], ["A buy stake in B"]],
  [["pull", "subject:A out_of:B"], ["A pull out of B"]],
  [
    ["buy", "subject:A subject:B direct:C"],
    ["A buy C", "B buy C"],
  ],
  [["buy", "subject:A direct:B", { participle: "bought" }], ["A buy B"]],
  [["bear", "direct:A in:B", { participle: "born" }], ["A be born in B"]],
  [["educate", "direct:A in:B", { participle: "Educated" }], ["A be educated in B"]],
  [["take over", "direct:A in:B"], ["A be taken over in B"]],
  [["appoint chairman", "direct:A of:B"], ["A be appointed chairman of B"]],
  [["resell", "subject:rivals direct:A to:B"], ["A be resold to B"]],
  [["transfer", "direct:A to:B"], ["A be transferred to B"]],
  [["be owner", "subject:A of:B", { former: true }], ["A be former owner of B"]],
  [["be former owner", "subject:A of:B", { former: true }], ["A be former owner of B"]],
  [["own", "subject:A direct:B", { former: true }], ["A formerly own B"]],
  [["buy", "subject:A direct:B", { negated: true }], ["A not buy B"]],
  [["buy", "subject:A direct:B", { negated: true, uncertain: true, source }], ["A reportedly may not buy B"]],
  [
    ["merge", "subject:A subject:B in:C", { mutual: true }],
    ["A merge with B", "A merge in C", "B merge in C"],
  ],
  [["talk", "between:A between:B", { mutual: true }], ["A talk with B"]],
  [["marry", "subject:A subject:B", { mutual: true }], ["A marry B"]],
  [
    ["host talk", "subject:C between:A between:B", { mutual: true }],
    ["C host talk involving A", "C host talk involving B"],
  ],
  [["merge", "direct:A direct:B", { mutual: true }], ["A be merged with B"]],
  [["praise", "subject:A direct:A"], []],
  [["fly", "from:A to:B"], []],
  [["resign", "subject:A as:chairman"], []],
])("%j", (given, expected) => expect(edgesOf(...given)).toEqual(expected));
