import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../engine/declare/game.js";
import { sheetLayoutOf } from "../../exports/card-plan.js";
import type { Page } from "../page.js";
import { sampleFightStart, type Start } from "../sample-fight.js";
import { savesInPlace } from "../storage/disk.js";
import { isUnsaved, type StoredCampaign, titleOf } from "../storage/stored-campaigns.js";
import { Logo } from "./die.js";
import { FileButton, FileInput } from "./file-button.js";

interface Offer extends Start {
  readonly title: string;
  readonly about: string;
  readonly credit?: string;
  readonly color?: string;
}

function offersOf(game: Game): Offer[] {
  const { id: gameId, title, credit, examples = {} } = game;
  if (!game.isBlank) return [{ gameId, title, credit, about: "Built in", color: sheetLayoutOf(game).color }];
  return Object.entries(examples).map(([example, { title, rules, monsters }]) => ({
    gameId,
    example,
    title,
    credit: rules().find(([rule]) => rule === "game.credit")?.[1],
    about: monsters ? "Rules to change, and monsters" : "Rules to change",
  }));
}

function StoredList({ page, stored }: { page: Page; stored: readonly StoredCampaign[] }): JSX.Element {
  return (
    <section aria-labelledby="stored">
      <h2 id="stored">Go on where you left off</h2>
      <ul class="stored">
        {stored.map((campaign) => (
          <li key={campaign.id}>
            <button type="button" class="resume" onClick={() => void page.resume(campaign)}>
              <strong>{titleOf(campaign)}</strong>
              <span class="quiet">
                {new Date(campaign.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
              </span>
              {campaign.files.some(isUnsaved) && <span class="unsaved">Not saved to a file</span>}
            </button>
            <button
              type="button"
              class="link"
              aria-label={`Clear ${titleOf(campaign)}`}
              onClick={() => page.forget(campaign.id)}
            >
              Clear
            </button>
          </li>
        ))}
      </ul>
      <p class="quiet">
        These copies are kept in this browser's own storage, on this device and nowhere else.{" "}
        <button type="button" class="link" onClick={() => page.forget()}>
          Clear them all
        </button>
      </p>
    </section>
  );
}

export function StartScreen({ page, onInstall }: { page: Page; onInstall: () => void }): JSX.Element {
  const { games, messages } = page;
  const offers = useMemo(
    () =>
      games()
        .flatMap(offersOf)
        .sort((a, b) => Number(!a.example) - Number(!b.example)),
    [],
  );
  const [fight, blank, stored = []] = [
    sampleFightStart(games),
    games().find(({ isBlank }) => isBlank),
    page.stored.value,
  ];
  const open = page.openFiles.bind(page);
  return (
    <>
      <header class="hero">
        <div>
          <h1>Party Sheet</h1>
          <p>
            Characters, NPCs and fights for your table, in a spreadsheet that stays yours. Every number shows
            its working.
          </p>
          <div class="ways-in">
            {fight && (
              <button type="button" class="bright" onClick={() => void page.start(fight, true)}>
                Try a sample fight
              </button>
            )}
            <FileButton class="outlined" messages={messages} onChoose={open}>
              Open your file
            </FileButton>
          </div>
          <p class="small">
            Or drop an .xlsx or CSV file here
            {savesInPlace && (
              <>
                , or{" "}
                <FileInput class="plain" onChoose={open}>
                  open a copy of one
                </FileInput>
              </>
            )}
            . Nothing is installed, and nothing leaves your device.
          </p>
        </div>
        <Logo />
      </header>
      <main class="start">
        {stored.length > 0 && <StoredList page={page} stored={stored} />}
        <section aria-labelledby="new">
          <h2 id="new">Start a campaign</h2>
          <p class="quiet">Each comes with a sample party, and saves as a workbook.</p>
          <ul class="games">
            {offers.map((offer) => (
              <li>
                <button
                  type="button"
                  style={{ "--game": offer.color }}
                  onClick={() => void page.start(offer)}
                >
                  <strong>{offer.title}</strong> <span class="quiet">{offer.about}</span>
                </button>
              </li>
            ))}
            {blank && (
              <li>
                <button type="button" class="blank" onClick={() => void page.start({ gameId: blank.id })}>
                  <strong>A game of your own</strong> <span class="quiet">Write its rules, a row each</span>
                </button>
              </li>
            )}
          </ul>
        </section>
        <section aria-labelledby="sheets">
          <h2 id="sheets">Is your party in Google Sheets?</h2>
          <p class="quiet">The same panels run there as a sidebar, with formulas for your own cells.</p>
          <button type="button" onClick={onInstall}>
            Install in Google Sheets
          </button>
        </section>
        <details class="credits">
          <summary>Whose games these are</summary>
          {offers.map(({ credit }) => credit && <p>{credit}</p>)}
        </details>
      </main>
    </>
  );
}
