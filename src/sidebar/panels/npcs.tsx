import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../engine/basics/words.js";
import type { Finding } from "../../engine/declare/check.js";
import { cardOf } from "../../exports/card.js";
import { characterOf } from "../../roster/record.js";
import { CardView } from "../controls/card.js";
import { FindingText } from "../controls/finding.js";
import { NpcRequestForm } from "../controls/npc-request.js";
import { PagedList } from "../controls/paged-list.js";
import { Segments } from "../controls/segments.js";
import { WriteButtons } from "../controls/write-buttons.js";
import type { Session } from "../session.js";
import { batchOf, batchOnShow, previewNpcs, requestFormOf, rerollNpc, writeNpcs } from "./npc-actions.js";
import { PasteView } from "./paste.js";

/** The first warning of each kind, and how many NPCs have one like it. */
function Warnings({ warnings }: { warnings: readonly Finding[] }): JSX.Element | null {
  const kinds = new Map<string, { first: Finding; count: number }>();
  for (const warning of warnings) {
    const key = `${warning.code} ${warning.field.key}`;
    const { first = warning, count = 0 } = kinds.get(key) ?? {};
    kinds.set(key, { first, count: count + 1 });
  }
  if (kinds.size === 0) return null;
  return (
    <ul class="findings" aria-label="Warnings">
      {[...kinds.values()].map(({ first, count }) => (
        <li class="warning">
          <strong>{count === 1 ? "A warning" : `${counted(count, "warning")} like this`}:</strong>{" "}
          <FindingText finding={first} />
        </li>
      ))}
    </ul>
  );
}

function RollView({ session }: { session: Session }): JSX.Element {
  const { gameId, ruleset } = session.tab;
  const request = requestFormOf(session, gameId);
  const batch = batchOnShow(session, gameId);
  const { npcs } = batch;

  return (
    <>
      <div class="scroll">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void session.perform("Rolling", (active) => previewNpcs(session, active));
          }}
        >
          <NpcRequestForm ruleset={ruleset} request={request.value} onChange={request.update} />
        </form>
        {npcs.length === 0 && (
          <p class="hint">
            {batchOf(session, gameId).value.npcs.length > 0
              ? "The request has changed. Press Preview."
              : "NPCs follow your house rules. The same seed gives the same NPCs."}
          </p>
        )}
        <Warnings warnings={batch.warnings.flat()} />
        <PagedList label="NPCs" items={npcs}>
          {(npc, index) => {
            const card = cardOf(ruleset, characterOf(ruleset, npc));
            return (
              <li class={batch.warnings[index]?.length ? "warned" : undefined}>
                <CardView card={card} />
                <button
                  type="button"
                  class="icon"
                  data-repeats
                  title="Reroll"
                  aria-label={`Reroll ${card.name}`}
                  onClick={() => session.whenFresh(() => rerollNpc(session, gameId, index))}
                >
                  ↻
                </button>
              </li>
            );
          }}
        </PagedList>
      </div>
      {npcs.length > 0 && (
        <WriteButtons
          session={session}
          what="the NPCs"
          write={(tab, place) => writeNpcs(session, tab, place)}
        >
          {counted(npcs.length, "NPC")} from seed {batch.seed}
          {batch.rerolls > 0 && `, with ${counted(batch.rerolls, "reroll")}`}
          {batch.writtenTo !== undefined && ` · written to ${batch.writtenTo}`}
        </WriteButtons>
      )}
    </>
  );
}

const SOURCES = ["Roll NPCs", "Paste stat blocks"] as const;

export function NpcsPanel({ session }: { session: Session }): JSX.Element {
  const [source, setSource] = useState<(typeof SOURCES)[number]>("Roll NPCs");
  const View = source === "Roll NPCs" ? RollView : PasteView;
  return (
    <>
      <Segments label="Where NPCs come from" names={SOURCES} chosen={source} onChoose={setSource} />
      <View session={session} />
    </>
  );
}
