// Preloaded into a measured process, which then reports its own peak, in kilobytes, on descriptor 3.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
