import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withMembersShrunk } from "../../tools/class-members.js";

const CODE = `
class Purse {
  constructor() { this.coinsInside = 3; this.ownerName = "Ann"; this.currency = "gold" }
  doubledCoins() { return 2 * this.coinsInside }
  neverCalled() { return this.coinsInside }
  toString() { return this.doubledCoins() + " " + this.currency }
}
const purse = new Purse();
[String(purse), purse.ownerName, "currency" in purse].join()`;

test("the script loses only the names and methods that nothing outside its classes can ask for", () => {
  const shrunk = withMembersShrunk(CODE);
  expect(runInNewContext(shrunk)).toBe("6 gold,Ann,true");
  expect(shrunk).not.toMatch(/coinsInside|doubledCoins|neverCalled/);
});
