import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { allGames } from "../src/games/index.js";
import { gameBox } from "../src/install/game-sections.js";

/** install.html: one page that holds `files`, by name, and loads nothing else. */
export async function buildInstallPage(files: Readonly<Record<string, string>>): Promise<string> {
  const { outputFiles } = await build({ entryPoints: ["src/install/main.ts"], bundle: true, write: false });
  const boxes = allGames().map(({ id, title }) => `<label>${gameBox(id, false)} ${title}</label>`);
  // A "<" could end the script element early.
  const data = JSON.stringify(files).replaceAll("<", "\\u003c");
  const scripts = `<script type="application/json" id="files">${data}</script>\n<script>${outputFiles[0]?.text ?? ""}</script>`;
  return (await readFile("src/install/page.html", "utf8"))
    .replace("<!-- games -->", () => boxes.join("\n"))
    .replace("<!-- scripts -->", () => scripts);
}
