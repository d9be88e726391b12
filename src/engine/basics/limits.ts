/** Past one of these comes a quick refusal that names it. */
export const LIMITS = {
  csvRows: 1_000_000,
  xlsxRows: 100_000,
  xlsxUnzippedBytes: 500_000_000,
  /** A larger workbook is written as plain values. */
  liveWorkbookRows: 10_000,
  columns: 1_000,
  cellCharacters: 50_000,
  listEntries: 1_000,
  /** In one export for Obsidian or Foundry. */
  charactersInFolder: 10_000,
  /** In one import, and in the text of one of its files. */
  statBlocks: 10_000,
  importedCharacters: 50_000_000,
  npcsInSheets: 2_000,
  formulaCharacters: 1_000,
  formulaDepth: 30,
  requestRows: 20_000,
  houseRules: 5_000,
  addedColumns: 500,
  tableColumns: 200,
  outcomes: 20,
  actionSteps: 30,
  addedTables: 100,
  addedTableRows: 2_000,
  dice: 1_000,
  /** Over all the rolls of one command. */
  diceInAll: 1_000_000,
  /** Throws of one exploding die. */
  explodingThrows: 100,
  logRows: 100_000,
  combatants: 200,
  /** In one simulation, and in each of its fights. */
  fights: 1_000_000,
  simulatedRounds: 100,
  effectRounds: 1_000,
  effectCharacters: 40,
  /** How far down a table its header is looked for. */
  rowsAboveHeader: 50,
} as const;
