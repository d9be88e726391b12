import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../../edits/spreadsheet/identity.js";
import { overrides } from "../../engine/declare/common-fields.js";
import { characterOf, findingsOf, isEmpty } from "../../roster/record.js";
import { CharacterForm } from "../controls/character-form.js";
import { FormFindings } from "../controls/finding.js";
import { NoRoster } from "../controls/no-roster.js";
import { Recordings } from "../controls/recordings.js";
import { ScriptButton } from "../controls/script-button.js";
import { Segments } from "../controls/segments.js";
import { StatList } from "../controls/stats.js";
import { Vitals } from "../controls/vitals.js";
import { asWritten, unsavedChanges } from "../model/form.js";
import type { Session } from "../session.js";
import { AdvanceSection } from "./advance.js";
import {
  addForm,
  clearForm,
  fillForm,
  followRow,
  formOf,
  isNextCharacter,
  loadSelectedRow,
  locate,
  saveForm,
  stepBack,
  typeInto,
} from "./character-actions.js";

const VIEWS = ["Form", "Stats", "Advance", "Findings"] as const;

/** Advance has an undo of its own, beside which the form's would be taken for it. */
function FormActions({ session, hasUndo }: { session: Session; hasUndo: boolean }): JSX.Element {
  const gameId = session.tab.gameId;
  const form = formOf(session, gameId).value;
  const { now, history, undone } = hasUndo ? form : { ...form, history: [], undone: [] };
  const { source } = now;
  const { tab, row } = source ? locate(session, gameId, source) : {};
  const isSaveMain = !!source && !isNextCharacter(now);
  const facts = source && [
    nameOf(source.who),
    tab && row !== undefined ? `${tab.name}, row ${row + 1}` : "not found",
    ...(Object.keys(unsavedChanges(now)).length > 0 ? ["unsaved changes"] : []),
  ];
  const save = source && (
    <ScriptButton
      key="save"
      session={session}
      kind={isSaveMain ? "primary" : undefined}
      doing="Saving"
      action={(active) => saveForm(session, active)}
    >
      {row === undefined ? "Save" : `Save to row ${row + 1}`}
    </ScriptButton>
  );
  const add = (
    <ScriptButton
      key="add"
      session={session}
      kind={isSaveMain ? undefined : "primary"}
      doing="Adding the row"
      action={(active) => addForm(session, active)}
    >
      Add as a new row
    </ScriptButton>
  );
  return (
    <div class="actions">
      {(!!source || history.length + undone.length > 0) && (
        <p class="quiet">
          {facts?.join(" · ")}{" "}
          {history.length > 0 && (
            <button
              type="button"
              class="link"
              data-repeats
              title="Back to before the last load, fill or clear"
              onClick={() => stepBack(session, "history")}
            >
              Undo
            </button>
          )}{" "}
          {undone.length > 0 && (
            <button type="button" class="link" data-repeats onClick={() => stepBack(session, "undone")}>
              Redo
            </button>
          )}
        </p>
      )}
      {isSaveMain ? [save, add] : [add, save]}
    </div>
  );
}

export function CharacterPanel({ session }: { session: Session }): JSX.Element {
  const { gameId, ruleset } = session.tab;
  const form = formOf(session, gameId);
  const [view, setView] = useState<(typeof VIEWS)[number]>("Form");
  const { draft, source } = form.value.now;
  const character = characterOf(ruleset, draft);
  const findings = findingsOf(ruleset, character);
  const onChange = (key: string, text: string): void => typeInto(form, { [key]: text });
  const onOverride = (text: string): void => onChange(overrides.key, text);
  const severity = findings.some((finding) => finding.severity === "error") ? "error" : "warning";
  useEffect(() => followRow(session, gameId), [session.spreadsheet]);

  function fill(): void {
    session.dismiss();
    session.whenFresh(() => fillForm(session, gameId));
  }

  return (
    <>
      <div class="scroll">
        <NoRoster session={session} />
        <div class="toolbar">
          <ScriptButton session={session} doing="Loading the row" action={() => loadSelectedRow(session)}>
            Load selected row
          </ScriptButton>
          <button type="button" onClick={fill}>
            Fill blanks
          </button>
          <button type="button" onClick={() => clearForm(session)}>
            Clear
          </button>
        </div>
        <div class="pinned">
          <Vitals {...{ ruleset, draft, character, onOverride }} />
          <Segments label="View" names={VIEWS} chosen={view} onChoose={setView}>
            {(name) =>
              name === "Findings" &&
              !isEmpty(draft) && (
                <span class={`badge ${findings.length > 0 ? severity : "legal"}`}>
                  {findings.length || "✓"}
                </span>
              )
            }
          </Segments>
        </div>
        {view === "Form" && (
          <CharacterForm
            {...{ ruleset, draft, character, findings, onChange }}
            computed={source?.computed ?? []}
          />
        )}
        {view === "Stats" && <StatList {...{ ruleset, character, onOverride }} />}
        {view === "Findings" && (
          <FormFindings findings={findings} computed={source?.computed ?? []} onFix={onChange}>
            {(finding) => (
              <Recordings {...{ ruleset, character, finding }}>
                {(caption, { changes }) => (
                  <button type="button" class="fix" onClick={() => typeInto(form, asWritten(changes))}>
                    {caption}
                  </button>
                )}
              </Recordings>
            )}
          </FormFindings>
        )}
        {view === "Advance" && <AdvanceSection session={session} />}
        {view === "Findings" && findings.length === 0 && <p class="all-clear">This character is legal.</p>}
      </div>
      <FormActions session={session} hasUndo={view !== "Advance"} />
    </>
  );
}
