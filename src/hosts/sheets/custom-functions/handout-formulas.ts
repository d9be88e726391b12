// The formulas that show characters at the table.

import { Refusal } from "../../../engine/basics/errors.js";
import { LIMITS } from "../../../engine/basics/limits.js";
import { joinWords, quoted } from "../../../engine/basics/words.js";
import { cardOf, cardText } from "../../../exports/card.js";
import { screenTexts, sheetTexts } from "../../../exports/tabs/texts.js";
import { VIEWS } from "../../../exports/view.js";
import { type Argument, type Shown, singleText } from "./arguments.js";
import { beside, type CalledFor, characterCalled, namesListed, rosterFrom } from "./roster-range.js";

export function statblock(call: CalledFor, [range, houseRules]: readonly Argument[]): Shown[][] {
  const roster = rosterFrom(call, range, houseRules);
  return beside(roster, ["Stat Block"], (character) => [
    cardText(cardOf(roster.layout.ruleset, character)).slice(0, LIMITS.cellCharacters),
  ]);
}

export function screen(call: CalledFor, [range, houseRules, wanted]: readonly Argument[]): Shown[][] {
  const { layout, reader, characters } = rosterFrom(call, range, houseRules);
  const inPlay = characters.flatMap((character) => (character ? reader.derived.asItStands(character) : []));
  return screenTexts(layout, inPlay, namesListed(wanted));
}

export function sheet(call: CalledFor, [range, name, houseRules, viewName]: readonly Argument[]): Shown[][] {
  const { layout, reader, characters } = rosterFrom(call, range, houseRules);
  const [wanted, typedView] = [singleText("name", name), singleText("view", viewName)];
  const view = VIEWS.find((each) => each === (typedView.toLowerCase() || "player"));
  if (!view) throw new Refusal(`view is ${quoted(typedView)}. Give ${joinWords(VIEWS, "or")}.`);
  const everyone = characters.filter((each) => each !== undefined);
  const character = wanted === "" ? everyone[0] : characterCalled(wanted, everyone);
  return sheetTexts(layout, character && reader.derived.asItStands(character), view);
}
