import { readFileSync } from "node:fs";
import { RelatumError } from "../../core/errors.js";
import type { Kind, Kinds } from "../../core/kind.js";
import { packageFile } from "../../core/package.js";

const NAMES = ["acquisitions", "ownership", "positions", "meetings", "lawsuits", "locations"];

let shipped: Kinds | undefined;

/** The kinds that come with relatum, by name. */
export function builtInKinds(): Kinds {
  const read = (name: string) => readFileSync(packageFile(`kinds/${name}.json`), "utf8");
  shipped ??= Object.assign({}, ...NAMES.map((name) => JSON.parse(read(name)))) as Kinds;
  return shipped;
}

/** The user's own kinds hide built-in ones of the same name. */
export function findKind(name: string, own: Kinds = {}): Kind {
  const kinds = Object.entries({ ...builtInKinds(), ...own });
  const [, kind] = kinds.findLast(([each]) => each.toLowerCase() === name.trim().toLowerCase()) ?? [];
  if (kind?.rules?.length) return kind;
  if (kind) {
    throw new RelatumError("bad-option", `The kind "${name}" has no rules, so it makes no table.`, {
      remedy: 'Give it "rules", as docs/events.md describes. "labels" are for `relatum relations --kinds`.',
    });
  }
  throw new RelatumError("bad-option", `There is no kind of table called "${name}".`, {
    remedy: `Choose from ${kinds.map(([each]) => each).join(", ")}, or give your own with --kinds FILE.`,
  });
}
