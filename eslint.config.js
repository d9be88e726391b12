import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Imports run one way: cli, sheets, sidebar → games, roster → engine. */
function forbidImports(files, folders) {
  const group = folders.map((folder) => `**/${folder}/**`);
  const message = "Imports run one way; see docs/architecture.md.";
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] } };
}

const GAMES = readdirSync(`${import.meta.dirname}/src/games`).filter((name) => !name.endsWith(".ts"));
const SURFACES = ["cli", "sheets", "sidebar"];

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
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["src/{engine,games,roster}/**"],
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
    // The benchmark's own processes are plain CommonJS, so that no loader adds to their times.
    files: ["tools/bench/*.cjs"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { console: false, performance: false, process: false },
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  forbidImports(["src/engine/**"], [...SURFACES, "games", "roster"]),
  forbidImports(["src/roster/**"], [...SURFACES, "games"]),
  ...GAMES.map((game) =>
    forbidImports(
      [`src/games/${game}/**`],
      [...SURFACES, "roster", ...GAMES.filter((other) => other !== game)],
    ),
  ),
  forbidImports(["src/sheets/**"], ["cli", "sidebar"]),
  forbidImports(["src/sidebar/**"], ["cli"]),
  forbidImports(["cli/**"], ["sheets", "sidebar"]),
);
