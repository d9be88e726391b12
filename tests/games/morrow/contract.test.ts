import { morrow } from "../../../src/games/morrow/index.js";
import { describeGameContract } from "../../support/game-contract.js";

describeGameContract(morrow, [
  { code: "attributes-overspent", broken: { str: 11 }, fixed: { dex: 8 } },
  { code: "attributes-unspent", broken: { str: 5 }, fixed: { dex: 14 } },
  { code: "attribute-minimum", broken: { str: -1, waive: "creation" } },
  { code: "attribute-cap", broken: { str: 21 } },
  {
    code: "missing-ability",
    broken: { ability1: "", ability2: "Dreams" },
    fixed: { ability1: "Dreams", ability2: "" },
  },
  { code: "repeated-ability", broken: { force1: 7, ability2: "telekinesis" }, fixed: { ability2: "Dreams" } },
  { code: "ability-mix", broken: { force1: 7, ability2: "Time" }, fixed: { ability2: "Dreams" } },
  {
    code: "ability-mix",
    broken: {},
    fixed: { ability1: "Dreams" },
    houseRules: { "ability_types.One Kinetic Ability": "remove" },
  },
  {
    code: "missing-ability",
    broken: { ability1: "", force1: 14, control2_gained: 3 },
    fixed: { ability1: "Dreams", control2_gained: "" },
  },
  { code: "too-little-psi", broken: { psi: 0 }, fixed: { psi: 1 } },
  { code: "too-little-psi", broken: { psi: 1, force1: 1, ability2: "Dreams" }, fixed: { psi: 2 } },
  { code: "force-split", broken: { force1: 9 } },
  { code: "force-split", broken: { ability2: "Dreams" } },
  { code: "force-split", broken: { ability2: "Dreams", force2: 4 } },
  { code: "force-split", broken: { ability2: "Dreams", force1: 20 } },
  { code: "force-split", broken: { ability2: "Dreams", force1: 14 } },
  { code: "force-split", broken: { ability2: "Dreams", force1: 14, force2: 0 } },
  { code: "force-split", broken: { ability2: "Dreams", force1: 9, force2: 9 } },
  { code: "force-split", broken: { ability2: "Dreams", force1: 0, force2: 14 } },
]);
