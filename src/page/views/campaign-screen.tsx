import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ruleValuesColumn } from "../grid/marks.js";
import type { Page } from "../page.js";
import { titleOf } from "../storage/stored-campaigns.js";
import type { Workspace } from "../workspace.js";
import { Logo } from "./die.js";
import { FileButton } from "./file-button.js";
import { TableView } from "./table.js";

interface Props {
  readonly page: Page;
  readonly workspace: Workspace;
}

function step({ campaign, messages }: Workspace, way: "undo" | "redo"): void {
  void messages.attempt(() => campaign[way]());
}

/** Ctrl+S anywhere. Ctrl+Z and Ctrl+Y outside the panels and any text box, which have their own. */
function onShortcut(workspace: Workspace, event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  const isOurs = !(event.target as Element).closest("#sidebar, input, textarea");
  if (key === "s") workspace.save();
  else if (isOurs && (key === "y" || key === "z"))
    step(workspace, key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
}

function FileMenu({ page, workspace }: Props): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const isText = workspace.campaign.copy.latest.value.files.every(
    ({ file }) => !/\.xls[xm]$/i.test(file.name),
  );
  useEffect(() => {
    const shut = ({ target }: Event): unknown =>
      (target as Element).closest(".menu summary") ?? menu.current?.removeAttribute("open");
    addEventListener("click", shut, { signal: workspace.signal });
    addEventListener("keydown", (event) => event.key === "Escape" && menu.current?.removeAttribute("open"), {
      signal: workspace.signal,
    });
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>File</summary>
      <div>
        <button type="button" onClick={() => workspace.download()}>
          Download a copy
        </button>
        {isText && (
          <>
            <FileButton
              class="item"
              messages={page.messages}
              onChoose={(chosen) => page.addFiles(workspace, chosen)}
            >
              Add house rules or a log…
            </FileButton>
            <button type="button" onClick={() => void page.makeWorkbook(workspace)}>
              Make it a workbook
            </button>
          </>
        )}
        <button type="button" onClick={() => void page.close()}>
          Close
        </button>
        <p class="quiet">
          As you work, a copy is kept in this browser's own storage, on this device. To clear it, close the
          campaign.
        </p>
      </div>
    </details>
  );
}

function SaveState({ workspace }: Pick<Props, "workspace">): JSX.Element {
  const { copy } = workspace.campaign;
  const title = titleOf(copy.latest.value);
  const kept = workspace.campaign.unkeptCount.value > 0 ? "Not saved…" : "Not saved · kept in this browser";
  const unsaved = copy.isRefused.value ? "Not saved, and this browser is keeping no copy" : kept;
  useEffect(() => {
    document.title = `${title} · Party Sheet`;
    return () => void (document.title = "Party Sheet");
  }, [title]);
  return (
    <p class="save-state">
      <strong>{title}</strong> <small>{workspace.isUnsaved ? unsaved : "Saved"}</small>
    </p>
  );
}

function History({ workspace }: Pick<Props, "workspace">): JSX.Element {
  const { canUndo, canRedo } = workspace.campaign.reading.value;
  return (
    <div class="history">
      <button
        type="button"
        aria-label="Undo the last change to the cells"
        title="Undo (Ctrl+Z)"
        disabled={!canUndo}
        onClick={() => step(workspace, "undo")}
      >
        ↶
      </button>
      <button
        type="button"
        aria-label="Redo"
        title="Redo (Ctrl+Y)"
        disabled={!canRedo}
        onClick={() => step(workspace, "redo")}
      >
        ↷
      </button>
    </div>
  );
}

export function CampaignScreen({ page, workspace }: Props): JSX.Element {
  // A phone has room for only one of the two.
  const [showsTable, setShowsTable] = useState(false);
  // House rules are written in the grid, so on a phone the panels' link to them leads there.
  const isOnRules = useComputed(() => ruleValuesColumn(workspace.session.tab) !== undefined).value;
  const otherSide = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isOnRules && otherSide.current?.offsetParent) setShowsTable(true);
  }, [isOnRules]);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.append(workspace.panels);
    addEventListener("keydown", (event) => onShortcut(workspace, event), { signal: workspace.signal });
  }, []);
  return (
    <div class={`campaign ${showsTable ? "shows-table" : "shows-panels"}`}>
      <nav class="top-bar" aria-label="Campaign">
        <button
          type="button"
          class="home"
          title="Close, and go to the start"
          onClick={() => void page.close()}
        >
          <Logo /> <span>Party Sheet</span>
        </button>
        <SaveState workspace={workspace} />
        <History workspace={workspace} />
        <button type="button" class="other-side" ref={otherSide} onClick={() => setShowsTable(!showsTable)}>
          {showsTable ? "Panels" : "Table"}
        </button>
        <FileMenu page={page} workspace={workspace} />
        <button type="button" class="bright" title="Ctrl+S" onClick={() => workspace.save()}>
          Save
        </button>
      </nav>
      <TableView workspace={workspace} isAlone={showsTable} />
      <div class="beside" ref={body} />
    </div>
  );
}
