// Conditions as formula text. Each function drops what is settled, as it is wherever a roster lacks a column.

export const [TRUE, FALSE] = ["TRUE", "FALSE"];

const CELL = "[A-Z]+\\0";
const BLANK_TEST = new RegExp(`^(${CELL})(=|<>)""$`);
const NUMBER_TEST = new RegExp(`^ISNUMBER\\((${CELL})\\)$`);
const HARMLESS = /"[^"]*"|\b(?:AND|OR|NOT|IF|ISNUMBER|ISNONTEXT|COUNTA?)\(/g;

export function not(condition: string): string {
  if (condition === TRUE || condition === FALSE) return condition === TRUE ? FALSE : TRUE;
  const [, cell, sign] = BLANK_TEST.exec(condition) ?? [];
  return cell ? `${cell}${sign === "=" ? "<>" : "="}""` : `NOT(${condition})`;
}

export function choose(condition: string, then: string, otherwise: string): string {
  if (condition === TRUE || then === otherwise) return then;
  if (condition === FALSE) return otherwise;
  return then === TRUE && otherwise === FALSE ? condition : `IF(${condition},${then},${otherwise})`;
}

export function allOf(conditions: readonly string[]): string {
  let open = [...new Set(conditions)].filter((condition) => condition !== TRUE);
  if (open.includes(FALSE)) return FALSE;
  const cells = open.flatMap((condition) => NUMBER_TEST.exec(condition)?.[1] ?? []);
  if (cells.length > 1) {
    open = [`COUNT(${cells.join()})=${cells.length}`, ...open.filter((each) => !NUMBER_TEST.test(each))];
  }
  return open.length > 1 ? `AND(${open.join()})` : (open[0] ?? TRUE);
}

/** Whether a condition calculates something, and so could be an error where an earlier one is false. */
function canFail(condition: string): boolean {
  return !condition.startsWith("ISNUMBER(") && /[(+*/^-]/.test(condition.replace(HARMLESS, ""));
}

/** AND looks at all its arguments, so the conditions that can fail are tested afterwards, in turn. */
export function provided(conditions: readonly string[], then: string, otherwise: string): string {
  const inTurn = [allOf(conditions.filter((each) => !canFail(each))), ...new Set(conditions.filter(canFail))];
  return inTurn.reduceRight((inner, condition) => choose(condition, inner, otherwise), then);
}

export function holds(conditions: readonly string[]): string {
  return provided(conditions, TRUE, FALSE);
}
