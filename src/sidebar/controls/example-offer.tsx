import type { JSX } from "preact";
import type { ExampleGame } from "../../engine/declare/game.js";
import type { Session } from "../session.js";
import { ScriptButton } from "./script-button.js";

/** Adds the example's rules, by which the tab is then recognised. */
export function playBy(session: Session, example: ExampleGame): Promise<undefined> {
  const name = `${example.title} rules`;
  session.once(name);
  return session.write(
    { changes: [{ kind: "table", name, cells: example.rules(), isBehind: true }] },
    () => `The rules of ${example.title} are now on a tab of their own, where you can change them.`,
  );
}

interface Props {
  readonly session: Session;
  readonly example: ExampleGame;
  /** It stands in place of the panels, since no game has been chosen for the tab. */
  readonly isAlone: boolean;
}

export function ExampleOffer({ session, example, isAlone }: Props): JSX.Element {
  const button = (
    <ScriptButton
      session={session}
      kind="primary"
      doing="Adding the rules"
      action={() => playBy(session, example)}
    >
      Use its rules
    </ScriptButton>
  );
  if (!isAlone) {
    return (
      <p class="notice suggestion">
        This tab looks like {example.title}.{button}
      </p>
    );
  }
  return (
    <div class="welcome">
      <h2>This tab looks like {example.title}</h2>
      <p>
        Its rules go on a tab of their own, and your cells stay as they are. Or choose another game above.
      </p>
      {button}
    </div>
  );
}
