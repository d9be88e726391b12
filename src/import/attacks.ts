// A stat block's attacks, as entries of Armed With: `Claw x2 (+4, 1d6+2 slashing)`.

import { capitalized, fold } from "../engine/basics/words.js";
import { weaponsIn } from "../engine/declare/play/words.js";
import { plainText } from "../engine/reading/number.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { withToHitInside } from "../play/weapons.js";
import { PARAGRAPH } from "./broken-lines.js";

const DICE = String.raw`\d{0,3}d\d{1,3}`;
const SHORT = new RegExp(
  String.raw`^(?:(?:att|atk|attacks?):? )?(?:(\d) ?[x×] ?)?(\p{L}[\p{L}' -]{0,40}?)(?: [x×](\d))? ?\(((?:[+-]?\d{1,3}, ?)?${DICE}[^()]{0,60})\)\.?$`,
  "iu",
);

/** The pieces of a line, with `Slam +3` and its `1d6+1` as one. */
export function withAttacksWhole(pieces: readonly string[]): string[] {
  const whole: string[] = [];
  for (const piece of pieces) {
    const last = whole[whole.length - 1] ?? "";
    const joined = `${last}, ${piece}`;
    const isDamage = /^\d*d\d/.test(piece) && /[+-]\d+(?: to hit)?$/.test(last);
    if (isDamage && withToHitInside(joined) && !/d\d/.test(last)) whole[whole.length - 1] = joined;
    else whole.push(piece);
  }
  return whole;
}

/** `mace (d8) or dagger (d6)`, as a block of one line has them. Nothing, unless all of the text is attacks. */
export function shortAttacks(piece: string): string[] {
  const attacks = (piece.length > 200 ? [] : plainText(piece).split(/(?<=\)) (?:or|and) /)).map((text) => {
    const inside = withToHitInside(text)?.replace(/^((?:\p{L}+: )?\d) (?![x×] )/u, "$1x ");
    const [, before, name, after, details = ""] = SHORT.exec(inside ?? text) ?? [];
    const count = before ?? after ?? "1";
    // Dice without a count, as in d6+d6, are Cairn's way to say that the higher counts.
    const damage = details.replace(/^d(\d+) ?\+ ?d(\d+)/, (_, first: string, second: string) =>
      first === second ? `2d${first}kh1` : `{d${first},d${second}}kh1`,
    );
    return name && `${capitalized(name)}${count === "1" ? "" : ` x${count}`} (${damage})`;
  });
  return attacks.every((attack) => attack !== undefined) ? attacks : [];
}

interface Attack {
  readonly name: string;
  readonly toHit: string;
  readonly damage: string;
  readonly isMelee: boolean;
}

const TO_HIT = /^((?:Melee|Ranged)[\w ]{0,30}) Attack(?: Roll)?:? ?([+-] ?\d+)/i;
const AMOUNT = String.raw`(?:\d+ ?\((${DICE}(?: ?[+-] ?\d+)?)\)|(${DICE}(?: ?[+-] ?\d+)?|\d+)) (?:(\p{L}+) )?damage`;
/** The damage of a hit follows the word Hit, or the reach. What a failed save deals is not part of it. */
const FIRST_DAMAGE = new RegExp(String.raw`(?:Hit:? ?|(?:ft|feet|target|creature)\.?,? )${AMOUNT}`, "iu");
const MORE_DAMAGE = new RegExp(String.raw`^,? plus ${AMOUNT}(?! (?:if|when|on|against|to|while)\b)`, "iu");
/** The other amount for two hands, or for a wounded swarm, which may stand before "plus". */
const ALTERNATIVE = /^[,-] ?or [^.]{1,160}?(?=,? plus |-plus )/i;

function damageIn(text: string): string {
  const parts: string[] = [];
  const [sentences = ""] = text.split(/Saving Throw|saving throw|Failure:/);
  let rest = sentences;
  for (let match = FIRST_DAMAGE.exec(rest); match; match = MORE_DAMAGE.exec(rest)) {
    const [whole, inBrackets, bare = "", kind = ""] = match as (string | undefined)[];
    parts.push(`${(inBrackets ?? bare).replace(/ /g, "")} ${kind.toLowerCase()}`.trim());
    rest = rest
      .slice(match.index + (whole ?? "").length)
      .replace(ALTERNATIVE, "")
      .replace(/^-/, " ");
  }
  return parts.join(" + ");
}

function attackIn(title: string, text: string): Attack[] {
  const [, kind = "", toHit] = TO_HIT.exec(text) ?? [];
  const damage = toHit ? damageIn(text) : "";
  const name = title
    .replace(/\(.*/, "")
    .replace(/[,;[\])]/g, "")
    .trim();
  return toHit && damage
    ? [{ name, toHit: toHit.replace(" ", ""), damage, isMelee: /melee/i.test(kind) }]
    : [];
}

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const COUNTED = new RegExp(String.raw`\b(${COUNTS.join("|")})\b`, "i");

function firstNamed(
  attacks: readonly Attack[],
  words: string,
  partOf: (name: string) => string,
): Attack | undefined {
  const placeOf = ({ name }: Attack): number => fold(words).indexOf(fold(partOf(name)).replace(/s$/, ""));
  const named = attacks.filter((attack) => placeOf(attack) >= 0);
  return named.sort((a, b) => placeOf(a) - placeOf(b) || b.name.length - a.name.length)[0];
}

/** How often a multiattack makes each attack. Where it gives a choice, that is the first one. */
function countsIn(multiattack: string, attacks: readonly Attack[]): Map<Attack, number> {
  const [sentence = ""] = multiattack
    .slice(Math.max(0, multiattack.search(/\bmakes?\b/)))
    .split(/\. |,? or (?:it|uses|makes|one|two|three|four)\b/);
  const parts = sentence.slice(sentence.indexOf(":") + 1).split(COUNTED);
  const counts = new Map<Attack, number>();
  for (let at = 1; at < parts.length; at += 2) {
    const [words = ""] = (parts[at + 1] ?? "").split(/\b(?:uses?|casts)\b/);
    // "Its stinger" is the Tail Stinger, unless another attack is named in full.
    const named =
      firstNamed(attacks, words, (name) => name) ??
      firstNamed(attacks, words, (name) => name.replace(/.* /, ""));
    const [, kind] = /^ (melee |ranged |weapon )?attacks\.?$/i.exec(words) ?? [];
    const isAny = parts.length === 3 && (kind !== undefined || /^ attacks\.?$/.test(words));
    const attack =
      named ?? (isAny ? attacks.find(({ isMelee }) => isMelee !== (kind === "ranged ")) : undefined);
    if (attack)
      counts.set(attack, (counts.get(attack) ?? 0) + COUNTS.indexOf((parts[at] ?? "").toLowerCase()) + 1);
  }
  return counts;
}

const MOST_ATTACKS = 50;
const RANGED = "Ranged Attack";

/** Whether the rules have a roll for ranged attacks, and do not know already how this one is rolled. */
function needsRangedRoll({ name, isMelee }: Attack, { game, calculator }: Ruleset): boolean {
  const hasRoll = game.play.rollRules.some((rule) => rule.name === RANGED);
  return !isMelee && hasRoll && calculator.table(weaponsIn(game)).find(name)?.skill !== RANGED;
}

/** The attacks among a fifth-edition block's paragraphs. Those of its multiattack have their counts. */
export function attacksIn(paragraphs: readonly string[], ruleset: Ruleset): string[] {
  const titled = paragraphs.flatMap((paragraph) => {
    const title = PARAGRAPH.exec(paragraph)?.[1];
    return title === undefined ? [] : [[title, plainText(paragraph.slice(title.length + 2))] as const];
  });
  const all = titled.flatMap(([title, text]) => attackIn(title, text)).slice(0, MOST_ATTACKS);
  const attacks = all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at);
  const counts = countsIn(titled.find(([title]) => /^multiattack/i.test(title))?.[1] ?? "", attacks);
  const isSeveral = [...counts.values()].some((count) => count > 1) || counts.size > 1;
  return attacks.map((attack) => {
    const count = isSeveral ? counts.get(attack) : undefined;
    const details = [attack.toHit, attack.damage, ...(needsRangedRoll(attack, ruleset) ? [RANGED] : [])];
    return `${attack.name}${count ? ` x${count}` : ""} (${details.join(", ")})`;
  });
}
