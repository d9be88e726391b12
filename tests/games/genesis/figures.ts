// The publisher's figures (Inkeptum Ultra Visio), as the tests expect them. Bands are [from, to, value].

// prettier-ignore
export const RACES = [
  { race: "Tanaian", d100: [1, 2], dice: 0, bases: [165, 550, 1175, 1850], averages: [165, 550, 1175, 1850], ages: [1, 5],
    damage: [33, 39, 9, 9, 66, 54, 48, 50, 0, 39, 27, 18, 78, 39, 21] },
  { race: "Fenbin", d100: [3, 7], dice: 2, bases: [15, 190, 125, 70], averages: [25, 200, 135, 80], ages: [33, 51],
    damage: [13, 14, 4, 4, 25, 21, 18, 33, 0, 14, 10, 6, 28, 14, 5] },
  { race: "Krane", d100: [8, 15], dice: 4, bases: [215, 5, 85, 15], averages: [235, 25, 105, 35], ages: [7, 16],
    damage: [21, 24, 0, 0, 52, 46, 40, 43, 0, 32, 22, 12, 64, 32, 14] },
  { race: "Vjesperé", d100: [16, 24], dice: 5, bases: [57, 72, 77, 64], averages: [95, 105, 130, 60], ages: [10, 19],
    damage: [15, 18, 5, 5, 30, 27, 23, 25, 60, 17, 18, 7, 0, 0, 0] },
  { race: "Aracnian", d100: [25, 36], dice: 3, bases: [50, 330, 130, 155], averages: [65, 345, 145, 170], ages: [21, 30],
    damage: [24, 27, 6, 6, 39, 32, 28, 30, 0, 22, 15, 8, 44, 22, 5] },
  { race: "Eebek", d100: [37, 50], dice: 4, bases: [50, 15, 255, 0], averages: [70, 35, 275, 20], ages: [24, 42],
    damage: [6, 7, 8, 9, 26, 24, 18, 20, 0, 14, 9, 6, 28, 14, 6] },
  { race: "Human", d100: [51, 64], dice: 5, bases: [25, 25, 25, 25], averages: [50, 50, 50, 50], ages: [12, 21],
    damage: [14, 16, 4, 4, 28, 23, 20, 22, 0, 16, 11, 6, 32, 16, 6] },
  { race: "Mahendoshi", d100: [65, 76], dice: 4, bases: [20, 45, 170, 80], averages: [40, 65, 190, 80], ages: [19, 28],
    damage: [10, 11, 3, 3, 20, 16, 14, 16, 0, 11, 8, 4, 22, 18, 4] },
  { race: "Low Kaa", d100: [77, 85], dice: 3, bases: [40, 50, 20, 30], averages: [55, 70, 40, 45], ages: [9, 18],
    damage: [11, 13, 3, 3, 22, 18, 16, 18, 0, 13, 9, 6, 26, 13, 7] },
  { race: "Gliff", d100: [86, 93], dice: 4, bases: [65, 10, 50, 20], averages: [85, 30, 70, 40], ages: [1, 10],
    damage: [13, 14, 10, 12, 31, 24, 23, 25, 8, 8, 6, 3, 38, 16, 10] },
  { race: "Faborian", d100: [94, 97], dice: 6, bases: [120, 45, 95, 110], averages: [150, 75, 125, 140], ages: [8, 12],
    damage: [16, 18, 6, 6, 32, 25, 22, 24, 16, 18, 12, 6, 34, 18, 7] },
  { race: "Sooaacoli", d100: [98, 99], dice: 5, bases: [10, 35, 5, 30], averages: [35, 60, 30, 55], ages: [15, 24],
    damage: [8, 12, 0, 0, 35, 33, 31, 33, 0, 11, 9, 7, 24, 12, 10] },
  { race: "Tsoegorthin", d100: [100, 100], dice: 2, bases: [930, 5, 575, 15], averages: [940, 15, 585, 25], ages: [4, 8],
    damage: [70, 83, 61, 69, 118, 132, 150, 164, 10, 46, 41, 18, 80, 48, 22] },
];

// Rankings run combat, language, non-technical, science, social science, technical.
// prettier-ignore
export const CULTURES = [
  { who: {"race": "Aracnian", "variety": "blue"}, rankings: [10, 15, 10, 18, 5, 12], taught: {
    "combat": {"Archaic Weapons": 50, "Special HtH Combat Training": 70},
    "non-technical": {"Acrobatics": 70},
    "science": {"Aracnian Anatomy": 60, "Astronomy": 40, "Biology": 40, "Chemistry": 40, "Ecology": 40, "Mathematics": 40}, } },
  { who: {"race": "Aracnian", "variety": "green"}, rankings: [12, 10, 23, 12, 8, 5], taught: {
    "combat": {"Archaic Weapons": 60, "Special HtH Combat Training": 80},
    "non-technical": {"Climbing": 70, "Stealth": 90, "Survival Science": 80, "Tracking": 75}, } },
  { who: {"race": "Aracnian", "variety": "brown"}, rankings: [21, 12, 25, 4, 4, 4], taught: {
    "combat": {"Archaic Weapons": 70, "Special HtH Combat Training": 90},
    "non-technical": {"Stealth": 60, "Survival Science": 85, "Tracking": 80}, } },
  { who: {"race": "Eebek"}, rankings: [8, 5, 7, 16, 25, 9], taught: {
    "non-technical": {"Divining": 80},
    "science": {"Eebek Anatomy": 70, "Biology": 55, "Chemistry": 55, "Geology": 55, "Mathematics": 60, "Physics": 60},
    "social science": {"Communications": 70, "Criminology": 60, "Etiquette": 45, "History": 50, "Teaching": 45, "Negotiation": 65, "PES Science": 50, "Psychology": 55},
    "technical": {"Data Handling": 65, "Programming": 45, "Thermal Energy": 40, "Navigation": 65, "Small Technologies": 75}, } },
  { who: {"race": "Faborian"}, rankings: [22, 15, 20, 3, 5, 5], taught: {
    "combat": {"Archaic Weapons": 85, "Special HtH Combat Training": 90, "Jungle Theater Combat Tactics/Strategies": 80},
    "non-technical": {"Climbing": 70, "Stealth": 80, "Surveillance": 65, "Orientation": 75, "Fabrication": 50, "Foraging": 70, "Hunting": 90, "Sheltering": 60, "Tracking": 85}, } },
  { who: {"race": "Fenbin"}, rankings: [4, 9, 25, 11, 16, 5], taught: {
    "non-technical": {"Concealment": 70, "Orientation": 85, "Divining": 85, "Foraging": 85, "Hunting": 45, "Sheltering": 90},
    "social science": {"Folklore": 70, "History": 60},
    "technical": {"Thermal Energy": 60}, } },
  { who: {"race": "Gliff"}, rankings: [14, 8, 12, 7, 4, 25], taught: { } },
  { who: {"race": "Human"}, rankings: [10, 14, 6, 15, 10, 15], taught: {
    "science": {"Human Anatomy": 60, "Eebek Anatomy": 50, "Biology": 55, "Chemistry": 55, "Mathematics": 60, "Physics": 55},
    "non-technical": {"Data Handling": 75, "Graphics": 45, "Programming": 40},
    "technical": {"Small Technologies": 80}, } },
  { who: {"race": "Krane", "sex": "male"}, rankings: [25, 3, 5, 10, 5, 17], taught: {
    "combat": {"Personal Weaponry": 80, "All Theater Combat Tactics/Strategies": 70, "All Vehicle Combat Tactics/Strategies": 60, "Explosives": 60, "Flaming Weapons": 50, "Grenades": 70, "Projectile Weapons": 75},
    "non-technical": {"Concealment": 40, "Surveillance": 55},
    "science": {"Logistics": 60, "Mathematics": 40, "Physics": 40},
    "technical": {"Civil Engineering": 60, "Demolitions": 55, "Mechanics": 65, "Land Transport": 75}, } },
  { who: {"race": "Krane", "sex": "female"}, rankings: [15, 4, 4, 16, 15, 16], taught: {
    "combat": {"Personal Weaponry": 60, "All Theater Combat Tactics/Strategies": 50, "All Vehicle Combat Tactics/Strategies": 40, "Explosives": 40, "Grenades": 50, "Projectile Weapons": 55},
    "non-technical": {"Concealment": 40},
    "science": {"Chemistry": 45, "Logistics": 70, "Mathematics": 60, "Physics": 75},
    "social science": {"Negotiation": 70, "Law": 50, "PES Science": 70},
    "technical": {"Land Transport": 75}, } },
  { who: {"race": "Low Kaa"}, rankings: [10, 25, 8, 5, 15, 7], taught: {
    "combat": {"Archaic Weapons": 40},
    "non-technical": {"Animal Riding": 75, "Swimming": 65},
    "social science": {"Communications": 70, "Folklore": 70, "Negotiation": 80, "Streetwise": 85, "Theology": 80},
    "technical": {"Mining": 55, "Small Technologies": 65, "Land Transport": 65}, } },
  { who: {"race": "Mahendoshi"}, rankings: [12, 20, 4, 10, 6, 18], taught: {
    "combat": {"Personal Weaponry": 55, "Urban Theater Combat Tactics/Strategies": 50, "Land Vehicle Combat Tactics/Strategies": 50},
    "non-technical": {"Appraisal": 85, "Climbing": 75},
    "science": {"Mahendoshi Anatomy": 45, "All True Sciences": 40},
    "social science": {"Architecture": 65, "Civil Engineering": 60},
    "technical": {"Demolitions": 65, "Thermal Energy": 55, "Mechanics": 70, "Mining": 85}, } },
  { who: {"race": "Sooaacoli"}, rankings: [13, 12, 15, 9, 10, 11], taught: {
    "combat": {"Archaic Weapons": 50},
    "non-technical": {"Climbing": 55, "Concealment": 75, "Stealth": 70, "Surveillance": 55, "Survival Science": 70, "Swimming": 75, "Tracking": 60}, } },
  { who: {"race": "Tanaian"}, rankings: [12, 1, 3, 25, 5, 24], taught: {
    "combat": {"Plasma Weapons": 75},
    "non-technical": {"Surveillance": 90},
    "science": {"Tanaian Anatomy": 90, "Astronomy": 90, "Chemistry": 90, "Cryptography": 85, "Geology": 90, "Geophysics": 90, "Logistics": 90, "Mathematics": 90, "Physics": 90},
    "technical": {"Astronautics": 90, "All Computer/Robotics Sciences": 90, "Electronics": 85, "All Energy Sciences": 80, "Geography": 90, "Mechanics": 85, "Modify": 70, "Navigation": 90, "Repair": 85}, } },
  { who: {"race": "Tsoegorthin"}, rankings: [25, 5, 22, 5, 3, 10], taught: { } },
  { who: {"race": "Vjesperé"}, rankings: [5, 10, 25, 9, 15, 6], taught: {
    "combat": {"Marine Theater Combat Tactics/Strategies": 40},
    "non-technical": {"Stealth": 50, "Surveillance": 70, "Orientation": 85, "Foraging": 70, "Swimming": 90, "Tracking": 60},
    "science": {"Botany": 60, "Ecology": 65, "Zoology": 60, "Folklore": 50, "Sociology": 45},
    "technical": {"First Aid": 70, "Pharmaceuticals": 55}, } },
];

// prettier-ignore
export const SIZES = [
  { race: "Aracnian", variety: "blue", male: [196, 71], female: [210, 76] },
  { race: "Aracnian", variety: "green", male: [208, 85], female: [223, 91] },
  { race: "Aracnian", variety: "brown", male: [227, 93], female: [248, 100] },
  { race: "Eebek", variety: "", male: [153, 78], female: [153, 72] },
  { race: "Faborian", variety: "", male: [202, 117], female: [177, 86] },
  { race: "Fenbin", variety: "", male: [94, 36], female: [91, 34] },
  { race: "Gliff", variety: "", male: [142, 86], female: [130, 77] },
  { race: "Human", variety: "", male: [184, 82], female: [171, 69] },
  { race: "Krane", variety: "", male: [305, 421], female: [289, 373] },
  { race: "Low Kaa", variety: "", male: [174, 73], female: [163, 58] },
  { race: "Mahendoshi", variety: "", male: [60, 48], female: [53, 45] },
  { race: "Sooaacoli", variety: "", male: [112, 55], female: [101, 53] },
  { race: "Tanaian", variety: "", male: [240, 194], female: [240, 194] },
  { race: "Tsoegorthin", variety: "", male: [418, 930], female: [418, 930] },
  { race: "Vjesperé", variety: "", male: [273, 137], female: [255, 125] },
];

// prettier-ignore
export const APPEARANCE = [
  [1, 1, -25], [2, 4, -20], [5, 9, -15], [10, 18, -10], [19, 35, -5], [36, 65, 0],
  [66, 82, 5], [83, 91, 10], [92, 96, 15], [97, 99, 20], [100, 100, 25],
];

// Years run combat, language, non-technical, social science, science, technical.
// prettier-ignore
export const COURSE_YEARS = [
  [1, 1, 0.6, 1.4, 1.25, 1.45, 1.3, 0.65], [2, 9, 0.55, 1.3, 1.15, 1.35, 1.2, 0.6],
  [10, 19, 0.5, 1.2, 1.05, 1.25, 1.1, 0.55], [20, 29, 0.45, 1.1, 0.95, 1.15, 1, 0.5],
  [30, 39, 0.4, 1, 0.85, 1.05, 0.9, 0.45], [40, 49, 0.35, 0.9, 0.75, 0.95, 0.8, 0.4],
  [50, 59, 0.3, 0.8, 0.65, 0.85, 0.7, 0.35], [60, 69, 0.25, 0.7, 0.55, 0.75, 0.6, 0.3],
  [70, 79, 0.2, 0.6, 0.45, 0.65, 0.5, 0.25], [80, 89, 0.15, 0.5, 0.35, 0.55, 0.4, 0.2],
  [90, 99, 0.1, 0.4, 0.25, 0.45, 0.3, 0.15], [100, 100, 0.05, 0.3, 0.15, 0.35, 0.2, 0.1],
  [101, 500, 0.01, 0.2, 0.05, 0.25, 0.1, 0.05],
];

// prettier-ignore
export const FOCUS = [
  [1, 1, 11], [2, 2, 18], [3, 3, 22], [4, 4, 26], [5, 5, 29], [6, 6, 31],
  [7, 7, 33], [8, 8, 35], [9, 9, 37], [10, 14, 39], [15, 19, 45], [20, 24, 49],
  [25, 29, 52], [30, 34, 55], [35, 39, 58], [40, 44, 60], [45, 49, 62], [50, 54, 63],
  [55, 59, 65], [60, 64, 66], [65, 69, 67], [70, 74, 68], [75, 79, 70], [80, 84, 71],
  [85, 94, 72], [95, 98, 73], [99, 102, 74], [103, 108, 75], [109, 119, 76], [120, 124, 77],
  [125, 134, 78], [135, 139, 79], [140, 149, 80], [150, 159, 81], [160, 169, 82], [170, 179, 83],
  [180, 194, 84], [195, 203, 85], [204, 219, 86], [220, 234, 87], [235, 249, 88], [250, 264, 89],
  [265, 279, 90], [280, 298, 91], [299, 319, 92], [320, 339, 93], [340, 359, 94], [360, 384, 95],
  [385, 404, 96], [405, 434, 97], [435, 459, 98], [460, 489, 99], [490, 2000, 100],
];

// prettier-ignore
export const LANGUAGES: [string, number, ...string[]][] = [
  ["Universal Sign", 100], ["Mandarin Chinese", 40, "Human"],
  ["Oxford English", 50, "Human"], ["Terran Creole", 60, "Human"],
  ["Argentinian Spanish", 55, "Human"], ["Egyptian Arabic", 45, "Human"],
  ["Sebutuik", 65, "Low Kaa", "Human", "Eebek"], ["Wa Wien Leng", 30, "Mahendoshi"],
  ["Draelsik", 70, "Low Kaa"], ["Ebb Shuud Leng", 25, "Mahendoshi"],
  ["Chk'Chieb", 0, "Aracnian"], ["Vjespanic", 35, "Human", "Vjesperé"],
  ["Inter-Aracnian", 5, "Aracnian"], ["Bekian Script", 10, "Eebek"],
  ["Tronmoan", 85, "Krane"], ["Monduan", 85, "Krane"],
  ["Tesalnne", 20, "Vjesperé"], ["Hrenarr", 90, "Faborian"],
  ["Gliff", 80, "Gliff"], ["Fenbic", 75, "Fenbin"],
  ["Basic Sooaacolian", 15, "Sooaacoli"], ["Basic Tsoegorthin", 95, "Tsoegorthin"],
];

// prettier-ignore
export const DITS = [
  ["Bounty Hunter / Assassin", "", 225], ["Chaendler", "Ch'chien Wa Bow Guildsman", 600],
  ["Chaendler", "JJaro Guildsman", 525], ["Chaendler", "Stevin Guildsman", 450],
  ["Chaendler", "Free", 375], ["Explorer", "Prospector", 300],
  ["Explorer", "Scout", 475], ["Investigator", "CCOP Field Agent", 550],
  ["Investigator", "Corporate spy", 575], ["Investigator", "Freelancer", 400],
  ["Investigator", "Journalist", 500], ["Mercenary", "", 325],
  ["Militia", "", 575], ["Pirate / Smuggler", "Chock", 400],
  ["Pirate / Smuggler", "Gannal", 325], ["Pirate / Smuggler", "Marikann", 250],
  ["Pirate / Smuggler", "Rogue", 150], ["Spacer", "", 450],
  ["Specialist", "Medic", 750], ["Specialist", "Tech", 700],
];
