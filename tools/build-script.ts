import { parse, tokTypes, type Token } from "acorn";
import type { BuildOptions } from "esbuild";
import { minifySync } from "rolldown/utils";
import packageJson from "../package.json" with { type: "json" };
import type { Game } from "../src/engine/declare/game.js";
import { allGames } from "../src/games/index.js";
import { gameSection } from "../src/hosts/sheets/game-sections.js";
import { catalogOf, GENERAL_FORMULAS, type FormulaHelp } from "../src/roster/formula-catalog.js";
import { ADD_IN } from "../src/hosts/sheets/add-in/index.js";
import { withMembersShrunk } from "./class-members.js";
import { BUILT_INS, gameFunction, gamesApartWith } from "./game-parts.js";
import { licenceNotice } from "./licences.js";
import { bundleInParts } from "./nested-parts.js";

const GLOBAL = "PartySheet";

// Google's own starter for Apps Script targets ES2020, and spelling out `?.` and `??` would add a twentieth.
const TARGET = "es2020";
/** The Apps Script editor struggles with very long lines. */
const LINE_LENGTH = 2000;

const OPTIONS: BuildOptions = {
  bundle: true,
  minify: true,
  platform: "browser",
  target: TARGET,
  // Apps Script refuses to save `1n`.
  supported: { bigint: false },
  // Class fields are too new for it, and become plain assignments rather than calls of `defineProperty`.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  charset: "utf8",
};

/** A line may end after any comma or semicolon that is not inside a literal. */
function inLines(code: string): string {
  const starts = [0];
  const onToken = ({ type, end }: Token): void => {
    const mayEnd = type === tokTypes.comma || type === tokTypes.semi;
    if (mayEnd && end - (starts.at(-1) ?? 0) >= LINE_LENGTH) starts.push(end);
  };
  parse(code, { ecmaVersion: 2020, onToken });
  return starts.map((start, i) => code.slice(start, starts[i + 1])).join("\n");
}

/** esbuild minifies one module at a time. Oxc sees them all together, which saves a further 10 KB. */
function shrunk(source: string): string {
  const { code, errors } = minifySync("Code.js", source, { compress: { target: TARGET } });
  if (errors[0]) throw new Error(`Code.js cannot be minified: ${errors[0].message}`);
  return inLines(code).trim();
}

/** Autocomplete needs a top-level declaration with real parameters, directly under its JSDoc. */
function formulaStub({ name, summary, parameters }: FormulaHelp): string {
  const names = parameters.map((parameter) => parameter.name).join(", ");
  const help = [
    summary,
    ...parameters.map((each) => `@param {any} ${each.name} ${each.summary}`),
    "@customfunction",
  ];
  return `/**\n${help.map((line) => ` * ${line}\n`).join("")} */
function ${name}(${names}) { return ${GLOBAL}.formula("${name}", arguments); }`;
}

function addInStub(name: string): string {
  return `function ${name}(...args) { return ${GLOBAL}.addIn().${name}(...args); }`;
}

/** A menu item cannot pass an argument, so a handler for one game ends in its id. */
function isForGame(name: string, { id }: Game): boolean {
  return name.endsWith(`_${id}`);
}

async function sectionOf(game: Game): Promise<string> {
  const handlers = Object.keys(ADD_IN).filter((name) => isForGame(name, game));
  const code = shrunk(await gameFunction(game.id, OPTIONS));
  const stubs = [...handlers.map(addInStub), ...catalogOf(game).map(formulaStub)];
  return gameSection(game.id, [`// ${game.credit}`, code, ...stubs].join("\n"));
}

/** Code.js: the core with the top-level functions that Apps Script looks for, then each game with its own. */
export async function buildScript(): Promise<string> {
  const games = gamesApartWith(
    `import { PARTS } from "../hosts/sheets/parts.js"; const { generation } = PARTS;`,
  );
  const { body, metafile } = await bundleInParts(
    { main: ["SCRIPT", "src/hosts/sheets/index.ts"], partsFile: "src/hosts/sheets/parts.ts" },
    { ...OPTIONS, plugins: [games] },
  );
  // V8 compiles a bracketed function in one pass, and any other in two.
  const core = shrunk(`var ${GLOBAL} = (function (${BUILT_INS}) { ${body} })(${BUILT_INS});`);
  const heading = `/**
 * Party Sheet ${packageJson.version}. To update it, paste a newer Code.js over this one.
 * @OnlyCurrentDoc
 */`;
  // The menu and the self-tests come first, so that they are there to report a paste that is cut short.
  const handlers = Object.keys(ADD_IN).filter((name) => !allGames().some((game) => isForGame(name, game)));
  const stubs = [...handlers.map(addInStub), ...GENERAL_FORMULAS.map(formulaStub)];
  const sections = (await Promise.all(allGames().map(sectionOf))).join("");
  const end = `var PARTY_SHEET_VERSION = "${packageJson.version}";`;
  const script = [heading, core, ...stubs, sections, await licenceNotice(metafile), end].join("\n");
  return `${withMembersShrunk(script)}\n`;
}
