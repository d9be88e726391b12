import type { JSX } from "preact";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { quoted } from "../../engine/basics/words.js";
import { cellAddress } from "../../engine/reading/cell.js";
import { signatureOf, type FormulaHelp } from "../../roster/formula-catalog.js";
import { ScriptButton } from "../controls/script-button.js";
import { panelState } from "../memory.js";
import { exampleFor } from "../model/formula-example.js";
import { searchFormulas } from "../model/formula-search.js";
import { forAnyLocale } from "../model/formula-text.js";
import type { Session } from "../session.js";

const searchOf = panelState("search", () => ({ search: "" }));
/** By formula. Until the GM edits it, a formula's text is its example. */
const editOf = panelState<{ typed?: string }>("formula", () => ({}));

function Help({ session, help }: { session: Session; help: FormulaHelp }): JSX.Element {
  const { formula, result } = exampleFor(help, session.tab);
  const edit = editOf(session, help.name);
  const { typed = formula } = edit.value;

  function insert(tab: TabView): Promise<undefined> {
    const text = edit.value.typed?.trim() ? typed : exampleFor(help, tab).formula;
    return session.write(
      { changes: [{ kind: "formula", ...session.selection, formula: forAnyLocale(text) }] },
      ({ row, column }) => `Inserted in ${cellAddress(row, column)}.`,
    );
  }

  return (
    <details class="formula">
      <summary>
        <code>{help.name}</code> <span class="quiet">{help.summary}</span>
      </summary>
      <code class="signature">{signatureOf(help)}</code>
      <dl>
        {help.parameters.map(({ name, summary }) => (
          <div>
            <dt>{name}</dt> <dd>{summary}</dd>
          </div>
        ))}
      </dl>
      <textarea
        aria-label={`${help.name} formula`}
        rows={2}
        spellcheck={false}
        value={typed}
        onInput={(event) => edit.update({ typed: event.currentTarget.value })}
      />
      {result !== undefined && typed === formula && <p class="quiet">This example gives {result}.</p>}
      <ScriptButton session={session} kind="primary" doing="Inserting" action={insert}>
        Insert in the selected cell
      </ScriptButton>
    </details>
  );
}

export function FormulasPanel({ session }: { session: Session }): JSX.Element {
  const { game } = session.tab;
  const { value, update } = searchOf(session, game.id);
  const { search } = value;
  const found = searchFormulas(game, search);
  return (
    <div class="scroll">
      <div class="pinned search">
        <input
          type="search"
          aria-label="Search the formulas"
          placeholder={`Search ${game.title} formulas`}
          value={search}
          onInput={(event) => update({ search: event.currentTarget.value })}
        />
      </div>
      {found.length === 0 && (
        <p class="hint">
          No {game.title} formula mentions {quoted(search)}.
        </p>
      )}
      <ul class="rows" aria-label="Formulas">
        {found.map((help) => (
          <li key={help.name}>
            <Help session={session} help={help} />
          </li>
        ))}
      </ul>
    </div>
  );
}
