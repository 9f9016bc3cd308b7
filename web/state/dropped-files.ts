import { useEffect } from "react";
import { addFiles } from "../api/changes.js";
import { useSource } from "../api/source.js";
import { go, to } from "./address.js";

/** Files may be dropped on any page. */
export function useDroppedFiles(): void {
  const { server } = useSource();
  useEffect(() => {
    if (!server || server.readOnly) return;
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type !== "drop") return;
      go(to("add"));
      addFiles([...event.dataTransfer.files], server);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [server]);
}
