import type { ComponentChildren, JSX } from "preact";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { Session } from "../session.js";
import { ScriptButton } from "./script-button.js";

export type Destination = "new tab" | "roster";

interface Props {
  readonly session: Session;
  /** What the status bar calls the characters. */
  readonly what: string;
  readonly write: (active: TabView, to: Destination) => Promise<undefined>;
  /** A line about them. */
  readonly children: ComponentChildren;
}

/** The foot of a panel that has new characters to put in the sheet. */
export function WriteButtons({ session, what, write, children }: Props): JSX.Element {
  return (
    <div class="actions">
      <p class="quiet">{children}</p>
      <ScriptButton
        session={session}
        kind="primary"
        doing={`Writing ${what}`}
        action={(tab) => write(tab, "new tab")}
      >
        Write to a new tab
      </ScriptButton>
      {session.tab.roster && (
        <ScriptButton session={session} doing={`Adding ${what}`} action={(tab) => write(tab, "roster")}>
          Add to this roster
        </ScriptButton>
      )}
    </div>
  );
}
