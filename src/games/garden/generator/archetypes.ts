// Our own material for generated NPCs. None of it is the book's.

import { archetypeTable, table } from "../../../engine/declare/index.js";
import type { Arms } from "../../../generation/index.js";
import { skills } from "../fields.js";
import { valueTable } from "../tables/index.js";
import { flawTable, perkTable } from "../tables/traits.js";

// prettier-ignore
export const archetypes = archetypeTable({
  columns: { perks: "", flaws: "", values: "", occupation: "", youngest: 20, armor: 0 },
  lists: { perks: perkTable, flaws: flawTable, values: valueTable },
  rows: [
    ["Grower", "Biology; Body; Wrangle; Logic; Survival; Geoscience", "Animal Kinship; Animal Companion; Helpful", "Obligation",
      "Ecological stability; Location", "Forest gardener|Beekeeper|Seed keeper", 20, 0, "pruning knife|spade; seed tin|cargo bike"],
    ["Organizer", "Negotiation; Charisma; Insight; Psyche; Humanities; Performance", "Ally; Influence; Contact", "Lofty Goal",
      "Social Justice; Cooperation", "Union steward|Mediator|Radio host", 24, 0, "phone; megaphone|leaflets"],
    ["Hacker", "Electronics; Logic; Security; Intuition; Investigation; Physics", "Anonymity; Fake Identity; Photographic Memory", "Wanted; Dependency",
      "Freedom; Knowledge", "Programmer|Mesh technician|Drone pilot", 17, 0, "laptop; drone|signal jammer"],
    ["Medic", "Medicine; Logic; Biology; Perception; Insight; Negotiation", "Cool Under Pressure; Strong Immune System; Helpful", "Code of Honor",
      "Caring; Health", "Street medic|Nurse|Herbalist", 25, 0, "medical kit; radio|bicycle"],
    ["Rebel", "Firearms; Perception; Stealth; Agility; Defense; Unarmed", "Safe House; Fast; Quick Draw; Ally", "Wanted; Infamous",
      "Autonomy; Loyalty", "Militia volunteer|Saboteur|Courier", 18, 1, "rifle|pistol; knife; leather jacket (+1)"],
    ["Guard", "Firearms; Body; Melee; Perception; Defense; Intimidation", "Toughness; Military Rank; Quick Draw", "Obligation; Addiction",
      "Stability; Loyalty", "Police officer|Security guard|Mercenary", 21, 1, "pistol; baton|taser; restraints; padded vest (+1)", 2],
    ["Ranger", "Survival; Perception; Awareness; Body; Athletics; Firearms", "Sense of Direction; Animal Companion; Toughness", "Code of Honor",
      "Ecological stability; Adventure", "Forest ranger|Guide|Fire watcher", 22, 0, "rifle; binoculars|flares; tent"],
    ["Scavenger", "Mechanics; Agility; Craft; Logic; Stealth; Pilot", "Radiation Resistance; Double Jointed; Contact", "Medical Condition",
      "Autonomy; Creativity", "Salvager|Bike mechanic|Tinkerer", 16, 0, "tool kit; crowbar|metal detector; handcart|pickup"],
    ["Magician", "Evocation; Psyche; Astralmancy; Intuition; Divination; Restoration", "Familiar; Aura Sight; Ghost Sight; Astral Projection", "Curse; Beliefs",
      "Spirituality; Wisdom", "Hedge witch|Parapsychologist|Bookseller", 24, 0, "ritual knife|staff; chalk|candles"],
    ["Psychic", "Divination; Intuition; Insight; Psyche; Awareness", "Empathy; Hunch; Telepathy; Precognition; Psychometry; Psychokinesis", "Beliefs; Secret",
      "Inner harmony; Help others", "Card reader|Counsellor|Dowser", 17, 0, "tarot deck|pendulum|dream diary"],
    ["Fixer", "Streetwise; Manipulation; Deception; Charisma; Negotiation; Pilot", "Contact; Fake Identity; Forgettable", "Nemesis; Secret",
      "Excitement; Wealth", "Smuggler|Market trader|Forger", 22, 0, "burner phones; van|knife"],
    ["Executive", "Deception; Manipulation; Negotiation; Logic; Intimidation; Humanities", "Wealth; Influence; Subordinates", "Secret; Infamous",
      "Power; Achievement", "Developer|Lobbyist|Agribusiness director", 32, 0, "tablet; company car|pass card"],
    ["Moreau", "Unarmed; Body; Athletics; Agility; Awareness; Defense", "Toughness; Fast; Accelerated Healing", "Wanted; Animal Antipathy",
      "Freedom; Friendship", "Deserter|Bodyguard|Dock hand", 18, 0, "hooded coat; dog tags|knife", 0.5],
  ],
  lesser: {
    bystander: ["", "Helpful; Contact; Language", "Obligation; Medical Condition", "Family happiness; Stability; Friendship",
      "Baker|Teacher|Bus driver|Cook|Clerk|Carpenter|Librarian|Cleaner|Student|Market gardener", 18, 0, "phone; shopping basket|bicycle|umbrella|library book"],
    child: ["Agility; Intuition; Athletics; Stealth; Craft; Performance; Wrangle; Awareness; Deception", "", "",
      "Adventure; Friendship; Excitement", "Pupil", 6, 0, "school bag|scooter|kite; marbles|crayons|jar of tadpoles"],
  },
});

/** Each of these is drawn only where an archetype or a request calls for it. */
const SPECIAL =
  "Familiar,Military Rank,Subordinates,Animal Communication,Astral Projection,Aura Sight,Channeling," +
  "Clairsentience,Empathy,Ghost Sight,Precognition,Psychokinesis,Psychometry,Telepathy,Bigot";

export const ideas = table({
  key: "ideas",
  summary: "How often an NPC has a skill or trait by chance, what its brackets hold, and what rules it out.",
  columns: { name: "", weight: 1, details: "", avoids: "" },
  standIn: true,
  rows: [
    ...["Athletics", "Awareness", "Defense", "Insight", "Negotiation", "Streetwise"].map((name) => [name, 3]),
    ["Astralmancy", 0, "Warding|Spirit travel"],
    ["Divination", 0, "Scrying|Omens"],
    ["Evocation", 0, "Summoning|Banishing"],
    ["Restoration", 0, "Mending|Calming"],
    ...SPECIAL.split(",").map((name) => [name, 0]),
    ["Ally", 1, "a sibling|a co-op|an old teacher"],
    [
      "Animal Companion",
      1,
      "cat, untrainable|dog, basic training|crow, small, basic training|horse, basic training",
    ],
    ["Contact", 2, "a clerk|a reporter|a fence|a chemist"],
    ["Immunity", 0.5, "measles|bee venom|malaria"],
    ["Language", 3, "Spanish|Mandarin|Arabic|Hindi|Swahili|Kurdish|Sign"],
    ["Famous", 0.5, "", "Anonymity; Forgettable; Infamous"],
    ["Anonymity", 0.5, "", "Famous; Infamous"],
    ["Addiction", 1, "tobacco|alcohol|painkillers"],
    ["Dependency", 1, "coffee|gambling|feeds"],
    ["Beliefs", 1, "lake monster|trees can talk"],
    ["Code of Honor", 1, "never lies|repays every debt"],
    ["Curse", 0.2, "clocks stop|plants wilt"],
    ["Impaired Sense", 1, "sight|hearing|smell"],
    ["Medical Condition", 1, "asthma|migraines|diabetes"],
    ["Nemesis", 1, "a landlord|an old partner"],
    ["Obligation", 1, "night watch|a debt|an ailing parent"],
    ["Secret", 1, "informant|false name|fled a trial"],
    ["Frail", 0.5, "", "Toughness"],
    ["Slow Healing", 0.5, "", "Accelerated Healing"],
    ["Weak Immune System", 1, "", "Strong Immune System"],
    ["Animal Antipathy", 1, "", "Animal Kinship; Animal Companion"],
  ],
});

export const goalIdeas = table({
  key: "goals",
  summary: "Goals for generated NPCs, who draw one from each row.",
  columns: { term: "", goals: "" },
  standIn: true,
  rows: [
    [
      "Short",
      "Repay a favor|Get a message through|Find a spare part|Patch up a quarrel|Learn who is watching|Hide a mistake|Win a bet|Call in a debt",
    ],
    [
      "Long",
      "find a lost sibling|clear the family name|train a successor|go home|outdo a rival|see the ocean|make amends|be left in peace",
    ],
    [
      "Community",
      "keep the water clean|reopen the clinic|stop the raids|rebuild the bridge|store food for winter|keep the lights on",
    ],
  ],
});

export const arms: Arms = {
  skills: [skills],
  kinds: [
    ["Hunting Rifle|Hunting Rifle|Assault Rifle", "Firearms (Rifles)", /rifle/i],
    ["Semi Auto Pistol|Revolver", "Firearms (Pistols)", /pistol/i],
    ["Machine Pistol", "Firearms (SMGs)"],
    ["Knife", "Melee (Knives)", /knife/i],
    ["Club", "Melee (Clubs)", /baton|crowbar|staff/i],
    ["Sword", "Melee (Fencing)"],
    ["Police Taser", "", /taser/i],
  ],
};
