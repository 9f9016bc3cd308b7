// PDF.js has no limits of its own and unpacks a stream in one go, so it runs where it can be stopped: in a process.

import { type ChildProcess, fork } from "node:child_process";
import { packageFile } from "../../core/package.js";
import { DocumentProblem, libraryProblem, type Place } from "../problem.js";
import { PDF_LIMITS, type PdfText, type Reply } from "./messages.js";

const PROGRAM = packageFile("dist/documents/pdf/program.js");
const IDLE_MS = 5000;

const idle = new Map<ChildProcess, NodeJS.Timeout>();

/** Throws a `DocumentProblem`. */
export async function readInProcess(bytes: Uint8Array, place: Place): Promise<PdfText> {
  const child = takeProcess();
  const reply = await new Promise<Reply | undefined>((resolve, reject) => {
    child.on("message", resolve).on("error", reject);
    child.on("exit", (code, signal) =>
      signal ? resolve(undefined) : reject(new Error(`The PDF reader exited with status ${code}.`)),
    );
    // If it cannot be sent, the process has ended, and that is told above.
    child.send(bytes, () => {});
  });
  if (!reply) {
    const problem = `reading the PDF takes more than ${PDF_LIMITS.memoryMb} MB of memory, or ${PDF_LIMITS.pageSeconds} seconds for a page.`;
    throw new DocumentProblem(place, problem, { remedy: "Split it, or convert it to text with pdftotext." });
  }
  rest(child, reply.swollen);
  if ("text" in reply) return reply.text;
  if (reply.error.name !== "PasswordException") throw libraryProblem(place, "PDF", new Error(reply.error.message));
  throw new DocumentProblem(place, "the PDF has a password.", { remedy: "Save a copy without it: qpdf --decrypt." });
}

function takeProcess(): ChildProcess {
  for (const [child, timer] of idle) {
    idle.delete(child);
    clearTimeout(timer);
    if (!child.connected) continue;
    child.ref();
    child.channel?.ref();
    return child;
  }
  const execArgv = [`--max-old-space-size=${PDF_LIMITS.memoryMb / 2}`];
  return fork(PROGRAM, { execArgv, serialization: "advanced", stdio: ["ignore", "ignore", "ignore", "ipc"] });
}

/** Keeps it for the next file, without keeping this process alive. */
function rest(child: ChildProcess, swollen: boolean): void {
  child.removeAllListeners("message").removeAllListeners("error").removeAllListeners("exit");
  const retire = () => {
    idle.delete(child);
    child.kill("SIGKILL");
  };
  child.unref();
  child.channel?.unref();
  idle.set(child, setTimeout(retire, IDLE_MS).unref());
  if (swollen) retire();
}
