import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { cardOf } from "../../exports/card.js";
import { safeStem } from "../../exports/file-names.js";
import { type ViewName, VIEWS } from "../../exports/view.js";
import type { Layout } from "../../roster/layout.js";
import { CardView } from "../controls/card.js";
import { NoRoster } from "../controls/no-roster.js";
import { PagedList } from "../controls/paged-list.js";
import { ScriptButton } from "../controls/script-button.js";
import { download, downloadFile } from "../download.js";
import { rowsWithCharacters, tickedRows, toggled } from "../model/ticks.js";
import type { Session } from "../session.js";
import {
  choicesOf,
  chosenView,
  columnsToOffer,
  filesOf,
  playersWorkbookOf,
  type PrintChoices,
  PRODUCTS,
  shownCharacter,
  ticksOf,
  typedValuesIn,
} from "./print-actions.js";

const BLOCKED = "The browser blocked the new window. Allow pop-ups, or download the page.";
const OTHER_TAB = "You have gone to another tab. Look over its choices, and press again.";
const READERS: Readonly<Record<ViewName, string>> = {
  gm: "The GM",
  player: "Their player",
  public: "Anyone",
};

const AUDIENCES: Readonly<Record<ViewName, string>> = { gm: "the GM", player: "players", public: "anyone" };

/** Another tab has choices of its own, which may show the GM's secrets where this one's would not. */
function sameTab(session: Session, tabId: number): Session["tab"] {
  const [shown, now] = [tabId, session.tab.id].map((id) => JSON.stringify(choicesOf(session, id).value));
  if (shown !== now) throw new Refusal(OTHER_TAB);
  return session.tab;
}

function filesOn(session: Session, tabId: number): ReturnType<typeof filesOf> {
  return filesOf(session, sameTab(session, tabId));
}

function Sharing({ session }: { session: Session }): JSX.Element {
  const { id, ruleset } = session.tab;
  const path = `${safeStem(ruleset.game.title)} for players.xlsx`;
  return (
    <details class="hint">
      <summary>Sharing this spreadsheet with players?</summary>
      <p>
        They could read all of it, hidden and protected tabs too. Give them a file of their own: a page made
        for "Their player", or this workbook of the ticked characters, without your secrets.
      </p>
      <ScriptButton
        session={session}
        doing="Downloading"
        action={() => downloadFile(path, playersWorkbookOf(session, sameTab(session, id)))}
      >
        Get a players' workbook
      </ScriptButton>
    </details>
  );
}

/** A browser allows a new window only during the click, which is before the tab has been read again. */
async function print(session: Session, tabId: number): Promise<void> {
  if (session.isBusy) return;
  const popup = open();
  await session.perform("Printing", () => {
    if (!popup) throw new Refusal(BLOCKED);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- a frame may not reach a window opened at a blob's address
    popup.document.write(filesOn(session, tabId)[0]?.text ?? "");
    popup.document.close();
  });
  if (popup?.document.body.hasChildNodes()) popup.print();
  else popup?.close();
}

function Choices({ session, layout }: { session: Session; layout: Layout }): JSX.Element {
  const { value, update } = choicesOf(session, session.tab.id);
  const { product, view, columns } = value;
  const offered = columnsToOffer(layout, view);
  const count = offered.filter((header) => columns.includes(header)).length;
  const toggle = (header: string): void =>
    update({
      columns: columns.includes(header) ? columns.filter((other) => other !== header) : [...columns, header],
    });
  return (
    <div class="grid choices">
      <div class="field half">
        <label for="print-product">Make</label>
        <select
          id="print-product"
          value={product}
          onChange={({ currentTarget }) =>
            update({ product: currentTarget.value as PrintChoices["product"] })
          }
        >
          {Object.keys(PRODUCTS).map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </div>
      <div class="field half">
        <label for="print-view">For</label>
        <select
          id="print-view"
          value={view}
          onChange={({ currentTarget }) => update({ view: currentTarget.value as ViewName, columns: [] })}
        >
          {VIEWS.map((name) => (
            <option value={name}>{READERS[name]}</option>
          ))}
        </select>
      </div>
      <details>
        <summary>
          {view === "gm"
            ? `Columns: ${count > 0 ? `only ${count}` : "all"}`
            : `Hidden columns: ${offered.length - count}`}
        </summary>
        <p class="quiet">
          {view === "gm" ? "Tick some, to show only those." : "Tick one, to show it after all."}
        </p>
        {offered.map((header) => (
          <label class="tick" key={header}>
            <input type="checkbox" checked={columns.includes(header)} onChange={() => toggle(header)} />
            {header}
          </label>
        ))}
      </details>
    </div>
  );
}

function Characters({ session, layout }: { session: Session; layout: Layout }): JSX.Element {
  const { tab } = session;
  const ticks = ticksOf(session, tab.id);
  const [rows, ticked] = [rowsWithCharacters(tab), tickedRows(tab, ticks.value)];
  const choices = choicesOf(session, tab.id);
  const view = chosenView(layout, choices.value);
  const [typed, ...others] = useMemo(() => typedValuesIn(tab, ticks.value), [tab, ticks.value]);
  return (
    <>
      {typed && (
        <label class="hint tick typed">
          <input
            type="checkbox"
            checked={choices.value.keepsTyped}
            onChange={({ currentTarget }) => choices.update({ keepsTyped: currentTarget.checked })}
          />
          <span>
            <strong>Show typed values in place of the rules'.</strong> {typed}
            {others.length > 0 && ` ${counted(others.length, "other")} too.`}
          </span>
        </label>
      )}
      <label class="hint tick">
        <input
          type="checkbox"
          checked={ticked.length === rows.length}
          onChange={({ currentTarget }) => ticks.update({ isEveryone: currentTarget.checked, only: [] })}
        />
        Everyone on this tab
      </label>
      <PagedList label="Cards" items={rows}>
        {(row) => {
          const character = shownCharacter(tab, row, choices.value);
          return (
            <li key={row}>
              <input
                type="checkbox"
                aria-label={`Print ${character?.name || "Unnamed"}`}
                checked={ticked.includes(row)}
                onChange={() => ticks.update(toggled(tab, ticks.value, row))}
              />
              {character && <CardView card={cardOf(tab.ruleset, character, view)} />}
            </li>
          );
        }}
      </PagedList>
    </>
  );
}

function RosterCards({ session, layout }: { session: Session; layout: Layout }): JSX.Element {
  const { tab } = session;
  const [choices, ticks] = [choicesOf(session, tab.id).value, ticksOf(session, tab.id).value];
  // The text is on show only for as long as what it was made from.
  const [copyable, setCopyable] = useState<{ text: string; from: readonly unknown[] }>();
  const sources = (): unknown[] => [
    session.tab,
    choicesOf(session, tab.id).value,
    ticksOf(session, tab.id).value,
  ];
  const showText = (): undefined => {
    setCopyable({ text: filesOn(session, tab.id)[0]?.text ?? "", from: sources() });
  };
  const { format, unit } = PRODUCTS[choices.product];
  const amount = `${counted(tickedRows(tab, ticks).length, unit)} for ${AUDIENCES[choices.view]}`;
  if (rowsWithCharacters(tab).length === 0) return <p class="hint">This roster has no characters yet.</p>;
  return (
    <>
      <div class="scroll">
        <Choices session={session} layout={layout} />
        <Sharing session={session} />
        <Characters session={session} layout={layout} />
      </div>
      <div class="actions">
        {copyable?.from.every((source, i) => source === sources()[i]) && (
          <textarea
            class="copyable"
            aria-label="Text to copy"
            rows={6}
            readOnly
            value={copyable.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
        {format === "html" && (
          <button type="button" class="primary" onClick={() => void print(session, tab.id)}>
            Print {amount}
          </button>
        )}
        <ScriptButton
          session={session}
          kind={format === "html" ? undefined : "primary"}
          doing="Downloading"
          action={() =>
            download(filesOn(session, tab.id), `${safeStem(tab.ruleset.game.title)} notes (${choices.view})`)
          }
        >
          {format === "html" ? "Download" : `Download ${amount}`}
        </ScriptButton>
        {format !== "html" && format !== "obsidian" && (
          <ScriptButton session={session} doing="Writing the text" action={showText}>
            Show text
          </ScriptButton>
        )}
      </div>
    </>
  );
}

export function PrintPanel({ session }: { session: Session }): JSX.Element {
  const { layout, houseRulesRefusal } = session.tab;
  return layout && !houseRulesRefusal ? (
    <RosterCards session={session} layout={layout} />
  ) : (
    <NoRoster session={session} />
  );
}
