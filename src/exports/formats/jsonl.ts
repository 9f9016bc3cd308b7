import type { View } from "../view.js";

export function* stream(view: View): Generator<string> {
  for (const instance of view.instances()) yield `${JSON.stringify(instance)}\n`;
}
