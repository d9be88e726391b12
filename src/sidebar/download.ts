import { strToU8, zipSync } from "fflate";
import type { ExportFile } from "../exports/files.js";

export function downloadFile(path: string, contents: string | Uint8Array): undefined {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: path }).click();
}

/** Hands the browser one file as it is, or several in a zip with the name of their folder. */
export function download(files: readonly ExportFile[], folder: string): undefined {
  const [only] = files.length === 1 ? files : [];
  const contents =
    only?.text ?? zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])));
  downloadFile(only?.path ?? `${folder}.zip`, contents);
}
