// Our own material for generated NPCs: the Project's teams, and the people whom they wake to.

import { archetypeTable } from "../../../engine/declare/index.js";
import type { Arms } from "../../../generation/index.js";

// prettier-ignore
export const archetypes = archetypeTable({
  columns: {},
  rows: [
    ["Recon Scout", "PERC; DEX; CON", "carbine|scoped rifle; binoculars|radiation meter; field radio|outdated road map", 2],
    ["MARS Trooper", "STR; CON; DEX", "assault rifle|machine gun|grenade launcher; armored coveralls; combat knife|smoke grenades"],
    ["Scientist", "INT; PERC", "pistol; sample case|radiation meter|microscope; field notes|gas mask"],
    ["Medic", "INT; DEX; CHAR", "pistol|shotgun; medical kit; antibiotics|surgical tools|water tablets"],
    ["Team Leader", "CHAR; INT; LUCK", "pistol|submachine gun; field radio; sealed orders|map of supply caches"],
    ["Farmer", "CON; STR", "pitchfork|flintlock|axe; mule|sack of seed|herding dog; jug of cider|hand cart", 2],
    ["Raider", "STR; DEX; CON", "pipe gun|crossbow|sawn-off shotgun; machete|chain|spiked club; tire armor|stolen horse", 2],
    ["Trader", "CHAR; LUCK; INT", "revolver|hidden knife; pack mule|ox wagon; salt|reloaded cartridges|bolts of cloth"],
    ["Preacher", "CHAR; PSI", "staff|old revolver; patched scripture|hand bell; relic from before the war|bag of alms"],
    ["Hermit", "PSI; PERC; LUCK", "bow|staff|skinning knife; dried herbs|snares; bone charms|tame crow"],
  ],
  lesser: {
    bystander: ["CON; CHAR", "water jug|basket of turnips|bundle of firewood|washing; patched blanket|tin cup|goat"],
    child: ["LUCK; DEX; PERC", "rag doll|tin whistle|hubcap|marbles; heel of bread|pet rat"],
  },
});

export const arms: Arms = {
  skills: [],
  kinds: [
    [
      "Pistol|Knife|Rifle",
      "",
      /pistol|revolver|rifle|carbine|gun\b|launcher|flintlock|bow\b|knife|machete|\baxe|club|chain|pitchfork|staff/i,
    ],
  ],
};
