import type { JSX } from "preact";
import { quoted } from "../../engine/basics/words.js";
import { type Finding, type Replacement, replacementsFor } from "../../engine/declare/check.js";
import { show } from "../../engine/declare/value.js";
import { marksStatBlock } from "../model/tab-findings.js";

export function FindingText({
  finding: { message, fix, severity, code },
}: {
  finding: Omit<Finding, "field">;
}): JSX.Element {
  return (
    <span class="finding-text">
      {message} <span class="quiet">{fix}</span>{" "}
      <small class={`code ${severity}`}>{`${severity}: ${code}`}</small>
    </span>
  );
}

/** Names the cell only where the finding has more than one way to be mended. */
export function fixCaption({ alternatives }: Pick<Finding, "alternatives">, change: Replacement): string {
  const { field, replacement } = change;
  if (marksStatBlock(change)) return "Mark as a stat block";
  if (replacement === "") return `Clear ${alternatives ? field.label : "it"}`;
  if (alternatives) return `Change ${field.label} to ${show(replacement, field.format)}`;
  return `Change to ${typeof replacement === "number" ? replacement : quoted(replacement)}`;
}

interface Props {
  readonly findings: readonly Finding[];
  /** The keys of the inputs that a formula fills, which no fix may change. */
  readonly computed: readonly string[];
  readonly onFix: (key: string, text: string) => void;
  readonly id?: string;
  /** Draws any further fixes of a finding. */
  readonly children?: (finding: Finding) => JSX.Element;
}

/** The form's findings, whose fixes change the form. */
export function FormFindings({ findings, computed, onFix, id, children }: Props): JSX.Element | null {
  if (findings.length === 0) return null;

  function fix({ field, replacement }: Replacement): void {
    onFix(field.key, String(replacement));
    document.getElementById(`field-${field.key}`)?.focus();
  }

  return (
    <ul class="findings" id={id}>
      {findings.map((finding) => (
        <li class={finding.severity}>
          <FindingText finding={finding} />
          {replacementsFor(finding)
            .filter(({ field }) => !computed.includes(field.key))
            .map((change) => (
              <button type="button" class="fix" onClick={() => fix(change)}>
                {fixCaption(finding, change)}
              </button>
            ))}
          {children?.(finding)}
        </li>
      ))}
    </ul>
  );
}
