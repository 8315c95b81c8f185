// Ties the text to the chart: a value or a claim lights its marks, and a mark leads to its sentence.

const exhibit = document.querySelector(".exhibit");
const figureChart = exhibit?.querySelector(".chart");
const PEEK_SCREEN = matchMedia("(min-width: 60rem)");
const PEEK_HEIGHT = 0.44; // of the screen, at most: it goes above whatever lies lower than this
let pinned = null; // the value or claim that the reader followed to the chart
// A chart that restacks its panels moves the end of a jump, which is made again until the reader acts.
const isNewVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
let land = isNewVisit ? () => document.querySelector(":target")?.scrollIntoView() : null;

// In a chapter, each claim names its own.
function chartOf(source) {
  return figureChart ?? document.getElementById(source?.dataset.chart)?.querySelector(".chart");
}

function light(source) {
  document.querySelector(".peek")?.remove();
  for (const lit of document.querySelectorAll(".lit, .has-lit")) lit.classList.remove("lit", "has-lit");
  const points = new Set(source?.dataset.points?.split(" "));
  const marks = [...(chartOf(source)?.querySelectorAll("[data-point]") ?? [])].filter((mark) => points.has(mark.dataset.point));
  const claim = source?.dataset.claim;
  const text = claim ? document.querySelectorAll(`[data-claim="${claim}"]`) : [source];
  for (const each of [...marks, ...text]) each?.classList.add("lit");
  if (marks.length) chartOf(source).querySelector("svg").classList.add("has-lit");
  return marks;
}

function isOnScreen(mark) {
  const { top, bottom, width, height } = mark.getBoundingClientRect();
  return width + height > 0 && top >= 0 && bottom <= innerHeight;
}

// The description is usually a long way below its chart, so a small copy comes to the reader.
function peek(source) {
  const copy = chartOf(source).querySelector("svg").cloneNode(true);
  const box = element("div", { className: "peek", ariaHidden: "true" }, copy);
  const evidence = document.querySelector(".note.lit") ?? source;
  box.classList.toggle("high", evidence.getBoundingClientRect().top > PEEK_HEIGHT * innerHeight);
  document.body.append(box);
}

function pointAt(event) {
  const source = event.target.closest?.(":is(.prose, .contradictions) :is([data-points], [data-claim])");
  if (source?.classList.contains("lit") && event.type === "pointerover") return;
  const marks = light(source ?? pinned);
  if (source && PEEK_SCREEN.matches && !marks.every(isOnScreen)) peek(source);
}

function follow(event) {
  const link = event.target.closest(".value, .note .verdict");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const [first] = light((pinned = link.closest("[data-points]")));
  if (!first) return;
  if (exhibit) selectTab(document.getElementById("tab-chart"));
  // The link is followed at once, or the browser would take the focus away afterwards. It leads to
  // the top of the chart, which may be taller than the screen.
  const byKeyboard = link.matches(":focus-visible");
  event.preventDefault();
  location.assign(link.href);
  land = () => {
    const marks = light(pinned);
    if (marks.length && !marks.every(isOnScreen)) marks[0].scrollIntoView({ block: "center" });
  };
  land();
  if (byKeyboard) focusMark(chartOf(pinned), first.dataset.point);
}

// The history's entry for the chart holds the mark, so that Back returns to it.
function showSentence({ target: mark }) {
  const value = document.querySelector(`.value[id][data-points~="${mark.dataset.point}"]`);
  if (!value) return;
  showValue(null);
  history.replaceState({ ...kept, mark: mark.dataset.point }, "");
  location.hash = value.id;
  value.focus();
}

for (const picker of document.querySelectorAll(".series-picker")) {
  picker.addEventListener("change", () => {
    selectTab(document.getElementById("tab-chart"));
    light((pinned = picker.selectedOptions[0]));
  });
  picker.addEventListener("blur", () => {
    picker.selectedIndex = 0;
    light((pinned = null));
  });
}

if (exhibit || document.querySelector(".chapter")) {
  document.addEventListener("pointerover", pointAt);
  document.addEventListener("focusin", pointAt);
  document.addEventListener("click", follow);
  document.addEventListener("clear", () => light((pinned = null)));
  exhibit?.addEventListener("choose", showSentence);
  document.addEventListener("drawn", () => pinned && light(pinned));
  addEventListener("popstate", ({ state }) => state?.mark && setTimeout(() => focusMark(figureChart, state.mark)));
}
document.addEventListener("drawn", () => land?.());
for (const act of ["wheel", "pointerdown", "keydown"]) addEventListener(act, () => (land = null), { passive: true });
