// Reaches every mark of a chart by mouse, finger or keyboard, and shows its value.
// Choosing a mark follows its link, or else sends it the event "choose".

const REACH = { touch: 24, pen: 12, mouse: 8 }; // pixels
const THIN = 16; // a mark thinner than this is easily missed, so it takes the pointer from larger ones
const MARKS = "[data-tip], [data-point]";

const tooltip = document.body.appendChild(element("div", { className: "tooltip", role: "status" }));
let shownMark = null;

// Shows the value above the mark, or above the pointer that is on it. No mark hides it.
function showValue(mark, pointer) {
  shownMark?.classList.remove("current");
  (shownMark = mark)?.classList.add("current");
  const text = mark?.dataset.tip ?? "";
  if (tooltip.textContent !== text) tooltip.textContent = text;
  tooltip.style.translate = "";
  if (!text) return;
  const box = mark.getBoundingClientRect();
  const at = pointer && box.width > THIN && box.height > THIN ? new DOMRect(pointer.clientX, pointer.clientY) : box;
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const left = Math.max(4, Math.min(at.x + (at.width - width) / 2, document.documentElement.clientWidth - width - 4));
  const top = at.top > height + 14 ? at.top - height - 10 : at.bottom + 10;
  tooltip.style.translate = `${Math.round(left + scrollX)}px ${Math.round(top + scrollY)}px`;
}

// The boxes that a mark is measured from, on the screen. A slice is far from filling its own.
function outlineOf(mark) {
  if (!mark.parentElement.classList.contains("mark-arc")) return [mark.getBoundingClientRect()];
  const toScreen = mark.getScreenCTM();
  return Array.from({ length: mark.getTotalLength() / 4 }, (_, step) => {
    const { x, y } = mark.getPointAtLength(step * 4).matrixTransform(toScreen);
    return new DOMRect(x, y);
  });
}

function distanceTo(box, x, y) {
  return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
}

// A long series has thousands of marks, so they are measured once for each drawing.
function survey(area) {
  const marks = [...area.querySelectorAll(MARKS)].map((mark) => {
    const { width, height } = mark.getBoundingClientRect();
    return { mark, outline: outlineOf(mark), isThin: Math.min(width, height) < THIN };
  });
  return { marks, origin: area.querySelector("svg").getBoundingClientRect() };
}

// Labels and error bars lie over marks, so the element under the pointer does not decide.
function nearestMark(area, { marks, origin }, { clientX, clientY, target }, reach) {
  if (target.__data__?.datum?.legend) return null;
  const now = area.querySelector("svg").getBoundingClientRect();
  const [x, y] = [clientX - now.x + origin.x, clientY - now.y + origin.y];
  const under = document.elementsFromPoint(clientX, clientY).find((each) => each.matches(MARKS));
  let [nearest, least] = [null, Infinity];
  for (const { mark, outline, isThin } of marks) {
    const distance = mark === under ? 0 : 0.5 + Math.min(...outline.map((box) => distanceTo(box, x, y)));
    const score = distance + (isThin ? 0 : reach / 3);
    if (distance <= reach && score < least) [nearest, least] = [mark, score];
  }
  return nearest;
}

// A list for each series of each panel, in the order of its positions.
function seriesOf(area) {
  const datum = (mark) => mark.__data__?.datum ?? {};
  const order = (a, b) => (a.place ?? a.x) - (b.place ?? b.x) || a.y - b.y || 0;
  const marks = [...area.querySelectorAll(MARKS)].filter((mark) => !mark.matches("text"));
  const series = Map.groupBy(marks, (mark) => JSON.stringify(["panel", "series", "href"].map((key) => datum(mark)[key])));
  return [...series.values()].map((own) => own.sort((a, b) => order(datum(a), datum(b))));
}

// Left and right go through all the marks. Up and down change series, where there are several.
function markAfterKey(series, mark, key) {
  const all = series.flat();
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[key];
  if (!step) return { Home: all[0], End: all.at(-1) }[key];
  if (!mark) return all[0];
  if (series.length === 1 || !["ArrowUp", "ArrowDown"].includes(key)) {
    return all[Math.max(0, Math.min(all.indexOf(mark) + step, all.length - 1))];
  }
  const here = series.findIndex((own) => own.includes(mark));
  const next = series.at((here + step) % series.length);
  const level = next.find((other) => other.__data__.datum.x === mark.__data__.datum.x);
  return level ?? next[Math.min(series[here].indexOf(mark), next.length - 1)];
}

function choose(mark) {
  const href = mark.__data__?.href;
  if (href) location.assign(href);
  else mark.dispatchEvent(new Event("choose", { bubbles: true }));
}

// The keyboard's place is kept as a point's index, which outlasts a change of layout.
function focusMark(area, point) {
  area.dataset.current = point;
  area.blur();
  area.focus({ preventScroll: true, focusVisible: true });
}

function reachByPointer(area) {
  let surveyed, pointerType, tapped;
  const markAt = (event) => nearestMark(area, (surveyed ??= survey(area)), event, REACH[pointerType] ?? REACH.mouse);
  area.addEventListener("drawn", () => (surveyed = null));
  area.addEventListener("pointerdown", (event) => ({ pointerType } = event));
  area.addEventListener("pointerleave", (event) => event.pointerType === "touch" || showValue(null));
  area.addEventListener("pointermove", (event) => {
    if ((pointerType = event.pointerType) === "touch") return;
    showValue(markAt(event), event);
    area.classList.toggle("on-mark", Boolean(shownMark));
  });
  // A finger has no hover, so its first tap shows the value and only a second one chooses the mark.
  area.addEventListener("click", (event) => {
    const mark = markAt(event);
    if (!mark) return;
    event.preventDefault();
    event.stopPropagation();
    const isFirstTap = pointerType === "touch" && !(mark === tapped && mark === shownMark) && !mark.matches("text");
    showValue((tapped = mark), event);
    if (!isFirstTap) choose(mark);
  }, { capture: true });
}

function reachByKeyboard(area) {
  const current = () => area.querySelector(`[data-point="${area.dataset.current}"]`);
  function show(mark) {
    mark?.scrollIntoView({ block: "nearest", inline: "nearest" });
    showValue(mark);
    if (mark?.dataset.point) area.dataset.current = mark.dataset.point;
  }
  const resume = () => area.matches(":focus-visible") && show(current() ?? seriesOf(area)[0]?.[0]);
  area.addEventListener("focus", resume);
  area.addEventListener("blur", () => showValue(null));
  area.addEventListener("drawn", () => {
    const name = area.querySelector("svg").getAttribute("aria-label");
    // Only in an application does a screen reader leave the arrow keys to the page.
    Object.assign(area, { role: "application", ariaRoleDescription: "chart" });
    area.ariaLabel = `${name} The arrow keys move between values, and Enter leads to their source.`;
    if (shownMark && !shownMark.isConnected) showValue(null);
    resume();
  });
  area.addEventListener("keydown", (event) => {
    if (event.target !== area || event.altKey || event.ctrlKey || event.metaKey) return;
    const mark = area.contains(shownMark) ? shownMark : current();
    const next = event.key === "Enter" ? mark : markAfterKey(seriesOf(area), mark, event.key);
    if (!next) return;
    event.preventDefault();
    (event.key === "Enter" ? choose : show)(next);
  });
}

for (const area of document.querySelectorAll(".chart")) {
  reachByPointer(area);
  reachByKeyboard(area);
}

// Esc or a click on blank space sends "clear", on which everything that marks out values lets go.
const clear = () => document.dispatchEvent(new Event("clear"));
document.addEventListener("keydown", (event) => event.key === "Escape" && clear());
document.addEventListener("click", ({ target }) => target.closest("a, button, select, summary") || target.__data__?.datum?.legend || clear());
document.addEventListener("clear", () => showValue(null));
