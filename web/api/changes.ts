// Changes to the network. Each says how it went in a notice.

import { mutate } from "swr";
import { go, to } from "../state/address.js";
import { notify, notifyOfFailure } from "../state/notice.js";
import { describeCorrection } from "../words.js";
import { send } from "./server.js";
import { Refusal } from "./source.js";
import type { About, Correction, Requests } from "./types.js";

/** Asks again for all that is on the screen. */
export async function refresh(): Promise<void> {
  await mutate(() => true);
}

/** Gives whether it worked. `work` gives the notice to show. */
async function change(doing: string, work: () => Promise<Parameters<typeof notify>[0]>): Promise<boolean> {
  notify({ text: doing });
  try {
    const notice = await work();
    await refresh();
    notify(notice);
    return true;
  } catch (error) {
    notifyOfFailure(error);
    return false;
  }
}

export function correct(wanted: Requests["POST /api/corrections"]["body"]): Promise<boolean> {
  return change("Correcting…", async () => {
    const correction = await send<Correction>("POST", "corrections", wanted);
    return { text: `${describeCorrection(correction)}.`, undo: () => undo(correction) };
  });
}

export function undo({ id }: Correction): Promise<boolean> {
  return change("Undoing…", async () => {
    await send("DELETE", `corrections/${id}`);
    return { text: "Undone." };
  });
}

export function removeDocument(id: string): Promise<boolean> {
  return change("Removing…", async () => {
    await send("DELETE", `document?${new URLSearchParams({ id })}`);
    go(to("documents"));
    return { text: "The document was removed." };
  });
}

export function addText(document: Requests["POST /api/documents"]["body"]["documents"][number]): Promise<boolean> {
  return change("Sending the text…", () => send("POST", "documents", { documents: [document] }).then(() => undefined));
}

export function addFiles(files: readonly File[], { uploadMegabytes }: About, reading: object = {}): Promise<boolean> {
  return change("Sending…", async () => {
    // The server would refuse it too, but a browser that is still sending takes that for a lost connection.
    if (files.reduce((sum, { size }) => sum + size, 0) > uploadMegabytes * 2 ** 20) {
      const message = `That is more than the ${uploadMegabytes} MB that the server takes at a time.`;
      throw new Refusal({ code: "too-large", message, remedy: "Send fewer files, or use `relatum build`." });
    }
    const form = new FormData();
    for (const file of files) form.append("file", file);
    for (const [key, value] of Object.entries(reading)) if (value) form.append(key, value);
    await send("POST", "files", form);
    return undefined;
  });
}
