import { check, clamp, each, optional, rangeCheck, type Check } from "../../engine/declare/index.js";
import { attributes, first, powers, psi, second } from "./fields.js";
import { allows } from "./rules/gifts.js";
import { maxAttribute, minAttribute, minForce } from "./settings.js";
import { abilities, abilityTypes, typeOf, uniqueness } from "./tables.js";

const attributeChecks = [
  rangeCheck({
    code: "attribute-minimum",
    severity: "error",
    summary: "No attribute is below 0.",
    fields: attributes,
    min: minAttribute,
  }),
  rangeCheck({
    code: "attribute-cap",
    severity: "error",
    creation: true,
    summary: "No attribute is above 20.",
    fields: attributes,
    max: maxAttribute,
  }),
];

const abilityChecks = [
  check({
    code: "repeated-ability",
    severity: "error",
    summary: "The two abilities differ.",
    inputs: { earlier: first.ability, name: second.ability },
    highlights: [{ field: second.ability, formula: "ability1 = ability2" }],
    run({ earlier, name }, report) {
      if (earlier !== name) return;
      report({
        field: second.ability,
        message: `Both abilities are ${name}.`,
        fix: "Reroll Ability 2, or choose another.",
      });
    },
  }),
  check({
    code: "ability-mix",
    severity: "error",
    creation: true,
    summary: "Table 1 or 2 gives these types of ability, so Place or Time stands alone.",
    inputs: {
      name: first.ability,
      other: optional(second.ability),
      known: abilities,
      common: abilityTypes,
      rare: uniqueness,
    },
    yieldsTo: ["repeated-ability"],
    run({ name, other, known, common, rare }, report) {
      const held = (other === null ? [name] : [name, other]).map((each) => known.get(each));
      if ([...common.rows, ...rare.rows].some((result) => allows(result, held))) return;
      const mix = held.map((row) => `${row.ability} (${typeOf(row)})`).join(" with ");
      report({
        field: (other === null ? first : second).ability,
        message: `The ability tables never give ${mix}${other === null ? " alone" : ""}.`,
        fix: other === null ? "Choose an ability of another type." : "Change or remove one of them.",
      });
    },
  }),
  ...powers.map(({ ability, force, gained }) => {
    const dependents = ability === first.ability ? [second.ability, force, gained] : [force, gained];
    return check({
      code: "missing-ability",
      severity: "error",
      summary: "Force and Control gained need their ability, and Ability 2 needs Ability 1.",
      inputs: { name: optional(ability), values: each<number | string>(dependents) },
      highlights: [{ field: force, formula: `AND(${ability.key} = "", ${force.key} <> "")` }],
      run({ name, values }, report) {
        dependents.forEach((field, i) => {
          const value = values[i];
          if (name !== null || !value) return;
          const message = `${field.label} is ${value}, but ${ability.label} is blank.`;
          report({ field, message, fix: `Fill in ${ability.label}, or clear this cell.` });
        });
      },
    });
  }),
];

const forceChecks = [
  check({
    code: "too-little-psi",
    severity: "error",
    summary: "PSI is enough to give each ability 1 Force.",
    inputs: { total: psi, least: minForce, ability: first.ability, other: optional(second.ability) },
    yieldsTo: ["attribute-minimum"],
    highlights: [{ field: psi, formula: 'AND(ability1 <> "", psi < min_force * IF(ability2 = "", 1, 2))' }],
    run({ total, least, other }, report) {
      const needed = other === null ? least : 2 * least;
      if (total >= needed) return;
      const message = `PSI is ${total}, but each ability needs at least ${least} Force.`;
      report({ field: psi, message, fix: `Raise PSI to ${needed}, or remove an ability.` });
    },
  }),
  check({
    code: "force-split",
    severity: "error",
    summary: "The Force Values add up to PSI, and each is at least 1.",
    inputs: {
      total: psi,
      least: minForce,
      ability: first.ability,
      other: optional(second.ability),
      force1: optional(first.force),
      force2: optional(second.force),
    },
    highlights: powers.map(({ force }) => ({
      field: force,
      formula: `OR(force_left <> 0, ${force.key} < min_force)`,
    })),
    run({ total, least, other, force1, force2 }, report) {
      // Too little PSI has its own finding, and no split would mend it.
      if (total < (other === null ? least : 2 * least)) return;
      const wanted = force1 ?? (force2 === null ? Math.ceil(total / 2) : total - force2);
      const share = other === null ? total : clamp(wanted, least, total - least);
      const shares = other === null ? [share] : [share, total - share];
      const reason =
        other === null
          ? `a lone ability takes all of PSI ${total}`
          : `the two abilities share all of PSI ${total}, with at least ${least} each`;
      // A Force 2 that is blank or the rest of PSI follows Force 1, so a finding on it would be noise.
      const follows = force2 === null || (force1 !== null && force1 + force2 === total && force2 < 0);
      powers.forEach(({ force }, i) => {
        const [value, replacement] = [i === 0 ? force1 : force2, shares[i]];
        if (replacement === undefined || replacement === value || (i === 1 && follows)) return;
        const message = `${force.label} is ${value ?? "blank"}, but ${reason}.`;
        report({ field: force, message, fix: `Set it to ${replacement}.`, replacement });
      });
    },
  }),
];

export const checks: readonly Check[] = [...attributeChecks, ...abilityChecks, ...forceChecks];
