// Our own looks, manners, wants and secrets for NPCs, to suit a modern action story.

import { npcDetails } from "../../../generation/index.js";
import { origin } from "../fields.js";
import { origins } from "../tables.js";

export const details = npcDetails({
  traits: [origin],
  isHumanlike: (npc) => !npc.table(origins).find(npc.get(origin) ?? ""),
  phrases: () => ({
    setting: [
      "Mirrored sunglasses, even indoors|A tour shirt from a band long split|" +
        "A cracked phone, always in hand|A motorcycle jacket with road rash|" +
        "A hospital bracelet, not yet cut off|Running shoes with a good suit",
      "Talks in movie quotes|Takes calls in mid-sentence|Chews gum like a grudge|" +
        "Clicks a lighter, but never smokes|Lives on vending-machine coffee",
      "A car back from the impound lot|A video wiped before it spreads|" +
        "A seat on tonight's last flight|Whatever is in locker 114|The docks free of the syndicate",
      "Is in witness protection|Is wearing a wire|Has a stranger's briefcase in the trunk|" +
        "Filmed the whole thing|Takes orders from an unknown number",
    ],
    children: [
      "Sneakers that light up|A dinosaur backpack",
      "Narrates life like a video game",
      "A ride in a police car",
      "Has the suspect on a toy camera",
    ],
    others: {
      Guard: [
        "A uniform ironed to a knife edge|A clip-on tie and a huge key ring",
        "Asks for your pass, twice|Reports everything into the radio",
        "One quiet shift|To get into the real police",
        "Sleeps from two to four|Is paid to turn one camera away",
      ],
      Soldier: [
        "Dog tags taped to keep them quiet|A regimental tattoo, half removed",
        "Gives times by the 24-hour clock",
        "To get the whole squad home",
        "Is absent without leave",
      ],
      "Thug|Minion": [
        "Scabbed knuckles and a tracksuit|A gang tattoo, misspelled",
        "Cracks each knuckle in turn|Repeats the boss's threats, less well",
        "To be noticed by the boss|To get paid without getting hit",
        "Faints at the sight of blood|Let the last target go",
      ],
      "Detective|Reporter": [
        "A raincoat full of receipts|Red eyes and a chewed pen",
        "Always has one more question",
        "One source who will go on record",
        "Invented the evidence in a famous case",
      ],
      "Thief|Grifter": [
        "A watch too good for the outfit|Soft shoes and thin gloves",
        "Prices the room at a glance",
        "A buyer for something too famous to sell",
        "Kept the real one, and delivered a copy",
      ],
      "Scholar|Medic": [
        "Glasses mended with tape|A lanyard from last year's conference",
        "Lectures, even under fire",
        "Funding, from anyone at all",
        "Lost the license two years ago",
      ],
      Hacker: [
        "A laptop armored in stickers",
        "Types while talking, and never looks up",
        "Five minutes alone with the server",
        "Wrote the virus that is in the news",
      ],
      Driver: [
        "Driving gloves and one tanned arm",
        "Gives directions by gas stations",
        "A rematch on the coast road",
        "Left the crew behind on the last job",
      ],
      Scout: [
        "Sun-bleached gear, all of it mended",
        "Checks the sky before answering",
        "To be out of the city by dawn",
        "Found a crashed plane, and told nobody",
      ],
      Mastermind: [
        "A perfect suit and a single orchid",
        "Never raises the voice",
        "An opponent worth explaining the plan to",
        "Is only the front for someone worse",
      ],
      Bystander: [
        "Arms full of groceries|A name tag and an apron",
        "Films everything",
        "To know who will pay for the damage",
        "Is supposed to be off sick today",
      ],
    },
  }),
});
