import { parse, tokTypes, type Token } from "acorn";
import { build, type BuildOptions } from "esbuild";
import { GAME_IDS } from "../src/games/index.js";
import { gameSection } from "../src/hosts/sheets/game-sections.js";
import { END_OF_SIDEBAR } from "../src/hosts/sheets/add-in/protocol.js";
import { gameFunction, gamesApart } from "./game-parts.js";
import { licenceNotice } from "./licences.js";

/** The same literal, spelt without two slashes in a row. */
function escaped(literal: string, { type }: Token): string {
  if (type === tokTypes.string) return literal.replace(/(?<=\/)\//g, "\\/");
  return type === tokTypes.regexp
    ? literal.replace(/\\./g, (pair) => (pair === "\\/" ? "\\x2f" : pair))
    : literal;
}

/** HtmlService may take any `//` in a script for a comment, and drop the rest of the line. */
export function withoutDoubleSlashes(script: string): string {
  let [safe, done] = ["", 0];
  const onToken = (token: Token): void => {
    safe += script.slice(done, token.start) + escaped(script.slice(token.start, token.end), token);
    done = token.end;
  };
  parse(script, { ecmaVersion: "latest", onToken });
  const left = /.{0,40}\/\/.{0,40}/.exec(safe);
  if (left) throw new Error(`The sidebar's script holds "//", where HtmlService may cut it: ${left[0]}`);
  return safe;
}

const OPTIONS: BuildOptions = {
  bundle: true,
  minify: true,
  target: "es2020",
  // HtmlService rewrites a page's scripts, so give it plain strings; and the editor struggles with long lines.
  supported: { "template-literal": false },
  lineLimit: 500,
  legalComments: "none",
};

async function bundle(entry: string): Promise<{ text: string; notice: string }> {
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: [`src/sidebar/${entry}`],
    write: false,
    metafile: true,
    format: "iife",
    plugins: [gamesApart],
  });
  return { text: outputFiles[0]?.text ?? "", notice: await licenceNotice(metafile) };
}

/** The sidebar as one page that loads nothing else. */
export async function buildSidebar(): Promise<string> {
  const [style, script] = await Promise.all([bundle("styles/index.css"), bundle("main.tsx")]);
  const games = await Promise.all(
    GAME_IDS.map(async (id) => gameSection(id, await gameFunction(id, OPTIONS))),
  );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<base target="_blank">
<title>Party Sheet</title>
<style>${style.text}</style>
</head>
<body>
<div id="sidebar"></div>
<script>${withoutDoubleSlashes([script.text, ...games].join(""))}</script>
<!--
${script.notice.replace(/^\/\/ /gm, "")}
-->
<div id="${END_OF_SIDEBAR}"></div>
</body>
</html>
`;
}
