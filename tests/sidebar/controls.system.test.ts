import { describe, expect, test } from "vitest";
import type { Rig } from "../../tools/preview/rig.js";
import { cellUnder } from "../sheets/add-in/support.js";
import { useBrowser } from "./browser.js";

const open = useBrowser();
const party = (title: string) => (rig: Rig) => rig.choose(`New party tab > ${title}`);

describe("the box that adds to a list", () => {
  test("is cancelled by Escape, and completed by Tab", async () => {
    const sidebar = await open(party("Autonomous Garden"));
    await sidebar.field("Add to Perks").fill("amb");
    await sidebar.page.keyboard.press("Escape");
    await sidebar.page.keyboard.press("Tab");
    expect(await sidebar.field("Perks entry 1").count()).toBe(0);

    await sidebar.field("Add to Skills").fill("Surv");
    await sidebar.page.keyboard.press("Tab");
    expect(await sidebar.field("Skills entry 1").inputValue()).toBe("Survival 1");
  });
});

describe("a condition", () => {
  test("can be typed whole, and one that names no column stays in the box with a message", async () => {
    const sidebar = await open(party("Skyrealms of Jorune"));
    await sidebar.show("NPCs");
    await sidebar.field("Add a condition").fill("Strength >=16");
    await sidebar.page.keyboard.press("Enter");
    expect(await sidebar.page.locator("#condition-strength").inputValue()).toBe(">=16");

    await sidebar.field("Add a condition").fill("Agilty 12");
    await sidebar.page.keyboard.press("Enter");
    expect(await sidebar.field("Add a condition").inputValue()).toBe("Agilty 12");
    expect(await sidebar.text()).toMatch(/Did you mean Agility/i);
  });
});

describe("a fix", () => {
  const focused = ({ page }) =>
    page.evaluate("document.activeElement.id || document.activeElement.textContent");

  test("is not offered for a cell that a formula fills", async () => {
    const sidebar = await open((rig) => {
      party("HiBRiD")(rig);
      rig.book.type(cellUnder(rig, "RSIL"), "=4+5", 9);
    });
    await sidebar.click("Load selected row");
    expect(await sidebar.text()).toContain("RSIL is +9");
    expect(await sidebar.button("Change to 3").count()).toBe(0);
    await sidebar.click(/^Findings/);
    expect(await sidebar.button("Change to 3").count()).toBe(0);
  });

  test("leaves the focus in the box that it changed, or else on what takes the button's place", async () => {
    const sidebar = await open(party("HiBRiD"));
    await sidebar.click("Load selected row");
    await sidebar.field("RSIL").fill("9");
    await sidebar.button("Change to 3").press("Enter");
    expect(await focused(sidebar)).toBe("field-rsil");

    await sidebar.field("RSIL").fill("9");
    await sidebar.click(/^Findings/);
    await sidebar.button("Change to 3").press("Enter");
    expect(await focused(sidebar)).toMatch(/^Findings/);
  });
});
