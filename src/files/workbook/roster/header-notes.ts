import { counted, joinWords } from "../../../engine/basics/words.js";
import type { Column, Field, Rule } from "../../../engine/declare/stat.js";
import { NEEDS_UPDATE } from "../../../engine/reading/cell-reader.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { settingValue } from "../../../engine/run/setting-value.js";
import type { Layout } from "../../../roster/layout.js";
import { textOf } from "../../xlsx/archive.js";
import { areaOf, richText } from "../../xlsx/cells.js";
import type { EditableTab } from "../../xlsx/editable-tab.js";
import { escapeText, escapeXml } from "../../xlsx/text.js";
import { relationshipsOf } from "../../xlsx/workbook.js";
import { XmlEditor } from "../../xlsx/xml-editor.js";
import { attribute, child, children, parseXml } from "../../xlsx/xml.js";
import { UPDATE } from "../support/page.js";
import type { LiveRows } from "./live-rows.js";

function houseRuleFor({ houseRules, game }: Ruleset, column: Column): string | undefined {
  const isChanged = houseRules.formulas.has(column);
  return isChanged ? houseRules.lines.find(({ rule }) => game.scope.stat(rule) === column)?.value : undefined;
}

function aboutField(ruleset: Ruleset, field: Field): (string | false)[] {
  const ifBlank = settingValue(ruleset, field) ?? houseRuleFor(ruleset, field) ?? field.defaultFormula;
  return [
    field.format.type === "list" && "Separate entries with semicolons.",
    ifBlank === undefined ? !field.required && "Optional." : `If blank: ${ifBlank}`,
  ];
}

function aboutRule(ruleset: Ruleset, rule: Rule): (string | false)[] {
  const houseRule = houseRuleFor(ruleset, rule);
  if (houseRule !== undefined) return [`House rule: ${houseRule}`];
  return [typeof rule.method === "string" && !rule.houseRule && `Rule: ${rule.method}`];
}

function howToRefresh({ calculator, game }: Ruleset, column: Column): string {
  const lists = [...calculator.sourcesOf(column)].filter(({ format }) => format.type === "list");
  const cause =
    joinWords(
      lists.map(({ label }) => label),
      "or",
    ) || "what it rests on";
  return `After you change ${cause}, it says "${NEEDS_UPDATE}" until you run:\n${UPDATE} ${game.id} THIS.xlsx`;
}

const OUR_LINE = new RegExp(
  `^((A h|H)ouse rule: |Rule: |If blank: |After you change |${UPDATE} |(Optional|Separate entries with semicolons|A stand-in, not the book's)\\.$)`,
);

/** A note of ours as it should be now, followed by any lines that the GM has added. A note of the GM's own stays as it is. */
function refreshedNote(old: string, note: string, earlierSummary: string | undefined): string {
  const lines = old.split(/\r?\n/);
  const isOurs = (line: string): boolean =>
    OUR_LINE.test(line) || line === earlierSummary || note.split("\n").includes(line);
  return lines.some(isOurs) ? [note, ...lines.filter((line) => !isOurs(line))].join("\n") : old;
}

/** Rewrites the notes on a roster's headers for the rules in force, and answers with what it did. `written` has the rules before. */
export function refreshHeaderNotes(
  tab: EditableTab,
  { layout, written, live }: { layout: Layout; written: Layout; live: LiveRows },
): string[] {
  const { workbook, part } = tab.seen.stored ?? {};
  if (!workbook || !part) return [];
  const { parts } = workbook;
  const path = relationshipsOf(parts, part.path).find(({ type }) => type === "comments")?.path;
  const comments = parts.get(path?.toLowerCase() ?? "");
  if (!comments) return [];
  const editor = new XmlEditor(textOf(comments));
  let count = 0;
  for (const comment of children(child(parseXml(editor.source), "commentList"), "comment")) {
    const { top, left } = areaOf(attribute(comment, "ref") ?? "A1");
    const [column, text] = [layout.columnAt(left), child(comment, "text")];
    if (top !== layout.headerRow || !column || !text) continue;
    const old = richText(text);
    const note = refreshedNote(
      old,
      headerNote(layout.ruleset, column, live.isFixed(column)),
      written.columnAt(left)?.summary,
    );
    if (note === old.replaceAll("\r", "")) continue;
    editor.replace(text, `<text><t xml:space="preserve">${escapeXml(escapeText(note))}</t></text>`);
    count++;
  }
  if (count === 0) return [];
  tab.editXml("notes", () => editor.result(), comments);
  return [`refreshed ${counted(count, "header note")}`];
}

/** `isFixed` is for a column that no cell formula can work out. */
export function headerNote(ruleset: Ruleset, column: Column, isFixed: boolean): string {
  return [
    column.summary,
    ...(column.kind === "field" ? aboutField(ruleset, column) : aboutRule(ruleset, column)),
    column.standIn && "A stand-in, not the book's.",
    isFixed && howToRefresh(ruleset, column),
  ]
    .filter(Boolean)
    .join("\n");
}
