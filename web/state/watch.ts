import { useEffect, useRef } from "react";
import { refresh } from "../api/changes.js";
import { useAnswer, useCanChange, useSource } from "../api/source.js";
import { useJobs } from "../parts/jobs.js";
import { to, toEntity, useAddress } from "./address.js";

/** How soon a change that another program made shows. */
const WATCH_MS = 10_000;

/** Keeps the screen true to the network, and opens it where there is something to see or do. Gives the documents pending. */
export function useNetworkWatch(): number {
  const { server, part } = useSource();
  const canChange = useCanChange();
  const { page } = useAddress();
  const { data } = useAnswer("status", {}, { refreshInterval: server ? WATCH_MS : 0, revalidateOnFocus: true });
  useRefreshOnChange(data?.version);
  useRefreshOnChange(
    useJobs(canChange)
      ?.map(({ state }) => state === "done")
      .join(),
  );

  const needsDocuments = canChange && page === "" && data?.documents === 0;
  const start = needsDocuments ? to("add") : !location.hash && part?.centre && toEntity(part.centre);
  useEffect(() => {
    if (start) location.replace(start);
  }, [start]);
  return data?.pending ?? 0;
}

function useRefreshOnChange(value: string | undefined): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== undefined && last.current !== value) refresh();
    last.current = value;
  }, [value]);
}
