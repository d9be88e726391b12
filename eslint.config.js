import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const GAMES = readdirSync(`${import.meta.dirname}/src/games`).filter((name) => !name.endsWith(".ts"));
const SURFACES = ["cli", "hosts", "sidebar", "page"];
/** From the top down. A folder may import only from the lines below its own. */
const LAYERS = [
  SURFACES,
  ["edits", "files", "import"],
  ["campaign", "exports"],
  ["play"],
  ["roster"],
  ["engine"],
];

function forbidImports(files, folders, ...more) {
  // A game has a play folder of its own, so src/play is told by the climb out of the game's folder.
  const climbs = files[0].startsWith("src/games/") ? 2 : 1;
  const regex = `^(\\.\\./){${climbs},}(src/)?(${folders.join("|")})/`;
  const patterns = [{ regex }, ...more].map((each) => ({ ...each, message: "See docs/architecture.md." }));
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const layerRules = LAYERS.slice(1).flatMap((layer, i) =>
  layer.map((folder) =>
    forbidImports(
      [`src/${folder}/**`],
      [...LAYERS.slice(0, i + 2).flat(), "games"].filter((other) => other !== folder),
    ),
  ),
);
const gameRules = GAMES.map((game) =>
  forbidImports(
    [`src/games/${game}/**`],
    LAYERS.slice(0, -1).flat(),
    { group: GAMES.filter((other) => other !== game).map((other) => `**/${other}/**`) },
    { regex: "/engine/(?!declare/index\\.js$)" },
  ),
);
/** Only these import the list of games. The rest of a surface is handed a game. */
const ENTRY_POINTS = [
  "cli/{main,options,open-campaign}.ts",
  "cli/commands/*.ts",
  "src/hosts/sheets/add-in/{endpoints,menu,on-edit}.ts",
  "src/hosts/sheets/custom-functions/index.ts",
  "src/sidebar/main.tsx",
];
const surfaceRules = Object.entries({
  cli: ["hosts/sheets", "sidebar"],
  "src/hosts/sheets": ["cli", "sidebar"],
  "src/sidebar": ["cli"],
}).flatMap(([folder, others]) => [
  forbidImports([`${folder}/**`], others),
  { ...forbidImports([`${folder}/**`], [...others, "games"]), ignores: ENTRY_POINTS },
]);

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error" } },
  {
    files: ["{src,cli,tools}/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["src/{engine,games,roster,play,campaign,edits,exports,import}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Roll seeded dice instead." },
        { object: "Date", property: "now", message: "The core has no clock." },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: "The core has no clock.",
        },
      ],
    },
  },
  {
    // The benchmark's processes and the tests' thread are plain CommonJS, so that they need no loader.
    files: ["tools/bench/*.cjs", "tests/support/*.cjs"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { console: false, performance: false, process: false },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  layerRules,
  gameRules,
  surfaceRules,
);
