import { homebrew } from "../../src/games/homebrew/index.js";
import { example } from "../homebrew/support.js";
import { BOOK_GAMES, generateTable, rulesetOf } from "./rosters.js";

/** The six games and each example, as `[name, game, house rules]`. */
export const EVERY_GAME = [
  ...BOOK_GAMES.map((game) => [game.id, game, {}]),
  ...Object.keys(homebrew.examples).map((name) => [name, homebrew, example(name)]),
];

const IN_PLAY = {
  wounds_taken: ["", "Flesh", "Flesh 2; Deep", "", "Critical", "Flesh; Flesh (arm)"],
  plot_effects: ["", "Reroll", "", "Donate Point; Donate Point", "Emergency Dice 2"],
  injuries_taken: ["", "left hand 4", "upper torso 6; right foot 2", "", "upper head 90", "lower neck 1"],
  load_carried: ["", 12, "", 30],
  xp_gained: ["", 4, 10],
};
const DETAILS = { npc_looks: "any", npc_manner: "any", npc_wants: "any", npc_secret: "any" };

/** NPCs with every input, some of them hurt or down. */
export function partyInPlay(game, houseRules, count, seed = 1) {
  const { fields, standardFields, game: ruled, calculator } = rulesetOf(game, houseRules);
  const [header, ...npcs] = generateTable(game, [{ count, ...DETAILS }], seed, houseRules);
  const effects = fields.find(({ key }) => key === "active_effects");
  const lost = ruled.play.pools
    .flatMap((pool) => pool.fields)
    .filter(({ format }) => format.type === "number");
  const cellOf = (field, npc, i) => {
    const maximum = ruled.play.pools.find(({ tally }) => tally?.lost === field)?.tally.maximum;
    const most = Number(npc[header.indexOf(maximum?.label)] ?? 170);
    if (lost.includes(field))
      return Math.round(most * [0, 0.3, 0, 0.6, 1, 0.1][(i + 2 * lost.indexOf(field) * (i % 2)) % 6]) || "";
    const choices =
      field === effects
        ? ["", ...calculator.table(field.format.options).names, "Poisoned"]
        : IN_PLAY[field.key];
    return choices ? choices[i % choices.length] : (npc[header.indexOf(field.label)] ?? "");
  };
  const columns = fields.filter(
    (field) => standardFields.includes(field) || ruled.play.fields.includes(field) || field.key in DETAILS,
  );
  return [
    columns.map(({ label }) => label),
    ...npcs.map((npc, i) => columns.map((field) => cellOf(field, npc, i))),
  ];
}
