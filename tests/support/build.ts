import { execSync } from "node:child_process";

/** Tests run the built command and script, so each run starts by building them, unless SKIP_BUILD says that is done. */
export default function build() {
  if (!process.env.SKIP_BUILD) execSync("npm run --silent build", { stdio: "inherit" });
}
