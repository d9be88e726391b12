import { SETTINGS_TAB } from "../../../campaign/tab.js";
import { toCell } from "../../../engine/declare/value.js";
import { ruleFor, settingValue } from "../../../engine/run/setting-value.js";
import type { Book } from "../book.js";
import type { Catalog } from "../catalog.js";
import { sheetPrefix } from "../formulas/text.js";
import { PAGE } from "../styles.js";
import { widthFor } from "../widths.js";
import { SETTING_KEYS } from "./house-rules-tab.js";
import { addHeader, addPage, UPDATE } from "./page.js";

/** Each setting follows the house-rules tab of that name, if there is one. */
export function writeSettingsTab(
  book: Book,
  { ruleset, settings }: Catalog,
  rulesTab: string | undefined,
): void {
  const stats = [...settings.keys()];
  const valueWidth = widthFor(
    stats.map((stat) => settingValue(ruleset, stat)),
    10,
    36,
  );
  const widths = [widthFor(stats.map(ruleFor), 22, 44), valueWidth, valueWidth, 80];
  const sheet = addPage(book, SETTINGS_TAB, widths, [
    `The roster's formulas read these. Each follows the house-rules tab, so change it there.`,
    `A value typed here works too, and ${UPDATE} turns it into a house rule.`,
  ]);
  addHeader(sheet, ["setting", "in use", "default", "about"]);

  const first = sheet.nextRow;
  const houseRules = `${sheetPrefix(rulesTab ?? "")}$A:$B`;
  for (const [stat, name] of settings) {
    const row = sheet.nextRow;
    const ruled = `VLOOKUP(A${row},${houseRules},2,FALSE)`;
    const formula = `IFERROR(IF(${ruled}="",C${row},${ruled}),C${row})`;
    const result = settingValue(ruleset, stat) ?? "";
    const about = stat.kind === "field" ? `What a blank ${stat.label} counts as.` : stat.summary;
    sheet.addRow(
      [ruleFor(stat), rulesTab === undefined ? result : { formula, result }, toCell(stat.default), about],
      [PAGE.input, PAGE.derived, PAGE.aside, PAGE.aside],
    );
    sheet.defineName(name, `$B$${row}`);
  }
  sheet.defineName(SETTING_KEYS, `$A$${first - 1}:$A$${sheet.nextRow - 1}`);
  sheet.end();
}
