import type { Instance } from "../../core/instance.js";

export function formatJsonl(instance: Instance): string {
  return `${JSON.stringify(instance)}\n`;
}
