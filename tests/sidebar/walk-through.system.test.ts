import { expect, test, vi } from "vitest";
import { cellAddress } from "../../src/engine/reading/cell.js";
import { recordsOn } from "../sheets/add-in/support.js";
import { useBrowser } from "./browser.js";

const open = useBrowser();
const JOHNNY = "Johnny Parkour";

test("docs/walk-through.md can be followed, step by step", async () => {
  const sidebar = await open((rig) => rig.choose("New party tab > HiBRiD"));
  const { page, rig, book } = sidebar;
  const party = book.active;
  const johnnyHas = (cells) =>
    vi.waitFor(() => expect(recordsOn(rig, party.name)[0]).toMatchObject({ Check: "OK", ...cells }), 20_000);
  const goTo = async (tab) => {
    book.active = tab;
    await sidebar.click("Read the tab again");
  };
  const clickJohnny = () => sidebar.list("Combatants").getByText(JOHNNY).click();

  await sidebar.field("Name").fill("Ada");
  await sidebar.click("Fill blanks");
  await sidebar.click("Add as a new row");
  expect(recordsOn(rig, party.name)[1]).toMatchObject({ Name: "Ada", Check: "OK" });

  await johnnyHas({ STUN: (10 + 3) * 5 });
  await goTo(book.findTab("HiBRiD house rules"));
  book.type(
    cellAddress(
      book.values().findIndex(([rule]) => rule === "heroic_factor"),
      1,
    ),
    3,
  );
  await goTo(party);
  await johnnyHas({ STUN: (10 + 3) * 3 });

  await sidebar.show("NPCs");
  await sidebar.field("How many").fill("6");
  await sidebar.click("Preview");
  await sidebar.click("Write to a new tab");
  const foes = book.active.name;
  expect(recordsOn(rig, foes).filter((npc) => npc["NPC Secret"])).toHaveLength(6);

  await goTo(party);
  await sidebar.show("Print");
  await sidebar.field("Make").selectOption("Full-page sheets");
  await sidebar.field("For").selectOption("Their player");
  const [printed] = await Promise.all([page.waitForEvent("popup"), sidebar.click(/^Print 2/)]);
  await printed.getByText(JOHNNY).first().waitFor();
  await printed.close();

  await sidebar.show("Play");
  await sidebar.click("Choose combatants");
  for (const name of [party.name, foes]) await page.getByRole("checkbox", { name }).check();
  for (const button of [/^Done/, "Roll initiative", "Next turn"]) await sidebar.click(button);
  await clickJohnny();
  await page.keyboard.type("20\n");
  await johnnyHas({ "STUN Left": 39 - 20 });
  await sidebar.click("Bystander");
  await expect.poll(() => sidebar.list("Combatants").count()).toBe(2 + 6 + 1);
  await sidebar.click("End the fight");
  expect(recordsOn(rig, "HiBRiD log")).toContainEqual(
    expect.objectContaining({ Name: JOHNNY, Action: "hit" }),
  );

  await sidebar.show("Character");
  book.select("A2");
  await sidebar.click("Load selected row");
  await sidebar.click("Advance");
  await sidebar.field("XP to award").fill("5");
  await sidebar.click("Award to everyone");
  await sidebar.field("Find or type a raise").fill("Combat +1 (cost 3)");
  await sidebar.click(/^Raise/);
  await johnnyHas({ Combat: 1, "XP Left": 5 - 3 });

  await page.evaluate("dispatchEvent(new Event('blur'))");
  await page.reload();
  await sidebar.idle();
  await sidebar.show("Play");
  await clickJohnny();
  await sidebar.click("Heal all");
  await johnnyHas({ "STUN Left": 39 });
});
