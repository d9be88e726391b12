// The steps to install in Google Sheets. The page holds the full files, and cuts them to the games that are ticked.

import { inflateSync, strFromU8, strToU8 } from "fflate";
import { withOnlyGames } from "../../hosts/sheets/game-sections.js";

/** By name. The build packs them, which makes them a third of the size. */
function packedFiles(): Record<string, string> {
  const packed = atob(document.getElementById("files")?.textContent ?? "");
  return JSON.parse(strFromU8(inflateSync(strToU8(packed, true)))) as Record<string, string>;
}

function tell(button: HTMLButtonElement, message: string): void {
  button.nextElementSibling?.replaceChildren(message);
}

/** Makes the tick boxes and the buttons in `root` work. */
export function setUpSteps(root: Element): void {
  const files = packedFiles();
  const boxes = [...root.querySelectorAll<HTMLInputElement>("input[name=game]")];
  const buttons = [...root.querySelectorAll<HTMLButtonElement>("button[data-file]")];

  function textOf({ dataset }: HTMLButtonElement): string {
    const ticked = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    return withOnlyGames(files[dataset.file ?? ""] ?? "", ticked);
  }

  /** What was copied for other games is out of date, so no button may go on saying "Copied". */
  function showChoice(): void {
    const isAnyTicked = boxes.some(({ checked }) => checked);
    for (const button of buttons) {
      button.disabled = !isAnyTicked;
      tell(button, isAnyTicked ? `${Math.ceil(textOf(button).length / 1000)} KB` : "Tick a game first.");
    }
  }

  function copy(button: HTMLButtonElement): void {
    navigator.clipboard.writeText(textOf(button)).then(
      () => {
        showChoice();
        tell(button, "Copied. Paste it now.");
      },
      () =>
        tell(button, "The browser would not copy it. Allow this page to use the clipboard, and click again."),
    );
  }

  for (const box of boxes) box.addEventListener("change", showChoice);
  for (const button of buttons) button.addEventListener("click", () => copy(button));
  showChoice();
}
