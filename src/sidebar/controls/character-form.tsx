import type { JSX } from "preact";
import type { Finding } from "../../engine/declare/check.js";
import { equipment, notes } from "../../engine/declare/common-fields.js";
import type { Column } from "../../engine/declare/stat.js";
import { toCell } from "../../engine/declare/value.js";
import { cellText } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Character } from "../../roster/character.js";
import type { CharacterRecord } from "../../roster/record.js";
import { FieldControl } from "./field-control.js";
import { FormFindings } from "./finding.js";

interface Props {
  readonly ruleset: Ruleset;
  readonly draft: CharacterRecord;
  readonly character: Character;
  readonly findings: readonly Finding[];
  readonly computed: readonly string[];
  readonly onChange: (key: string, text: string) => void;
}

const TRACKS = 6;

/** How many of the grid's tracks each control takes. Numbers go three to a line; text takes the whole of one. */
function spansOf(columns: readonly Column[]): number[] {
  const isWide = ({ format }: Column): boolean => format.type === "list" || format.type === "text";
  const hasOnlyNumbers = columns.every((column) => isWide(column) || column.format.type === "number");
  const isPair = columns.length === 2 && !columns.some((column) => column === notes || column === equipment);
  return columns.map((column) => (isWide(column) && !isPair ? TRACKS : hasOnlyNumbers && !isPair ? 2 : 3));
}

export function CharacterForm({
  ruleset,
  draft,
  character,
  findings,
  computed,
  onChange,
}: Props): JSX.Element {
  const groups: [string, readonly Column[]][] = [
    ...Object.entries(ruleset.game.fieldGroups).map(([heading, fields]): [string, Column[]] => [
      heading,
      fields.filter((field) => ruleset.fields.includes(field)),
    ]),
    ["Typed in place of their inputs", ruleset.rules.filter(({ key }) => key in draft)],
  ];

  function group([heading, columns]: (typeof groups)[number], index: number): JSX.Element | false {
    const id = `findings-${index}`;
    // A form that is half filled in is not yet wrong.
    const own = findings.filter(({ field, code }) => columns.includes(field) && code !== "missing");
    const spans = spansOf(columns);
    return (
      columns.length > 0 && (
        <details class="group" open key={heading}>
          <summary>{heading}</summary>
          <div class="grid">
            {columns.map((column, i) => (
              <FieldControl
                key={column.key}
                ruleset={ruleset}
                column={column}
                values={character.values}
                span={spans[i] ?? TRACKS}
                text={cellText(draft[column.key])}
                fallback={draft[column.key] ? "" : cellText(toCell(ruleset.get(column, character.values)))}
                isComputed={computed.includes(column.key)}
                findingsId={own.some(({ field }) => field === column) ? id : undefined}
                onChange={(text) => onChange(column.key, text)}
              />
            ))}
          </div>
          <FormFindings id={id} findings={own} computed={computed} onFix={onChange} />
        </details>
      )
    );
  }

  return <>{groups.map(group)}</>;
}
