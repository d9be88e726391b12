// The two tabs that are drawn from a roster. Each is known by the title in its first cell, since a GM may rename it.

/** How many columns a sheet has, and the most that a screen has unless the GM names more. */
export const DRAWN_WIDTH = 12;

export const SCREEN_TAB = { name: "Screen", title: "Party Sheet GM screen" };
export const SHEET_TAB = { name: "Sheet", title: "Party Sheet character sheet" };
