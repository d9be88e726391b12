import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import { importRules } from "./tools/import-rules.js";

const GAMES = readdirSync(`${import.meta.dirname}/src/games`).filter((name) => !name.endsWith(".ts"));
/** From the top down. A folder may import only from the lines below its own. */
const LAYERS = [
  ["cli", "page"],
  ["sidebar"],
  ["hosts/sheets", "hosts/file"],
  ["edits", "files", "import"],
  ["campaign", "exports"],
  ["play"],
  ["roster"],
  ["generation"],
  ["engine"],
];
/** Besides, the command line has no use for the panels, nor they for files that are held in memory. */
const KEPT_APART = { cli: ["sidebar"], sidebar: ["hosts/file"] };
/** All that a game may import from outside its own folder. */
const KITS = ["engine/declare/index", "generation/index", "play/index"];
/** Only these import the list of games. The rest is handed a game. */
const ENTRY_POINTS = [
  "cli/main.ts",
  "cli/commands/*.ts",
  "src/hosts/file/read-campaign.ts",
  "src/hosts/sheets/add-in/{endpoints,menu,on-edit}.ts",
  "src/hosts/sheets/custom-functions/index.ts",
  "src/sidebar/main.tsx",
  "src/page/{show.tsx,worker/serve.ts}",
];

const pathOf = (folder) => (folder === "cli" ? folder : `src/${folder}`);

const layerRules = LAYERS.flatMap((layer, i) =>
  layer.flatMap((folder) => {
    const above = [...LAYERS.slice(0, i + 1).flat(), ...(KEPT_APART[folder] ?? [])];
    const forbidden = above.filter((other) => other !== folder).map((other) => `${pathOf(other)}/`);
    const ruleFor = (paths) => ({
      files: [`${pathOf(folder)}/**`],
      rules: { "imports/downwards": ["error", { forbidden: paths }] },
    });
    return [ruleFor(forbidden), { ...ruleFor([...forbidden, "src/games/"]), ignores: ENTRY_POINTS }];
  }),
);
const gameRules = GAMES.map((game) => ({
  files: [`src/games/${game}/**`],
  rules: {
    "imports/downwards": [
      "error",
      { forbidden: ["src/", "cli/"], allowed: [`src/games/${game}/`, ...KITS.map((kit) => `src/${kit}.ts`)] },
    ],
  },
}));

const NO_EXPORT_LET = {
  selector: "ExportNamedDeclaration > VariableDeclaration[kind='let']",
  message: "The command's chunks copy each other's exports once.",
};

export default defineConfig(
  { ignores: ["dist"] },
  { plugins: { imports: { rules: importRules } } },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["tests/**"],
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { varsIgnorePattern: "^_$", argsIgnorePattern: "^_$" }],
    },
  },
  { rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error" } },
  {
    files: ["{src,cli,tools}/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "imports/no-circles": "error",
      // An import that is written as a value pulls its module into the command's chunk, though only a type is used.
      "@typescript-eslint/consistent-type-imports": ["error", { fixStyle: "inline-type-imports" }],
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": ["error", NO_EXPORT_LET],
    },
  },
  {
    files: ["src/{engine,generation,games,roster,play,campaign,edits,exports,import}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Roll seeded dice instead." },
        { object: "Date", property: "now", message: "The core has no clock." },
      ],
      "no-restricted-syntax": [
        "error",
        NO_EXPORT_LET,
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
);
