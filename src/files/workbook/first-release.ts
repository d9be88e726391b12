// The first release kept no record of the formulas that it wrote, so its workbooks have to be recognised.

import type { Stat } from "../../engine/declare/stat.js";
import { isProcedure } from "../../engine/run/calculator.js";
import type { Layout } from "../../roster/layout.js";
import { plainFormula } from "../xlsx/formula-text.js";
import { Catalog } from "./catalog.js";
import { Compiler } from "./formulas/compiler.js";
import { fingerprintOf } from "./formulas/fingerprint.js";
import { NO_EXCEPTIONS } from "./formulas/operands.js";
import { inRow, unlessUnwritable } from "./formulas/text.js";

/** Of every formula in its templates and generated workbooks. These hold even where a rule has been rewritten since. */
const OF_STANDARD_ROSTERS = `
00d257c8 01135b74 026c3b9a 04182c77 05adb3fa 06c13da1 077fe4c4 09edf96e 0dc324e8 0ee87c0a 0eff7191 0f02cecf
10c8b19b 10fe363b 11559a3c 137cd515 16ff02d3 17381b04 1b54441d 1ca0bf3a 1cfc0e1c 1f2974d4 2129b214 25aadeb9
268d842c 2778898c 292ac42a 296f1628 29c47e21 2c6cfa02 2cf51694 2d6546c2 2d860292 2ea684f2 30d330c7 30dbf0c7
31216146 32ee920b 335d77c4 33cf1335 3580ea08 3596b02e 3758f5e6 392724f3 3941f5fc 3a4a9c59 3a58d341 3bfc7ee2
3cda9e9f 3f19413c 404dc959 40aae33d 429afffc 42e4ebd6 43eccb9a 4408e26a 448486ed 4621c4a2 46eb0ab0 470d6b70
4710ae5e 47ae80a5 4b5d6267 4d9dd793 4e6b0154 4ec70cff 503f2cb2 51189b72 523e0484 5304f62f 5333ff64 53444a3d
53cc21ec 54f51783 55b8ea99 55eb1b1e 56713054 56a87ed4 56b18dc2 57060478 5bdbb6a0 5ccc7428 5f09c0ff 5f150e1a
5fd3c594 61043059 61064c6c 69315731 6936f875 6fd2c184 7475ae8f 77a1e909 7b6e93a2 7cc13cd7 7d898fa0 8233e9a2
82598e4f 8417d67a 84dd0190 86894c7f 86dca651 893e4960 8ac6f3aa 8b8eba26 8d462e1c 8ddbfd31 8ffd3d55 90eeec6d
961457ef 9623f9fa 996762ec 998ed7a7 9c2cca2f 9ca8e334 9e6ea790 9eaa64c3 9f67d4df 9fbe0025 a0060135 a42c2521
a5702ccc a6bcf9c9 a84c8744 a9d292b7 adc7a070 adcbe9c2 af9bfb7c b0b0b3b3 b0ebc61b b204b88c b2e2747a b35b3d93
b363963b b92144d2 bb104d72 bb74795d bc089929 bc46896d c16d19b9 c4beb01f c872eb74 cf908332 d012af13 d0c96248
d12dce80 d1b0862f d200d322 d304f7b7 d345ceb9 d36ba904 d85f3070 d9bbb8be da94a4f6 dbe8915f df0c05d9 e1000aa1
e21a8a0a e3997829 e443b4b1 e4eb7a17 e75cc69e e8947947 e9ccd6ff ee089bb7 ee546fad ef4c31bd ef9dcf74 f0cbb811
f38e8f38 f3b00e3b f523dec5 f587f24d f5a7a671 f6d8ea0a f9fa1f38 f9fd3dc6 fa0849fc fd95f5e3 fdced786 feb0cc37
`;

/** A roster with other columns or house rules had other formulas, which are made again from the rules that it recorded. */
export function firstReleaseFingerprints(written: Layout): string[] {
  const { calculator } = written.ruleset;
  const catalog = new Catalog(written.ruleset);
  const restsOnProcedure = (stat: Stat): boolean =>
    [...calculator.sourcesOf(stat)].some((source) => isWalked(source, written));
  const inSpareRow = {
    ...NO_EXCEPTIONS,
    unknown: new Set(calculator.calculations.map(({ column }) => column).filter(restsOnProcedure)),
  };
  const remade = [NO_EXCEPTIONS, inSpareRow].flatMap((exceptions) => {
    const compiler = new Compiler({ layout: written, catalog, exceptions, refer: (name) => name });
    return calculator.calculations.flatMap(({ method }) => {
      const formula = isProcedure(method) ? undefined : unlessUnwritable(() => compiler.cellFormula(method));
      return formula === undefined ? [] : fingerprintOf(plainFormula(inRow(formula, 1)), 0, written);
    });
  });
  return [...OF_STANDARD_ROSTERS.trim().split(/\s/), ...remade];
}

/** Whether a procedure works the stat out. The first release wrote such a column as plain values. */
export function isWalked(stat: Stat, { ruleset }: Layout): boolean {
  const method = ruleset.calculator.calculationOf(stat)?.method;
  return method !== undefined && isProcedure(method);
}
