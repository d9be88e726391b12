import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import { name, notes, waive } from "../../engine/declare/common-fields.js";
import type { Column } from "../../engine/declare/stat.js";
import { importText, type Imported } from "../../import/index.js";
import { PagedList } from "../controls/paged-list.js";
import { WriteButtons } from "../controls/write-buttons.js";
import type { Session } from "../session.js";
import { pasteOf, writePasted } from "./paste-actions.js";

const APART: readonly Column[] = [name, notes, waive];

/** Every cell that would be written, so that a misreading is seen before it is in the sheet. */
function AsRead({
  columns,
  record,
}: {
  columns: Imported["columns"];
  record: Imported["records"][number];
}): JSX.Element {
  const rest = record[notes.key];
  return (
    <li class="card as-read">
      <h2>{record[name.key] ?? "Unnamed"}</h2>
      <span class="chips">
        {columns
          .filter((column) => column.key in record && !APART.includes(column))
          .map(({ key, label }) => (
            <span>
              {label} <b>{record[key]}</b>
            </span>
          ))}
      </span>
      {rest !== undefined && (
        <details>
          <summary>The rest goes to Notes</summary>
          <p>{rest}</p>
        </details>
      )}
    </li>
  );
}

/** Turns pasted stat blocks into rows. */
export function PasteView({ session }: { session: Session }): JSX.Element {
  const { gameId, ruleset } = session.tab;
  const { value, update } = pasteOf(session, gameId);
  const { text } = value;
  const read = useMemo(
    () => (text.trim() ? orRefusal(() => importText(ruleset, text)) : undefined),
    [text, ruleset],
  );
  const imported = read instanceof Refusal ? undefined : read;
  return (
    <>
      <div class="scroll">
        <div class="request">
          <textarea
            aria-label="Stat blocks"
            placeholder="Paste one stat block or many, from a web page, a PDF or your notes."
            rows={6}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => update({ text: currentTarget.value })}
          />
          <p class="refusal" aria-live="polite">
            {read instanceof Refusal && read.message}
          </p>
        </div>
        {imported && (
          <PagedList label="What was read" items={imported.records}>
            {(record) => <AsRead columns={imported.columns} record={record} />}
          </PagedList>
        )}
      </div>
      {imported && (
        <WriteButtons
          session={session}
          what="the stat blocks"
          write={(tab, place) => writePasted(session, tab, place)}
        >
          {counted(imported.records.length, "stat block")} read. Look them over first.
        </WriteButtons>
      )}
    </>
  );
}
