import type { Rig } from "../../tools/preview/rig.js";

/** A small game of a GM's own that has attacks, actions, marks and a shop, with two tabs of characters. */
export function skirmish({ book }: Rig) {
  const rules = {
    "game.title": "Skirmish",
    "column.STR": "number",
    "column.AC": "number",
    "column.Gold": "number; optional",
    "table.gear": "price",
    "gear.Torch.price": 2,
    "column.Pack": "items gear; money gold",
    "pool.HP": 20,
    "pool.Stress": "6; counts up",
    "outcomes.strike": "Critical Hit when natural = 20; Hit when total >= target; Miss",
    "dice.attack": "d20 + weapon.to_hit >= target.ac; outcomes strike",
    "dice.Dodge": "d20 + str",
    "weapons.Sword.damage": "1d8 + str",
    "weapons.Sword.to_hit": "str + 2",
    "action.attack":
      "roll weapon; if Hit then target hit: damage; if Critical Hit then target hit: damage + damage_dice",
    "action.Blast":
      "amount 2d6; gain Stress: 2; target roll Dodge: 12; if Failure then target hit: amount; if Success then target hit: amount / 2",
    "action.Last Gasp": "for hp_left = 0; heal HP: 1",
    "action.Bandage": "target heal HP: 2",
    "action.Calm Down": "heal Stress",
  };
  const header = ["Name", "STR", "AC", "Armed With", "Gold"];
  book.addTab("Skirmish rules", [["rule", "value"], ...Object.entries(rules)]);
  book.addTab("Our party", [header, ["Ada", 2, 15, "Sword", 10], ["Bram", 0, 11]]);
  book.addTab("Foes", [header, ["Orc", 3, 13, "Sword"], ["Imp", 0, 18, "Claw x2 (+3, 1d4)"]]);
}
