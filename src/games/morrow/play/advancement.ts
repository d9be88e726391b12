import { numberTrack, type PlayDeclaration } from "../../../engine/declare/index.js";
import { attributes, perc, powers, psi } from "../fields.js";

export const advancement: PlayDeclaration = {
  tracks: [
    ...attributes.map((field) => {
      const isFixedBecause = field === psi || field === perc ? `${field.label} never rises` : undefined;
      return numberTrack({ kind: "Attribute", field, isFixedBecause });
    }),
    ...powers.flatMap(({ n, ability, force, gained }) => [
      numberTrack({
        kind: "Control",
        field: gained,
        namedBy: ability,
        names: [`Control ${n} Gained`, ...(n === 1 ? ["Control"] : [])],
        counts: "Control gained",
      }),
      numberTrack({ kind: "Force", field: force, names: ["Force"], isFixedBecause: "Force never rises" }),
    ]),
  ],
};
