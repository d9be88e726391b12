// Runs in the reader's browser, to keep each pool's boxes and number in step and to remember them.
// It is the same on every page: no user's text is put into it, and it sets none as HTML.
//
// Each element with `data-pool` has its points in `data-full`, `data-left` and `data-step`. What is stored for it begins
// with the first two, so that a newer sheet from the GM with other numbers starts from those.

export const SHEET_SCRIPT = `
function stored(key) {
  try { return localStorage.getItem(key); } catch { return null; }
}

function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch { return false; }
}

function watchPool(element, character, onChange) {
  const [full, given, step] = ["full", "left", "step"].map((name) => Number(element.dataset[name]));
  const key = "party-sheet " + JSON.stringify([character, element.dataset.pool]);
  const prefix = full + " " + given + " ";
  const boxes = [...element.querySelectorAll("[type=checkbox]")];
  const field = element.querySelector("[type=number]");
  let left = given;

  function show(points) {
    left = points;
    const crossed = boxes.length - Math.ceil(Math.max(0, left) / step);
    boxes.forEach((box, i) => (box.checked = i < crossed));
    if (field) field.value = left === given ? field.defaultValue : left;
  }

  function set(points) {
    show(points);
    onChange(store(key, left === given ? null : prefix + left));
  }

  element.addEventListener("change", ({ target }) => {
    if (target === field) return set(Number.isFinite(field.valueAsNumber) ? field.valueAsNumber : given);
    const crossed = boxes.indexOf(target) + Number(target.checked);
    set(Math.min(full, (boxes.length - crossed) * step));
  });
  const saved = stored(key) || "";
  const points = saved.startsWith(prefix) ? parseFloat(saved.slice(prefix.length)) : NaN;
  if (Number.isFinite(points)) show(points);
  else if (saved) store(key, null);
  return { reset: () => set(given), isChanged: () => left !== given };
}

addEventListener("DOMContentLoaded", () => {
  const canStore = store("party-sheet", "") && store("party-sheet", null);
  const counts = new Map();
  for (const sheet of document.querySelectorAll("article")) {
    const help = sheet.querySelector(".help");
    if (!help) continue;
    const who = [".game", "h2", ".identity"].map((part) => sheet.querySelector(part).textContent).join("|");
    counts.set(who, (counts.get(who) || 0) + 1);
    const button = help.querySelector("button");
    const update = (isStored) => {
      help.querySelector(".remembers").hidden = !isStored;
      help.querySelector(".forgets").hidden = isStored;
      button.hidden = !pools.some((pool) => pool.isChanged());
    };
    const pools = [...sheet.querySelectorAll("[data-pool]")].map((element) => watchPool(element, [who, counts.get(who)], update));
    button.addEventListener("click", () => confirm("Clear your ticks on this sheet?") && pools.forEach((pool) => pool.reset()));
    update(canStore);
  }
});
`;
