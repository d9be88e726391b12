import { oneOf, table } from "../../../engine/declare/index.js";

const UNLIMITED = 999;

const MINOR = "Minor Antagonist";
/** A familiar, a subordinate or an animal. It has no budget: its owner pays by its build points. */
export const COMPANION = "Companion";

export const tiers = table({
  key: "tiers",
  summary: "Each tier's budgets, Plot Points, highest starting skill and most points from flaws.",
  columns: {
    tier: "",
    attribute_points: 30,
    skill_points: 30,
    trait_points: 5,
    plot_points: 0,
    plot_per_pc: 0,
    skill_cap: 5,
    most_refund: UNLIMITED,
    extra_plot_points: 0,
  },
  rows: [
    ["Average Joe", 0, 20, 0],
    ["PC", 30, 30, 5, 3, 0, 3, 7],
    ["Major NPC", 50, 50, 10, 5, 1],
    // The book gives only its 1 to 3 Plot Points. The budgets are a PC's.
    [MINOR, 30, 30, 5, 1, 0, 5, UNLIMITED, 2],
    // These points only size a generated companion, after the book's Servitor.
    [COMPANION, 0, 8, 0],
  ],
  standIn: [MINOR, COMPANION],
  neverDrawn: [MINOR, COMPANION],
  aliases: {
    Joe: "Average Joe",
    "Player Character": "PC",
    "Minor Antagonists": MINOR,
    "Major Antagonist": "Major NPC",
    "Major Antagonists": "Major NPC",
  },
});

export const ratings = table({
  key: "ratings",
  summary: "Each attribute rating's whole price, deadlift in kg, and experience to train up to it.",
  columns: { rating: 0, cost: 0, deadlift: 0, xp: 0, description: "" },
  rows: [
    [-3, -15, 40, 5, "Human Minimum"],
    [-2, -10, 50, 5, "Undeveloped"],
    [-1, -5, 60, 5, "Below Average"],
    [0, 0, 70, 5, "Average Adult"],
    [1, 10, 80, 10, "Above Average"],
    [2, 20, 95, 20, "Highly Developed"],
    [3, 30, 115, 30, "Human Limit"],
    [4, 30, 140, 30, "Super Human"],
    [5, 30, 180, 30, "Amazing"],
  ],
});

export const skillLevels = table({
  key: "skill_levels",
  summary: "The whole price of each skill level.",
  columns: { level: 0, cost: 0, description: "" },
  rows: ["Untrained", "Hobbyist", "Professional", "Veteran", "Known in the field", "Known to the public"].map(
    (description, level) => [level, 2 * level, description],
  ),
});

const CASTING = "Psyche; Perception";
const SCIENCE = "Logic; Perception";

export const skillTable = table({
  key: "skills",
  summary:
    "The skills, with the attributes and specializations that the book suggests. A roll that names no attribute adds the usual one, or else the first.",
  columns: { skill: "", attributes: "", specializations: "", usual: "" },
  rows: [
    ["Astralmancy", CASTING],
    ["Athletics", "Agility; Body; Perception", "Break Fall; Climbing; Swimming; Throwing"],
    ["Awareness", "Perception; Logic", "Ambushes; Wilderness"],
    ["Biology", SCIENCE, "Evolution; Ecology"],
    ["Craft", "Intuition; Logic; Psyche", "Commercial; Forgery"],
    ["Deception", "Manipulation; Charisma", "Control; Seduction; Lying"],
    ["Defense", "Agility; Perception", "Unarmed attacks; Melee attacks; Ranged attacks"],
    ["Divination", "Intuition"],
    ["Electronics", "Agility; Logic", "Computers; Drones; Electronics", "Logic"],
    ["Evocation", CASTING],
    ["Firearms", SCIENCE, "Pistols; Rifles; SMGs", "Perception"],
    ["Geoscience", SCIENCE, "Geology; Climatology; Oceanography"],
    ["Humanities", "Intuition; Logic", "Anthropology; History; Law; Psychology"],
    ["Insight", CASTING, "Emotions; Lies; Motivations"],
    ["Intimidation", "Body; Charisma", "Threats; Interrogation; Goading"],
    ["Investigation", "Logic", "Searching; Surveillance; Forensics"],
    ["Mechanics", "Logic", "Automotive; Bicycle; HVAC; Explosive"],
    ["Medicine", SCIENCE, "Combat; Neurology; Forensics; Toxicology"],
    ["Melee", "Agility; Logic", "Knives; Clubs; Fencing"],
    ["Negotiation", "Manipulation; Charisma", "Bartering; Mediating; Persuasion"],
    ["Performance", "Charisma; Intuition", "Improvised; Performance; Genre"],
    ["Physics", SCIENCE, "Mathematics; Mechanical; Chemistry"],
    ["Pilot", "Agility; Logic", "Ground; Air; Boats; Space"],
    ["Restoration", CASTING],
    ["Security", SCIENCE, "Physical; Digital"],
    ["Stealth", "Agility; Intuition", "Nighttime; Winter"],
    ["Streetwise", "Charisma", "Black Market; Organized Crime; Rumors"],
    ["Survival", SCIENCE, "Foraging; Hunting; Shelter"],
    ["Unarmed", "Agility; Body", "Striking; Grappling; Tripping; Throwing", "Body"],
    ["Wrangle", "Agility; Psyche; Logic", "Training; Herding"],
  ],
  aliases: {
    Technology: "Electronics",
    Investigate: "Investigation",
    Intimidate: "Intimidation",
    Defence: "Defense",
  },
});

export const valueTable = table({
  key: "values",
  summary: "The values that the book lists.",
  columns: { value: "" },
  rows: (
    "Achievement,Adventure,Aesthetic,Autonomy,Caring,Challenge,Change and Variety,Competition,Cooperation," +
    "Creativity,Ecological stability,Economic security,Excitement,Family happiness,Free Time,Freedom," +
    "Friendship,Health,Help others,Inner harmony,Integrity,Intellectual status,Knowledge,Leadership,Leisure," +
    "Location,Loyalty,Pleasure,Power,Precision,Responsibility,Recognition,Stability,Social Justice," +
    "Spirituality,Wealth,Wisdom"
  )
    .split(",")
    .map((value) => [value]),
});

export const plotTable = table({
  key: "plot_effects",
  summary: "What Plot Points buy: a cost for each die, point, wound level or use, and a fee on top.",
  columns: { effect: "", cost: 1, fee: 0, most: UNLIMITED },
  rows: [
    ["Deus Ex Machina", 3],
    ["Emergency Dice", 1, 0, 5],
    ["Donate Point", 1, 1],
    ["Downgrade Wound", 3],
    ["Immediate Action"],
    ["Malfunction", 2],
    ["Reroll", 2],
  ],
  aliases: { Donate: "Donate Point" },
});

export const projects = table({
  key: "projects",
  summary: "The book's examples of downtime projects, with the experience that each costs.",
  columns: { project: "", cost: 1 },
  rows: [
    ["Food forest", 4],
    ["Establish trust", 3],
    ["New friend", 2],
  ],
});

export const QUICK = "quick";
export const methods = oneOf(["points", QUICK]);
