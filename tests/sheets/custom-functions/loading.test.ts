import { Session } from "node:inspector/promises";
import { createContext, runInContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { readTemplate } from "../../support/rosters.js";
import { builtScript } from "../../support/script.js";

/** For each piece of the script, some text that is reached as soon as the piece is used. */
const LANDMARKS = {
  "the add-in": "paste all of Sidebar.html over the file",
  "the names for NPCs": "Abigail Audrey Bonnie",
  "the common phrases": "A coat two sizes too big",
  "a game's generator": "minion:[[2,1,0,0,-1,-1]",
  "the reading of rosters": "the header over again",
};

/** The build may break a line anywhere, even within a string. */
function offsetOf(text, code) {
  const characters = [...text].map((each) => each.replace(/[[\].]/, "\\$&"));
  return code.search(new RegExp(characters.join(String.raw`(?:\\?\n)?`)));
}

/** The pieces whose code has run, by V8's own count, once the script has loaded and made the calls. */
async function evaluatedBy(call) {
  const session = new Session();
  session.connect();
  onTestFinished(() => session.disconnect());
  await session.post("Profiler.enable");
  await session.post("Profiler.startPreciseCoverage", { callCount: true });
  const [code, script, filename] = [builtScript(), createContext({}), `${crypto.randomUUID()}.js`];
  runInContext(code, script, { filename });
  call(script);
  const { result } = await session.post("Profiler.takePreciseCoverage");
  await session.post("Profiler.stopPreciseCoverage");
  const ranges = result.find(({ url }) => url === filename).functions.flatMap((each) => each.ranges);
  return Object.keys(LANDMARKS).filter((piece) => {
    const at = offsetOf(LANDMARKS[piece], code);
    expect(at, piece).toBeGreaterThan(0);
    return ranges.every(
      ({ startOffset, endOffset, count }) => count > 0 || at < startOffset || at > endOffset,
    );
  });
}

test("a formula for one number evaluates none of the larger pieces", async () => {
  expect(await evaluatedBy((script) => script.HIBRID_STUN(10, 5))).toEqual([]);
});

test("a roster's formulas evaluate neither the add-in nor anything that makes NPCs", async () => {
  const party = readTemplate(hibrid, "party.csv");
  const pieces = await evaluatedBy((script) => {
    for (const key of ["STATS", "CHECK", "STATBLOCK", "SCREEN"]) script[`HIBRID_${key}`](party);
    script.HIBRID_ROLL(party, party[1][0], "STR", 1);
  });
  expect(pieces).toEqual(["the reading of rosters"]);
});

test("making NPCs evaluates all but the add-in", async () => {
  const pieces = await evaluatedBy((script) =>
    script.HIBRID_NPCS(
      [
        ["Count", "NPC Looks"],
        [1, "any"],
      ],
      1,
    ),
  );
  expect(pieces).toEqual(Object.keys(LANDMARKS).slice(1));
});

test("only the menu and the sidebar evaluate the add-in", async () => {
  expect(await evaluatedBy((script) => script.PartySheet.addIn())).toContain("the add-in");
});

test("an example game's text is taken apart only when it is asked for", () => {
  const script = createContext({ texts: [] });
  runInContext(
    "{ const { split } = String.prototype; String.prototype.split = function (...args) { texts.push(String(this)); return split.apply(this, args); }; }",
    script,
  );
  runInContext(builtScript(), script);
  const examplesRead = () => script.texts.filter((text) => text.includes("game.credit |")).length;
  script.HOMEBREW_STATS([
    ["Name", "Notes"],
    ["Ada", ""],
  ]);
  expect(examplesRead()).toBe(0);
  script.PARTYSHEET_SELFTEST();
  expect(examplesRead()).toBeGreaterThan(0);
});
