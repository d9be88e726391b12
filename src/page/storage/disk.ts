// The GM's own files. Some browsers give a page a handle on one, with which it can be saved in place.

import { Refusal } from "../../engine/basics/errors.js";
import { downloadFile } from "../../sidebar/download.js";
import { type CampaignFile, digestOfBytes } from "./contents.js";
import type { StoredFile } from "./stored-campaigns.js";

export interface ChosenFile extends CampaignFile {
  readonly handle?: FileSystemFileHandle;
}

export const savesInPlace = "showOpenFilePicker" in globalThis;

export class ChangedOnDisk extends Refusal {}

/** The GM has closed a browser's dialog. */
export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export async function chosenByHandle(handle: FileSystemFileHandle): Promise<ChosenFile> {
  return { file: await handle.getFile(), handle };
}

export async function pickFiles(): Promise<ChosenFile[]> {
  return Promise.all((await showOpenFilePicker({ multiple: true })).map(chosenByHandle));
}

/** It must be called during the drop. */
export function droppedFiles({ items }: DataTransfer): Promise<ChosenFile[]> {
  if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory))
    return Promise.reject(new Refusal("That is a folder. Drop the files that are in it."));
  const dropped = [...items].flatMap((item) => {
    const file = item.getAsFile();
    return file ? { file, asked: savesInPlace ? item.getAsFileSystemHandle() : undefined } : [];
  });
  return Promise.all(
    dropped.map(async ({ file, asked }) => {
      const handle = await asked;
      return handle?.kind === "file" ? { file, handle: handle as FileSystemFileHandle } : { file };
    }),
  );
}

async function differsFrom(handle: FileSystemFileHandle, digest: string | undefined): Promise<boolean> {
  return digestOfBytes(new Uint8Array(await (await handle.getFile()).arrayBuffer())) !== digest;
}

/** As far as the page may look without asking. */
export async function hasChangedOnDisk({ handle, savedDigest }: StoredFile): Promise<boolean> {
  return !!handle && differsFrom(handle, savedDigest).catch(() => false);
}

export async function downloadCopy(file: File): Promise<void> {
  downloadFile(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** One click may open only one dialog, so any further new file is downloaded. */
async function placeFor({ name }: File): Promise<FileSystemFileHandle | undefined> {
  return savesInPlace && navigator.userActivation.isActive
    ? showSaveFilePicker({ suggestedName: name })
    : undefined;
}

/** Answers with the file's handle, or with none if it was downloaded. */
export async function saveFile(
  stored: StoredFile,
  replacesAny: boolean,
): Promise<FileSystemFileHandle | undefined> {
  const { file, savedDigest, handle: known } = stored;
  if (known && (await known.requestPermission({ mode: "readwrite" })) !== "granted")
    throw new Refusal(`The browser was not allowed to change ${known.name}.`);
  if (known && !replacesAny && (await differsFrom(known, savedDigest)))
    throw new ChangedOnDisk(`Another program or window has changed ${known.name}, so it was not saved.`);
  // A file that came without a handle may have changed since, unseen, so the page does not offer to replace it.
  const handle = known ?? (savedDigest === undefined ? await placeFor(file) : undefined);
  if (!handle) await downloadCopy(file);
  // The browser writes to a temporary file, which takes the old one's place only once it is whole.
  else await file.stream().pipeTo(await handle.createWritable());
  return handle;
}
