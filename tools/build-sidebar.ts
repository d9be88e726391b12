import { build } from "esbuild";
import { licenceNotice } from "./licences.js";

async function bundle(entry: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`src/sidebar/${entry}`],
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    format: "iife",
    target: "es2020",
    // HtmlService rewrites a page's scripts, so give it plain strings; and the editor struggles with long lines.
    supported: { "template-literal": false },
    lineLimit: 500,
  });
  const notice = entry.endsWith(".css") ? "" : `${await licenceNotice(metafile)}\n`;
  return `${outputFiles[0]?.text ?? ""}${notice}`;
}

/** The sidebar as one page that loads nothing else. */
export async function buildSidebar(): Promise<string> {
  const [style, script] = await Promise.all([bundle("styles/index.css"), bundle("main.tsx")]);
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<base target="_blank">
<title>Party Sheet</title>
<style>${style}</style>
</head>
<body>
<div id="sidebar"></div>
<script>${script}</script>
</body>
</html>
`;
}
