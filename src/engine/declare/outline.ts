import type { Game, GameOutline } from "./game.js";

export function outlineOf({ id, title, isBlank, fields }: Game): GameOutline {
  return {
    id,
    title,
    isBlank,
    required: fields.flatMap(({ key, required }) => (required ? key : [])).join(" "),
  };
}

export function whyLeftOut({ title }: GameOutline): string {
  return `This copy of Party Sheet was installed without ${title}. Tick that game in install.html, and paste its files over these.`;
}
