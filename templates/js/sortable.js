// <table data-sortable> sorts by a column: by each cell's data-sort, or else by its text.

const COLLATOR = new Intl.Collator("en", { numeric: true });

function compareCells(a, b) {
  const [first, second] = [a, b].map((cell) => cell?.dataset.sort ?? cell?.textContent.trim() ?? "");
  const difference = first - second;
  return Number.isNaN(difference) ? COLLATOR.compare(first, second) : difference;
}

for (const heading of document.querySelectorAll("table[data-sortable] thead th")) {
  const button = element("button", { className: "sort", type: "button" }, ...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const body = heading.closest("table").tBodies[0];
    const column = heading.cellIndex;
    body.append(...[...body.rows].sort((a, b) => direction * compareCells(a.cells[column], b.cells[column])));
  });
}
