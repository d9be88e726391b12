// A folder for Foundry VTT: a file for each actor, and one macro that holds them all.

import { Refusal } from "../../engine/basics/errors.js";
import { counted } from "../../engine/basics/words.js";
import type { Character } from "../../roster/character.js";
import { unicodeEscape } from "../escapes.js";
import { FileNamer, type ExportFile } from "../file-names.js";
import { checkSameView, type FolderJob } from "../folder.js";
import { footerLines, recordedRules } from "../origin.js";
import { actorOf } from "./actor.js";

const MACRO = "import-actors.js";
const MACRO_HEADING = /^\/\/ Party Sheet, (\w+) view\./;

/** JSON that is also JavaScript, and holds nothing that a page would take for a tag. */
function literal(value: unknown): string {
  return JSON.stringify(value).replace(/[<\u2028\u2029]/g, unicodeEscape);
}

/** It only adds, so that running it twice loses nothing that was changed in play. */
function macroOf(actors: readonly object[], job: FolderJob): string {
  return `// Party Sheet, ${job.view.name} view. Paste this into a script macro in a Simple World-Building world, and run it.
// It makes a new folder of actors, and changes nothing that is there.
${[...footerLines(job), ...recordedRules(job)]
  .map((line) => `// ${literal(line)}\n`)
  .join("")}const actors = [
${actors.map((actor) => `  ${literal(actor)},\n`).join("")}];
const folder = await Folder.create({ name: ${literal(job.view.layout.ruleset.game.title)}, type: "Actor" });
await Actor.createDocuments(actors.map((data) => ({ ...data, folder: folder.id })));
ui.notifications.info(${literal(`Party Sheet imported ${counted(actors.length, "actor")}.`)});
`;
}

export function foundryFiles(characters: readonly Character[], job: FolderJob): ExportFile[] {
  const { view, existing = [], force = false } = job;
  const earlier = existing.find(({ path }) => path === MACRO);
  const earlierView = earlier && MACRO_HEADING.exec(earlier.text)?.[1];
  if (earlierView) checkSameView({ path: MACRO, view: earlierView }, view);
  const inTheWay = earlier ?? existing.find(({ path }) => path.toLowerCase() === "actors");
  if (inTheWay && !force)
    throw new Refusal(`The folder already has ${inTheWay.path}. Add --force to replace it.`);

  const actors = characters.map((character) => actorOf(view, character));
  const namer = new FileNamer(".json");
  return [
    { path: MACRO, text: macroOf(actors, job) },
    ...actors.map((actor) => ({
      path: `actors/${namer.next(actor.name)}`,
      text: `${JSON.stringify(actor, null, 2)}\n`,
    })),
  ];
}
