// The script of party-sheet.html. It runs twice: in the window, and as the worker that holds the GM's files.
// Each loads only its own half.

if (typeof document === "undefined") void import("./worker/serve.js");
else {
  const script = document.currentScript?.textContent ?? "";
  void import("./show.js").then(({ showPage }) => showPage(script));
}
