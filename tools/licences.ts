import { readdir, readFile } from "node:fs/promises";
import type { Metafile } from "esbuild";

async function noticeOf(folder: string): Promise<string> {
  const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8")) as Record<
    string,
    string
  >;
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? await readFile(`${folder}/${file}`, "utf8") : "";
  return `// ${name ?? folder} (${license ?? "see its package"}) ${/^\s*(copyright .*)/im.exec(text)?.[1] ?? ""}`.trim();
}

/** A comment that credits the libraries inside a bundle. */
export async function licenceNotice({ inputs }: Metafile): Promise<string> {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return ["// Bundled libraries:", ...(await Promise.all([...new Set(folders)].map(noticeOf)))].join("\n");
}
