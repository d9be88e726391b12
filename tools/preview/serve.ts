import { builtProject, Rig } from "./rig.js";
import { startPreview } from "./server.js";

const USUAL_PORT = 4180;

try {
  const rig = new Rig(builtProject());
  rig.choose("Open the sidebar");
  const { url } = await startPreview(rig, Number(process.env.PORT ?? USUAL_PORT));
  console.log(
    `The preview is at ${url}. Its spreadsheet lives in memory, and is gone when you press Ctrl+C.`,
  );
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  const fixes: Partial<Record<string, string>> = {
    ENOENT: "Run npm run build first.",
    EADDRINUSE: "Set PORT to a free port.",
  };
  console.error(`The preview could not start: ${message}\n${fixes[code ?? ""] ?? ""}`);
  process.exitCode = 1;
}
