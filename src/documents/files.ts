import { existsSync, readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, sep } from "node:path";
import { extensionOf, formatByName, type InputFormat } from "./formats.js";
import { inputName } from "./paths.js";
import { type DocumentProblem, NO_FILE, systemProblem } from "./problem.js";

export interface InputFile {
  /** What to open; "-" is standard input. */
  readonly path: string;
  /** Its name in ids and messages. */
  readonly input: string;
  /** Absent for a pipe. */
  readonly size?: number;
}

export interface ListOptions {
  /** The folder that paths in ids start from. */
  readonly root: string;
  /** With it, a folder's files are read whatever their extension. */
  readonly inputFormat?: InputFormat;
  /** Files in folders that are no input, such as the output. */
  ignores?(input: string): boolean;
}

/** Word keeps a "~$" file beside each document that is open. */
const HIDDEN = /^(?:\.|~\$)/;

export interface Listing {
  readonly files: InputFile[];
  /** Files in folders that no reader knows by their extension. */
  readonly passedOver: string[];
  /** Folders that a browser filled when it saved a page. */
  readonly pageParts: string[];
  readonly problems: DocumentProblem[];
}

/**
 * The files that paths name, each once, folders in the order of their names. It walks by itself because
 * glob libraries pass over an unreadable folder in silence, and `--prune` would then take its files for gone.
 */
export function listFiles(paths: readonly string[], { root, inputFormat, ignores }: ListOptions): Listing {
  const listing: Listing = { files: [], passedOver: [], pageParts: [], problems: [] };
  const seen = new Set<string>();

  function visit(path: string, named: boolean): void {
    const input = inputName(path, root);
    if (seen.has(input) || (!named && ignores?.(input))) return;
    try {
      const stats = statSync(path);
      if (stats.isFile() && !(named || inputFormat || formatByName(path) || extensionOf(path) === "")) {
        listing.passedOver.push(input);
        return;
      }
      if (stats.isDirectory() && !named && holdsPageParts(path)) {
        listing.pageParts.push(input);
        return;
      }
      seen.add(input);
      if (stats.isDirectory()) {
        for (const name of readdirSync(path).sort()) if (!HIDDEN.test(name)) visit(join(path, name), false);
      } else if (stats.isFile()) listing.files.push({ path, input, size: stats.size });
      // A pipe's path, such as /dev/fd/63, says nothing of what is in it.
      else if (named) listing.files.push({ path, input: NO_FILE });
    } catch (error) {
      listing.problems.push(systemProblem(input, error));
    }
  }

  for (const path of new Set(paths)) {
    if (path === NO_FILE) listing.files.push({ path, input: NO_FILE });
    else {
      const matches = /[*?[{]/.test(path) && !existsSync(path) ? matchesOf(path) : [];
      if (matches.length === 0) visit(path, true);
      for (const match of matches) if (!HIDDEN.test(basename(match))) visit(match, false);
    }
  }
  const unread = (inputs: string[]) => inputs.filter((input) => !seen.has(input));
  return { ...listing, passedOver: unread(listing.passedOver), pageParts: unread(listing.pageParts) };
}

/** Beside "Story.html" a browser saves "Story_files", whose adverts and frames would be read as articles. */
function holdsPageParts(folder: string): boolean {
  const page = folder.replace(/_files$/, "");
  return page !== folder && [".html", ".htm"].some((extension) => existsSync(page + extension));
}

/** For a pattern that no shell has expanded: a quoted one, one on Windows, or one given to the library. */
function matchesOf(pattern: string): string[] {
  const { globSync }: typeof import("tinyglobby") = createRequire(import.meta.url)("tinyglobby");
  return globSync(pattern.replaceAll(sep, "/"), { onlyFiles: false, expandDirectories: false, absolute: true }).sort();
}
