// How the latest additions are getting on.

import useSWR from "swr";
import { send } from "../api/server.js";
import type { Job } from "../api/types.js";
import { to } from "../state/address.js";
import { counted } from "../words.js";

const SHOWN = 3;
const POLL_MS = 400;

function isUnderWay({ state }: Job): boolean {
  return state === "waiting" || state === "running";
}

/** The latest first. */
export function useJobs(isAsked = true): readonly Job[] | undefined {
  const ask = async () => (await send<{ items: Job[] }>("GET", "jobs")).items;
  // SWR starts polling again only when this function is a new one, so it must be made on each render.
  const refreshInterval = (jobs?: Job[]) => (jobs?.some(isUnderWay) ? POLL_MS : 0);
  return useSWR(isAsked && "jobs", ask, { refreshInterval, dedupingInterval: 0 }).data;
}

function outcome({ state, progress, summary, error }: Job): string {
  if (state === "waiting") return "Waiting for its turn…";
  if (error) return `${error.message} ${error.remedy}`;
  if (!summary)
    return progress.deriving ? "Joining names…" : `Reading… ${counted(progress.documents, "document")} so far`;
  const { added, replaced, unchanged, problems } = summary;
  const others = Object.entries({ replaced, "already there": unchanged, "not read": problems });
  const counts = others.flatMap(([words, count]) => (count > 0 ? [`${count} ${words}`] : []));
  return `${[`${counted(added, "document")} added`, ...counts].join(", ")}.`;
}

export function Jobs() {
  const jobs = useJobs()?.filter((job, place) => place < SHOWN || isUnderWay(job));
  return jobs?.map((job) => (
    <div key={job.id} className="job" role="status">
      <p>
        <strong>{outcome(job)}</strong> {!!job.summary?.added && <a href={to("")}>See the network</a>}
      </p>
      {isUnderWay(job) && (
        <progress value={job.progress.deriving ? undefined : job.progress.share} aria-label="Progress" />
      )}
      {[...new Set([...job.problems.map(({ message, remedy }) => `${message} ${remedy}`), ...job.warnings])].map(
        (text) => (
          <p key={text} className="warning">
            {text}
          </p>
        ),
      )}
    </div>
  ));
}
