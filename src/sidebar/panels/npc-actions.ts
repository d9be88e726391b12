import { digestOf } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { rulesDigest, type RulesSeen, type WrittenAt, type WrittenRecord } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import { counted, withThousands } from "../../engine/basics/words.js";
import type { Work } from "../../engine/basics/work.js";
import type { Finding } from "../../engine/declare/check.js";
import { DETAIL_CELLS, type RequestCells } from "../../roster/request.js";
import type { Destination } from "../controls/write-buttons.js";
import { panelState } from "../memory.js";
import {
  randomSeed,
  readHowMany,
  type RequestForm,
  rollNpcs,
  tableOf,
  takenBy,
  takenOn,
} from "../model/generation.js";
import { withCondition } from "../model/typed-condition.js";
import type { Session } from "../session.js";
import { addToRoster, askAboutNamesakes } from "./adding.js";

/** The NPCs that were last rolled, and the request that they came from. */
interface Batch {
  readonly npcs: readonly WrittenRecord[];
  /** For each NPC, what is odd about them that the request left no way around. */
  readonly warnings: readonly (readonly Finding[])[];
  /** The form's `gistOf`. */
  readonly gist: string;
  readonly cells: RequestCells;
  readonly seed: string;
  readonly rerolls: number;
  /** Of the house rules that they are legal under. */
  readonly digest: string;
  /** The name of the tab that they were last written to. */
  readonly writtenTo: string | undefined;
}

const NO_BATCH: Batch = {
  npcs: [],
  warnings: [],
  gist: "",
  cells: [],
  seed: "",
  rerolls: 0,
  digest: "",
  writtenTo: undefined,
};

export const requestFormOf = panelState<RequestForm>(
  "request",
  () => ({
    count: "6",
    archetype: "",
    favor: "",
    seed: randomSeed(),
    hasDetails: true,
    conditions: {},
    typed: "",
  }),
  ["count", "archetype", "favor", "seed", "hasDetails", "conditions", "typed"],
);
export const batchOf = panelState<Batch>("batch", () => NO_BATCH);

/** All that a request asks for. Its seed is left out, since that changes by itself once a batch is written. */
function gistOf({ count, archetype, favor, hasDetails, conditions, typed }: RequestForm): string {
  return JSON.stringify([count, archetype, favor, hasDetails, conditions, typed]);
}

/** The batch, but only for as long as it is what the form asks for. */
export function batchOnShow(session: Session, gameId: string): Batch {
  const batch = batchOf(session, gameId).value;
  return batch.gist === gistOf(requestFormOf(session, gameId).value) ? batch : NO_BATCH;
}

export async function previewNpcs(session: Session, tab: TabView): Promise<string | undefined> {
  const [request, batch] = [requestFormOf(session, tab.gameId), batchOf(session, tab.gameId)];
  // If this request is refused, the last one's NPCs must not pass for its answer.
  batch.update(NO_BATCH);
  const [ruleset, typed] = [tab.requireRuleset(), request.value.typed.trim()];
  if (typed) request.update(withCondition(ruleset, request.value, typed));
  const { archetype, favor, hasDetails, conditions } = request.value;
  const [count, gist] = [readHowMany(request.value.count), gistOf(request.value)];
  const seed = request.value.seed.trim() || randomSeed();
  const asked = Object.entries({ archetype, favor, ...conditions });
  // A detail that a condition gives is the GM's.
  const details = hasDetails ? DETAIL_CELLS.filter(([key]) => !conditions[key]?.trim()) : [];
  const cells = [...asked, ...details];
  const npcs: WrittenRecord[] = [];
  const warnings: Finding[][] = [];
  const onWarning = (warning: Finding): void => void (warnings[npcs.length] ??= []).push(warning);
  function* roll(): Work<void> {
    for (const npc of rollNpcs(ruleset, cells, count, seed, takenOn(tab), onWarning))
      yield void npcs.push(npc);
  }
  const progress = (): string => `${withThousands(npcs.length)} of ${withThousands(count)}`;
  request.update({ seed });
  await session.runLong(roll(), () => `Rolled ${progress()}…`);
  batch.update({
    npcs,
    warnings: npcs.map((_, i) => warnings[i] ?? []),
    gist,
    cells,
    seed,
    digest: rulesDigest(ruleset),
  });
  return npcs.length < count ? `Stopped at ${progress()}.` : undefined;
}

/** The rules on the tab, which have to be those that the batch was rolled under. */
function rulesFor({ digest }: Batch, tab: TabView): RulesSeen {
  if (rulesDigest(tab.requireRuleset()) !== digest)
    throw new Refusal(
      "These NPCs were rolled under other house rules than hold here now. Press Preview again.",
    );
  return { tabId: tab.id, gameId: tab.gameId, digest };
}

export function rerollNpc(session: Session, gameId: string, index: number): void {
  const [tab, batch] = [session.spreadsheet.view(session.tab.id, gameId), batchOf(session, gameId)];
  const { npcs, warnings, cells, seed } = batch.value;
  rulesFor(batch.value, tab);
  const rerolls = batch.value.rerolls + 1;
  const taken = [...takenOn(tab), ...takenBy(npcs.filter((_, i) => i !== index))];
  const own: Finding[] = [];
  const [npc = {}] = rollNpcs(tab.ruleset, cells, 1, `${seed} reroll ${rerolls}`, taken, (each) =>
    own.push(each),
  );
  const replaced = <T>(items: readonly T[], item: T): T[] =>
    items.map((old, i) => (i === index ? item : old));
  batch.update({ rerolls, npcs: replaced(npcs, npc), warnings: replaced(warnings, own) });
}

/** Writes the batch to a new tab or to the end of this one. */
export async function writeNpcs(session: Session, tab: TabView, place: Destination): Promise<undefined> {
  const [{ gameId }, { title }] = [tab, tab.ruleset.game];
  const [request, batch] = [requestFormOf(session, gameId), batchOf(session, gameId)];
  const { npcs, seed, writtenTo } = batchOnShow(session, gameId);
  session.once(digestOf(npcs));
  if (npcs.length === 0) throw new Refusal("There are no NPCs to write. Press Preview first.");
  const rules = [rulesFor(batch.value, tab)];
  if (place === "roster") tab.requireRoster();
  if (writtenTo !== undefined)
    await session.ask(`These NPCs have already been written to ${writtenTo}.`, ["Write them again"]);
  else if (place === "roster") await askAboutNamesakes(session, tab, npcs);

  function conclude({ tabName, row }: WrittenAt): string {
    if (batch.value.seed === seed) batch.update({ writtenTo: tabName });
    // The same seed would give the same people again, under new names.
    if (request.value.seed.trim() === seed) request.update({ seed: randomSeed() });
    return `Wrote ${counted(npcs.length, "NPC")} to ${tabName}, from row ${row + 1}.`;
  }
  if (place === "roster") return addToRoster(session, tab, npcs, conclude, rules);
  const table = {
    kind: "table",
    name: `${title} NPCs`,
    cells: tableOf(tab.ruleset, npcs),
    roster: { tabId: tab.id, gameId },
  } as const;
  return session.write({ changes: [table], rules }, conclude);
}
