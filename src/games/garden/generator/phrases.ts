// Our own looks, manners, wants and secrets for NPCs, to suit a near future of communes, companies and magick.

import { npcDetails } from "../../../generation/index.js";
import { flaws, perks, race, tier } from "../fields.js";

export const details = npcDetails({
  traits: [tier, perks, flaws],
  isHumanlike: (npc) => !/moreau/i.test(npc.get(race) ?? ""),
  phrases: () => ({
    setting: [
      "A jacket sewn with solar cells|Seed packets tucked in a hatband|" +
        "Overalls covered in protest patches|Face paint that confuses cameras|" +
        "A mesh radio clipped to the collar|Glasses printed from scrap plastic",
      "Calls for a vote on everything|Presses spare zucchini on visitors|" +
        "Repairs your things without asking|Leaves the phone outside before talking|" +
        "Thanks plants aloud",
      "An eviction stopped by Friday|Parts for the block's water filter|" +
        "The assembly to decide something, for once|A patented seed set free|" +
        "The drones gone from the neighborhood",
      "Still draws a corporate salary|Taps the company's power line|Hides a Moreau deserter|" +
        "Hoards from the common store|Has started seeing spirits",
    ],
    children: [
      "Berry stains from the food forest",
      "Quotes the assembly's rules at adults",
      "A garden plot, not shared",
      "Has tamed a police drone",
    ],
    others: {
      Grower: [
        "Soil under every nail",
        "Tastes the dirt before giving an opinion",
        "One more season on this land",
        "Sprayed poison to save the crop",
      ],
      Organizer: [
        "A clipboard and a hoarse throat",
        "Has you signed up before you notice",
        "Fifty people at the gate by dawn",
        "Has cut a private deal with the owners",
      ],
      "Hacker|Scavenger": [
        "Solder burns and a headlamp|A belt of salvaged tools",
        "Takes things apart while listening",
        "A way into the old data center",
        "Left a back door in the co-op's network",
      ],
      Medic: [
        "A red cross made of tape",
        "Asks when you last drank water",
        "Insulin, by tomorrow",
        "Treats the other side at night",
      ],
      Rebel: [
        "A bandanna ready at the neck",
        "Uses only code names",
        "A comrade out of the cells",
        "Talked under questioning",
      ],
      Guard: [
        "A company vest with the name taped over|A body camera, switched off",
        'Says "just doing my job" a lot|Recites regulations by number',
        "To reach the pension unhurt|A transfer away from this fence",
        "Has family in the commune|Warns people before the raids",
      ],
      Ranger: [
        "A cloak stuck with leaves",
        "Stops to identify birdsong",
        "The loggers caught in the act",
        "Has met what lives in the old growth",
      ],
      "Magician|Psychic": [
        "Sigils inked on both wrists|Looks just past your shoulder",
        "Greets someone that you cannot see",
        "A restless spirit laid to rest",
        "Called up something, and lost it",
      ],
      Fixer: [
        "Three phones and a reversible coat",
        "Knows someone who knows someone",
        "Ten percent",
        "Owes the same shipment to two buyers",
      ],
      Executive: [
        "Real wool and unscuffed shoes",
        'Calls people "stakeholders"',
        "One signature on the land deal",
        "Has buried the contamination report",
      ],
      Moreau: [
        "A serial number inside one ear|Claws filed blunt",
        "Sniffs the air when someone lies",
        "To find the rest of the litter",
        "Still answers to a command word",
      ],
      Wanted: [
        "Freshly disguised, and not well",
        "Turns away from every camera",
        "A clean set of papers",
        "Was recognized this morning",
      ],
    },
  }),
});
