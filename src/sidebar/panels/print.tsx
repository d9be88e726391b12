import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../engine/words.js";
import { cardsPage } from "../../roster/card-html.js";
import { cardOf } from "../../roster/card.js";
import { CardView } from "../controls/card.js";
import { NoRoster } from "../controls/no-roster.js";
import { PagedList } from "../controls/paged-list.js";
import type { Session } from "../session.js";

function RosterCards({ session }: { session: Session }): JSX.Element {
  const { ruleset, roster, name } = session.tab;
  const [skipped, setSkipped] = useState<ReadonlySet<number>>(new Set());
  const rows = roster?.characters.flatMap((character, row) => (character ? [{ character, row }] : [])) ?? [];
  const chosen = rows.filter(({ row }) => !skipped.has(row));

  function toggle(row: number): void {
    const next = new Set(skipped);
    if (!next.delete(row)) next.add(row);
    setSkipped(next);
  }

  function pageAddress(): string {
    const page = cardsPage(
      chosen.map(({ character }) => cardOf(ruleset, character)),
      { ruleset },
    );
    return URL.createObjectURL(new Blob([page], { type: "text/html;charset=utf-8" }));
  }

  function openPage(): void {
    const page = open(pageAddress());
    if (page) page.addEventListener("load", () => page.print());
    else
      session.report({
        kind: "failed",
        text: "The browser blocked the new window. Allow pop-ups, or download the cards.",
      });
  }

  function download(): void {
    Object.assign(document.createElement("a"), {
      href: pageAddress(),
      download: `${name} cards.html`,
    }).click();
  }

  if (rows.length === 0) return <p class="hint">This roster has no characters yet.</p>;
  return (
    <>
      <div class="scroll">
        <label class="hint tick">
          <input
            type="checkbox"
            checked={chosen.length === rows.length}
            onChange={({ currentTarget }) =>
              setSkipped(new Set(currentTarget.checked ? [] : rows.map(({ row }) => row)))
            }
          />
          Everyone on this tab
        </label>
        <PagedList label="Cards" items={rows}>
          {({ character, row }) => {
            const card = cardOf(ruleset, character);
            return (
              <li key={row}>
                <input
                  type="checkbox"
                  aria-label={`Print ${card.name}`}
                  checked={!skipped.has(row)}
                  onChange={() => toggle(row)}
                />
                <CardView card={card} />
              </li>
            );
          }}
        </PagedList>
      </div>
      <div class="actions">
        <button type="button" class="primary" disabled={chosen.length === 0} onClick={openPage}>
          Print {counted(chosen.length, "card")}
        </button>
        <button type="button" disabled={chosen.length === 0} onClick={download}>
          Download
        </button>
      </div>
    </>
  );
}

export function PrintPanel({ session }: { session: Session }): JSX.Element {
  const { roster, houseRulesProblem, snapshot } = session.tab;
  return roster && !houseRulesProblem ? (
    <RosterCards key={snapshot.tabId} session={session} />
  ) : (
    <NoRoster session={session} />
  );
}
