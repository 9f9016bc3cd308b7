// The one message at the foot of the screen.

import { failureText } from "../words.js";
import { Store, useStore } from "./store.js";

export interface Notice {
  readonly text: string;
  readonly isFailure?: boolean;
  readonly undo?: () => void;
}

const current = new Store<Notice | undefined>(undefined);

export function useNotice(): Notice | undefined {
  return useStore(current);
}

export function notify(notice: Notice | undefined): void {
  current.set(notice);
}

export function notifyOfFailure(error: unknown): void {
  notify({ text: failureText(error).join(" "), isFailure: true });
}
