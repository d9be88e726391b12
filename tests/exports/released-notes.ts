// Two notes just as the second release wrote them, and the rows that they were written from.

export const RELEASED_ROWS = [
  { name: "Guard", str: 1, rsil: 2, equipment: "spear", notes: "Old" },
  { name: "Guard", str: 3, rsil: 0, equipment: "sword", notes: "a\u2028b" },
];

export const RELEASED_NOTES = [
  {
    path: "Guard.md",
    text: `---
name: Guard
str: 1
rsil: 2
equipment: spear
notes: Old
stun: 60
phys: 11
move: 20
run: 100
load: 11
game: HiBRiD
statblock: inline
---

\`\`\`statblock
layout: HiBRiD
name: Guard
identity_line: 170 cm, 70 kg
thresholds_line: "**STUN** 60 · **PHYS** 11 · **ARMV** 0"
attributes_table: ["+1", –, "+2", –, –, –]
form_table: [20 m, 100 m, 11 kg, –]
equipment_line: spear
notes_line: Old
\`\`\`

HiBRiD's rules are from the Player's Spielbook, by the author of hujraadjohaansen.blogspot.com.

%% Party Sheet replaces all above this line. Write below it. (gm zoupfl1hoizi5 zui3kd1xajjg1) %%

`,
  },
  {
    path: "Guard (2).md",
    text: `---
name: Guard
str: 3
rsil: 0
equipment: sword
notes: "a\u2028b"
stun: 50
phys: 13
move: 20
run: 100
load: 13
game: HiBRiD
statblock: inline
---

\`\`\`statblock
layout: HiBRiD
name: Guard (2)
identity_line: 170 cm, 70 kg
thresholds_line: "**STUN** 50 · **PHYS** 13 · **ARMV** 0"
attributes_table: ["+3", –, "0", –, –, –]
form_table: [20 m, 100 m, 13 kg, –]
equipment_line: sword
notes_line: a b
\`\`\`

HiBRiD's rules are from the Player's Spielbook, by the author of hujraadjohaansen.blogspot.com.

%% Party Sheet replaces all above this line. Write below it. (gm 1xpnu5lpi9p9i 1r8sxha7bc2sq) %%

`,
  },
];
