// The gallery's filters. They cover every page of the gallery, and are kept in the address.

function cardElement(card) {
  const made = document.getElementById("card").content.firstElementChild.cloneNode(true);
  const part = (selector) => made.querySelector(selector);
  Object.assign(part(".title"), { href: card.page, textContent: card.title });
  part(".details").textContent = card.details;
  if (card.picture) part("img").src = card.picture;
  else part("img").remove();
  if (card.contradictions) part(".badge").append(counted(card.contradictions, "contradiction"));
  else part(".badge").remove();
  return made;
}

// Appends cards under their sections' titles, a page at a time.
function showCards(holder, cards, start, pageSize) {
  const made = cards.slice(start, start + pageSize).map((card, offset) => {
    const before = cards[start + offset - 1];
    if (card.section !== before?.section) {
      const title = card.section || (before && "Other figures");
      if (title) holder.append(element("h2", { className: "section-title" }, title));
      holder.append(element("ul", { className: "gallery" }));
    }
    return holder.lastChild.appendChild(cardElement(card));
  });
  if (start) made[0].querySelector("a").focus();
  if (start + pageSize >= cards.length) return;
  const more = holder.appendChild(element("button", { className: "button" }, "Show more"));
  more.addEventListener("click", () => {
    more.remove();
    showCards(holder, cards, start + pageSize, pageSize);
  });
}

async function applyFilters(form) {
  const all = (await loadCatalogue()).cards.filter((card) => !card.incidental);
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  const { kind, section, contradicted } = Object.fromEntries(chosen);
  const cards = all.filter((card) =>
    (!kind || card.kind === kind) && (!section || card.section === section) && (!contradicted || card.contradictions));

  const holder = document.getElementById("filtered");
  holder.replaceChildren();
  holder.hidden = !chosen.length;
  document.getElementById("unfiltered").hidden = !holder.hidden;
  if (chosen.length) showCards(holder, cards, 0, Number(form.dataset.pageSize));
  form.querySelector("[role=status]").textContent =
    chosen.length ? `${cards.length.toLocaleString("en")} of ${counted(all.length, "figure")}` : "";
  history.replaceState(null, "", chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname);
}

for (const form of document.querySelectorAll(".filters")) {
  const asked = [...new URLSearchParams(location.search)].filter(([name]) => form.elements.namedItem(name));
  for (const [name, value] of asked) {
    const control = form.elements.namedItem(name);
    control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
  if (asked.length) applyFilters(form);
  form.addEventListener("change", () => applyFilters(form));
}
