// The arguments and options that several commands share.

import { Argument, InvalidArgumentError, Option, type Command } from "commander";
import { listed } from "../../src/engine/reading/list.js";
import { FOLDER_FORMATS, PAGE_LAYOUTS } from "../../src/exports/formats.js";
import { VIEWS } from "../../src/exports/view.js";
import { GAME_IDS } from "../../src/games/index.js";
import { FILE_FORMATS } from "../io/formats.js";

export function gameArgument(name = "<game>"): Argument {
  return new Argument(name, GAME_IDS.join(", "));
}

export function withRulesOptions(command: Command): Command {
  return command
    .option("--rules <file>", "a house-rules table, in place of any in the workbook")
    .option("--encoding <label>", "of CSV files that are not UTF-8, such as windows-1252");
}

export function withReadOptions(command: Command): Command {
  return withRulesOptions(command).option("--sheet <name>", "the workbook tab to read");
}

export function withOutputOptions(command: Command): Command {
  return command
    .option("-o, --output <file>", "write to a file, in the format of its extension")
    .option("--force", "replace a file that exists");
}

export function withWriteOptions(command: Command, formats: readonly string[] = FILE_FORMATS): Command {
  return withOutputOptions(command)
    .addOption(new Option("--format <format>", "csv unless -o says otherwise").choices(formats))
    .option("--values", "write a workbook as plain values, without formulas");
}

/** Collects the values of an option that may be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function withMoreColumns(list: string, earlier: readonly string[] = []): string[] {
  const names = listed(list);
  if (names.length === 0) throw new InvalidArgumentError("Name at least one column.");
  return [...earlier, ...names];
}

/** The write options, and those that make hand-outs and exports. */
export function withExportOptions(command: Command): Command {
  return withWriteOptions(command, [...FILE_FORMATS, ...FOLDER_FORMATS])
    .addOption(new Option("--view <view>", "who it is for (default: gm, who sees everything)").choices(VIEWS))
    .option("--name <name>", "only this character; may be repeated", repeated)
    .option(
      "--columns <a,b>",
      "columns to add to a player or public view; for gm, the only ones",
      withMoreColumns,
    )
    .addOption(new Option("--layout <layout>", "in HTML: cards, or a full page each").choices(PAGE_LAYOUTS))
    .option("--structured", "in JSON: lists as arrays of entries, and defaults filled in");
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  partysheet ${line}`).join("\n")}`;
}

/** A game for the examples in the help. */
export const SOME_GAME = GAME_IDS[0] ?? "";
