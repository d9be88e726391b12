// Our own material for generated NPCs. The chapter has no archetypes or equipment lists.

import { archetypeTable } from "../../../engine/declare/index.js";
import type { Arms } from "../../../generation/index.js";
import { courses, occupationSkills } from "../fields.js";
import { branches, occupations } from "../tables/occupations.js";

// The first skill favoured is always studied. With no occupation or branch listed, any will do.
// prettier-ignore
export const archetypes = archetypeTable({
  columns: { occupations: "", branches: "", latagrea: 0 },
  lists: { occupations, branches },
  rows: [
    ["Guard", "PR; PS; Personal Weaponry; Special HtH Combat Training; Surveillance; Projectile Weapons; First Aid; Law",
      "Militia", "", 0, "stun baton; service pistol|riot gun; armoured vest; radio", 2],
    ["Soldier", "CO; AG; Projectile Weapons; Plasma Weapons; Grenades; Explosives; Personal Weaponry; Demolitions; Survival Science",
      "Mercenary; Militia", "", 0, "assault rifle|plasma carbine; two grenades|combat knife; battle armour", 2],
    ["Bounty Hunter", "AG; PR; Personal Weaponry; Tracking; Stealth; Surveillance; Projectile Weapons; Streetwise",
      "Bounty Hunter / Assassin", "", 0, "scoped rifle|heavy pistol; restraints; warrant reader|tracer darts"],
    ["Trader", "IN; WS; Negotiation; Appraisal; Etiquette; Law; Logistics; Data Handling; Navigation",
      "Chaendler", "", 0, "long robe and vest; sample case|cargo manifests; pocket translator|holdout pistol", 2],
    ["Scout", "PR; CO; Survival Science; Orientation; Navigation; Tracking; Ecology; Climbing; Projectile Weapons",
      "Explorer", "Scout", 0, "survey scanner; hunting rifle|machete; shelter pack|climbing gear"],
    ["Prospector", "CO; PS; Mining; Geology; Demolitions; Appraisal; Land Transport; Repair",
      "Explorer", "Prospector", 0, "core drill|ore scanner; blasting charges; claim beacon"],
    ["Detective", "PR; IT; Criminology; Surveillance; Personal Weaponry; Streetwise; Psychology; Law",
      "Investigator", "CCOP Field Agent; Freelancer", 0, "compact pistol; evidence kit|listening devices; credentials"],
    ["Spy", "MC; IN; Surveillance; Cryptography; Stealth; Programming; Electronics; Concealment",
      "Investigator", "Corporate spy", 0, "forged passport; code breaker|hidden camera; needle pistol", 0.5],
    ["Reporter", "IN; IT; Communications; Streetwise; Graphics; Data Handling; Surveillance; History",
      "Investigator", "Journalist", 0, "camera drone|pocket recorder; press pass", 0.5],
    ["Pirate", "PS; AG; Personal Weaponry; Archaic Weapons; Plasma Weapons; Astronautics; Demolitions; Streetwise",
      "Pirate / Smuggler", "", 0, "boarding axe|cutlass; plasma pistol|scatter gun; patched vacuum suit"],
    ["Smuggler", "IN; MC; Concealment; Astronautics; Navigation; Streetwise; Appraisal; Personal Weaponry; Modify",
      "Pirate / Smuggler", "", 0, "holdout pistol; false-bottomed case|forged manifests"],
    ["Pilot", "AG; MC; Astronautics; Navigation; Astronomy; Repair; Electronics; Land Transport",
      "Spacer", "", 0, "flight suit; star charts|navigation slate; flare pistol|pocket tool", 1.5],
    ["Medic", "IT; WS; First Aid; Pharmaceuticals; Biology; Human Anatomy; Eebek Anatomy; Chemistry",
      "Specialist", "Medic", 0, "medical kit; diagnostic scanner|drug case"],
    ["Engineer", "IT; MC; Repair; Mechanics; Electronics; Modify; Programming; Thermal Energy; Physics",
      "Specialist", "Tech", 0, "many-pocketed jumpsuit; tool kit; cutting torch|circuit tester"],
    ["Drifter", "WS; CO; Streetwise; Land Transport; Foraging; Repair; Folklore; Archaic Weapons",
      "", "", 0, "worn travel bag; knife|walking staff; one-way ticket|pawn slips"],
    ["Toovenar", "MC; WS; Psychology; Negotiation; Special HtH Combat Training; Survival Science; Folklore; Etiquette",
      "", "", 1, "desert robe; book of chants|patron's seal"],
  ],
  lesser: {
    bystander: ["", "Chaendler; Specialist; Spacer", "", 0,
      "passport; luggage|shopping|packed meal|pocket translator"],
    child: ["AG; PR", "", "", 0, "school slate|toy starship|ball; sweets|travel tag"],
  },
});

export const arms: Arms = {
  skills: [occupationSkills, courses],
  kinds: [
    ["Plasma pistol|Plasma carbine", "Plasma Weapons", /plasma/i],
    ["Rifle|Scatter gun", "Projectile Weapons", /rifle|gun\b/i],
    ["Pistol", "Personal Weaponry", /(?<!flare )pistol|baton/i],
    ["Cutlass|Knife", "Archaic Weapons", /\baxe|cutlass|knife|machete/i],
    ["Flamer", "Flaming Weapons"],
    ["Grenades", "Grenades", /grenade/i],
  ],
};
