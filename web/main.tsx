import { createRoot } from "react-dom/client";
import { SWRConfig } from "swr";
import { serverSource } from "./api/server.js";
import { SourceContext } from "./api/source.js";
import { App } from "./app.js";
import { snapshotSource } from "./offline/source.js";
import { Problem } from "./parts/states.js";
import { applySavedTheme } from "./parts/theme.js";

// The server is usually on this machine, so it answers while the browser is offline.
const ASKING = {
  refreshWhenOffline: true,
  keepPreviousData: true,
  revalidateOnFocus: false,
  shouldRetryOnError: false,
};

applySavedTheme();
const root = createRoot(document.getElementById("explorer") as HTMLElement, {
  // React would leave a blank page.
  onUncaughtError(error) {
    reportError(error);
    setTimeout(() => root.render(<Problem error={error} />));
  },
});
const snapshot = document.getElementById("snapshot")?.textContent;
(snapshot ? snapshotSource(snapshot) : serverSource()).then(
  (source) =>
    root.render(
      <SourceContext value={source}>
        <SWRConfig value={ASKING}>
          <App />
        </SWRConfig>
      </SourceContext>,
    ),
  (error) => root.render(<Problem error={error} />),
);
