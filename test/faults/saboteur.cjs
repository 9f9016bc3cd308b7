// Loaded with --require into every process of a job. The real analysis has no known document that fails,
// so this makes a few words fatal at the moment when the lexicon first normalises them.

const { normalize } = String.prototype;

String.prototype.normalize = function (form) {
  if (this.includes("thrôws")) throw new TypeError("sabotaged");
  if (this.includes("crâshes")) process.kill(process.pid, "SIGKILL");
  if (this.includes("bêheads")) process.kill(process.ppid, "SIGKILL");
  if (this.includes("hôgs")) for (const hoard = []; ; ) hoard.push(new Array(10_000).fill(0.5));
  return normalize.call(this, form);
};
