import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { setUpSteps } from "../install/steps.js";
import { newId } from "../../sidebar/memory.js";
import { MessageBar } from "../messages.js";
import type { Page } from "../page.js";
import { CampaignScreen } from "./campaign-screen.js";
import { StartScreen } from "./start-screen.js";

function InstallScreen({ onBack }: { onBack: () => void }): JSX.Element {
  const steps = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const template = document.querySelector<HTMLTemplateElement>("template#install");
    if (!template || !steps.current) return;
    steps.current.append(template.content.cloneNode(true));
    setUpSteps(steps.current);
    scrollTo(0, 0);
  }, []);
  return (
    <main class="install">
      <button type="button" onClick={onBack}>
        ← Back
      </button>
      <div ref={steps} />
    </main>
  );
}

export function PageWindow({ page }: { page: Page }): JSX.Element {
  const [isInstalling, setInstalling] = useState(false);
  const workspace = page.workspace.value;
  const key = useMemo(newId, [workspace]);
  function screen(): JSX.Element | undefined {
    if (workspace) return <CampaignScreen key={key} page={page} workspace={workspace} />;
    if (isInstalling) return <InstallScreen onBack={() => setInstalling(false)} />;
    return page.stored.value && <StartScreen page={page} onInstall={() => setInstalling(true)} />;
  }
  return (
    <>
      {screen()}
      <MessageBar messages={page.messages} />
    </>
  );
}
