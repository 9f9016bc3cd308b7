// The explorer and a snapshot of the network, as one page that opens from disk.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { packageFile } from "../../core/package.js";
import type { View } from "../view.js";
import { snapshotOf } from "./html-snapshot.js";

/** A file of the built explorer. */
function built(name: string): string {
  return readFileSync(packageFile(`dist/web/${name}`), "utf8");
}

function allowed(content: string): string {
  return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
}

export function* stream(view: View): Generator<string> {
  // In base64, no text of the user's can be taken for markup.
  const snapshot = gzipSync(JSON.stringify(snapshotOf(view))).toString("base64");
  // Either of these would change where a browser takes the script to end.
  const script = built("explorer.js").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const style = built("explorer.css");
  const policy = `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; img-src blob: data:`;
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}; base-uri 'none'; form-action 'none'">
<title>relatum</title>
<style>${style}</style>
</head>
<body>
<div id="explorer"><noscript>This page needs JavaScript. Save it, and open it in a browser.</noscript></div>
<script type="text/plain" id="snapshot">${snapshot}</script>
<script type="module">${script}</script>
<script type="text/plain" id="licences">${built("licences.md").replaceAll("<", "‹")}</script>
</body>
</html>
`;
}
