import { SingleBar } from "cli-progress";
import type { Progress } from "../pipeline/options.js";
import { counted } from "./output.js";

const BAR_WIDTH = 20;

/** One line on a terminal's standard error, with rate and time left. It shows nothing anywhere else. */
export class ProgressBar {
  readonly #bar = new SingleBar({ format: () => this.#line, clearOnComplete: true, linewrap: true });
  #first?: Progress & { readonly time: number };
  #line = "";

  update(progress: Progress): void {
    this.#first ??= { ...progress, time: performance.now() };
    this.#line = this.#describe(progress);
    if (this.#bar.isActive) this.#bar.update(progress.documents);
    else this.#bar.start(Number.MAX_SAFE_INTEGER, progress.documents);
    // No timer runs until that is done.
    if (progress.deriving) this.#bar.render();
  }

  /** Frees the line for a message. The next update brings the bar back. */
  clear(): void {
    this.#bar.stop();
  }

  #describe({ documents, share, deriving }: Progress): string {
    if (deriving) return `${counted(documents, "document")}  deriving entities and edges`;
    const parts = [counted(documents, "document")];
    if (share !== undefined) {
      const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      parts.unshift(`${bar} ${Math.floor(share * 100)}%`);
    }
    // Rates count from the first result, which leaves out the time to load the models.
    const first = this.#first;
    if (first && documents > first.documents) {
      const seconds = (performance.now() - first.time) / 1000;
      parts.push(`${Math.round((documents - first.documents) / seconds)}/s`);
      const gained = (share ?? 0) - (first.share ?? 0);
      if (share !== undefined && gained > 0) parts.push(`${duration(((1 - share) * seconds) / gained)} left`);
    }
    return parts.join("  ").slice(0, (process.stderr.columns || 80) - 1);
  }
}

export function duration(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
