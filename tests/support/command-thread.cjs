// Runs the built command for `run` in command.ts, which waits on `done`.

const { PassThrough, Readable } = require("node:stream");
const { text } = require("node:stream/consumers");
const { bin, port, done } = require("node:worker_threads").workerData;

const { main } = require(bin);

port.on("message", async (args) => {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const texts = [text(stdout), text(stderr)];
  const status = await main(args, { stdin: Readable.from([]), stdout, stderr });
  stdout.end();
  stderr.end();
  port.postMessage({ status, stdout: await texts[0], stderr: await texts[1] });
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
