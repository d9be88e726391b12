// A workbook as it is after months of play: ours, with much of a GM's own in it.

import { writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect } from "vitest";
import { openSource } from "../../../cli/io/source.js";
import { openArchive } from "../../../src/files/xlsx/archive.js";
import { openCampaign } from "../../../cli/io/open.js";
import { zip } from "../files/workbooks.js";
import { edit, rosterCell, rowStarting } from "../workbook/support.js";

const TOUGHNESS = 3;
export const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const SCHEMAS = "http://schemas.openxmlformats.org";
const CHART = `<c:chartSpace xmlns:c="${SCHEMAS}/drawingml/2006/chart"><c:chart><c:plotArea><c:pieChart><c:ser><c:idx val="0"/><c:order val="0"/><c:val><c:numRef><c:f>Loot!$B$2:$B$3</c:f></c:numRef></c:val></c:ser></c:pieChart></c:plotArea></c:chart></c:chartSpace>`;
const corner = (name, at) =>
  `<xdr:${name}><xdr:col>${at}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${at}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:${name}>`;
const CHART_ANCHOR = `<xdr:twoCellAnchor>${corner("from", 4)}${corner("to", 12)}<xdr:graphicFrame><xdr:nvGraphicFramePr><xdr:cNvPr id="9" name="Chart"/><xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr><xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm><a:graphic><a:graphicData uri="${SCHEMAS}/drawingml/2006/chart"><c:chart xmlns:c="${SCHEMAS}/drawingml/2006/chart" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships" r:id="chart"/></a:graphicData></a:graphic></xdr:graphicFrame><xdr:clientData/></xdr:twoCellAnchor>`;

/** Each file of a workbook's zip, by its path. */
export async function partsOf(path) {
  const parts = {};
  for (const part of (await openArchive(path, (await openSource(path)).bytes())).values())
    parts[part.path] = await buffer(Readable.from(part.bytes()));
  return parts;
}

/** To a workbook whose only picture is on its Loot tab. */
export async function addChart(path) {
  const parts = await partsOf(path);
  const append = (name, xml) =>
    (parts[name] = String(parts[name]).replace(/<\/[\w:]+>\s*$/, (end) => xml + end));
  parts["xl/charts/chart1.xml"] = CHART;
  append("xl/drawings/drawing1.xml", CHART_ANCHOR);
  append(
    "xl/drawings/_rels/drawing1.xml.rels",
    `<Relationship Id="chart" Type="${SCHEMAS}/officeDocument/2006/relationships/chart" Target="../charts/chart1.xml"/>`,
  );
  append(
    "[Content_Types].xml",
    '<Override PartName="/xl/charts/chart1.xml" ContentType="application/vnd.openxmlformats-officedocument.drawingml.chart+xml"/>',
  );
  writeFileSync(
    path,
    zip(Object.fromEntries(Object.entries(parts).map(([name, content]) => [name, { content }]))),
  );
}

/** `path` holds three Garden NPCs. The first gets Toughness, the second a formula of the GM's, and the rules change. */
export async function playedWith(path) {
  await edit(path, (workbook) => {
    const [roster, , , rules] = workbook.worksheets;
    for (const [header, value] of Object.entries({ Body: 1, Perks: "Toughness", Flaws: null, Armor: 0 }))
      rosterCell(workbook, header).value = value;
    Object.assign(rosterCell(workbook, "Name"), { note: "Owes the mayor", font: { strike: true } });
    rosterCell(workbook, "Walk", 1).value = { formula: "10+2", result: 12 };
    const own = roster.columnCount + 1;
    roster.getCell(1, own).value = "Bounty";
    roster.getCell(2, own).value = { formula: "Loot!B2*2", result: 80 };
    roster.getColumn(own).width = 33;
    roster.getCell(7, own).value = "Below an empty row";
    rowStarting(rules, "sprint").getCell(2).value = "40 + body";

    const loot = workbook.addWorksheet("Loot");
    loot.addRows([
      ["Item", "Worth"],
      ["Rope", 40],
      ["Lamp", 2],
      ["Total", { formula: "SUM(B2:B3)", result: 42 }],
    ]);
    loot.addImage(workbook.addImage({ base64: PIXEL, extension: "png" }), "D1:D2");
    workbook.definedNames.add("Loot!$B$2:$B$3", "treasure");
  });
  await addChart(path);
}

/** Expects all that `playedWith` put in, and the numbers that follow from it. */
export async function expectCampaign(path) {
  const parts = await partsOf(path);
  const all = Object.values(parts).map(String).join("");
  expect(Object.keys(parts).filter((name) => /charts\/chart\d|media\/image/.test(name))).toHaveLength(2);
  expect(all).toMatch(/<comment ref="A2"[^]*?Owes the mayor/);
  expect(all).toMatch(/name="treasure"[^>]*>Loot!\$B\$2:\$B\$3</);
  expect(all).toMatch(/<col [^>]*width="33(\.\d+)?"/);
  expect(all).toMatch(/<strike/);

  const campaign = await openCampaign(path, undefined);
  const { rows, formulas } = campaign.tabCalled("Roster");
  const at = (grid, header, row) => grid[row][rows[0].indexOf(header)];
  expect(["Flesh Wound", "Perk Points", "Sprint"].map((header) => at(rows, header, 1))).toEqual([
    3 + 1 + 1,
    TOUGHNESS,
    40 + 1,
  ]);
  expect([at(formulas, "Walk", 2), at(formulas, "Bounty", 1), at(rows, "Bounty", 6)]).toEqual([
    "10+2",
    "Loot!B2*2",
    "Below an empty row",
  ]);
  expect(campaign.tabCalled("Loot").formulas[3][1]).toBe("SUM(B2:B3)");
  expect(campaign.fact("Seed")).toBe("007");
}
