// The one message at the foot of the screen.

import { useSyncExternalStore } from "react";
import { failureText } from "../words.js";

export interface Notice {
  readonly text: string;
  readonly isFailure?: boolean;
  readonly undo?: () => void;
}

let current: Notice | undefined;
const listeners = new Set<() => void>();

export function notify(notice: Notice | undefined): void {
  current = notice;
  for (const listener of listeners) listener();
}

export function notifyOfFailure(error: unknown): void {
  notify({ text: failureText(error).join(" "), isFailure: true });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useNotice(): Notice | undefined {
  return useSyncExternalStore(subscribe, () => current);
}
