// The gallery's filters. They cover every page of the gallery, and are kept in the address.

function cardElement(card) {
  const made = document.getElementById("card").content.firstElementChild.cloneNode(true);
  const part = (selector) => made.querySelector(selector);
  Object.assign(part(".title"), { href: card.page, textContent: card.title });
  part(".details").textContent = card.details;
  if (card.picture) part("img").src = card.picture;
  else part("img").remove();
  if (card.contradictions) part(".badge.contradicted").append(counted(card.contradictions, "contradiction"));
  else part(".badge.contradicted").remove();
  if (card.incomplete) part(".badge.incomplete")?.append(card.incomplete);
  else part(".badge.incomplete")?.remove();
  return made;
}

// Appends the cards from `start` to `end` under their sections' titles, and a button for more.
function showCards(holder, cards, start, end, pageSize) {
  const made = cards.slice(start, end).map((card, offset) => {
    const before = cards[start + offset - 1];
    if (card.section !== before?.section) {
      const title = card.section || (before && "Other figures");
      if (title) holder.append(element("h2", { className: "section-title" }, title));
      holder.append(element("ul", { className: "gallery" }));
    }
    return holder.lastChild.appendChild(cardElement(card));
  });
  keep({ cardsShown: end });
  if (start) made[0].querySelector("a").focus();
  if (end >= cards.length) return;
  const more = holder.appendChild(element("button", { className: "button" }, "Show more"));
  more.addEventListener("click", () => {
    more.remove();
    showCards(holder, cards, end, end + pageSize, pageSize);
  });
}

async function applyFilters(form, count) {
  const status = form.querySelector("[role=status]");
  const loaded = await loadCatalogue().catch(() => null);
  if (!loaded) {
    status.textContent = "The list of figures could not be loaded.";
    return;
  }
  const all = loaded.cards.filter((card) => !card.incidental);
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  const { kind, section, contradicted, incomplete } = Object.fromEntries(chosen);
  const cards = all.filter((card) => (!kind || card.kind === kind) && (!section || card.section === section)
    && (!contradicted || card.contradictions) && (!incomplete || card.incomplete));

  const [holder, pageSize] = [document.getElementById("filtered"), Number(form.dataset.pageSize)];
  holder.replaceChildren();
  holder.hidden = !chosen.length;
  document.getElementById("unfiltered").hidden = !holder.hidden;
  if (chosen.length) showCards(holder, cards, 0, count ?? pageSize, pageSize);
  status.textContent = chosen.length ? `${cards.length.toLocaleString("en")} of ${counted(all.length, "figure")}` : "";
  history.replaceState(kept, "", chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname);
}

for (const form of document.querySelectorAll(".filters")) {
  const asked = [...new URLSearchParams(location.search)].filter(([name]) => form.elements.namedItem(name));
  for (const [name, value] of asked) {
    const control = form.elements.namedItem(name);
    control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
  // The cards come too late for the browser to scroll back to the one that the reader left by.
  if (asked.length) applyFilters(form, kept.cardsShown).then(() => kept.scroll && scrollTo(0, kept.scroll));
  document.getElementById("filtered").addEventListener("click", (event) => event.target.href && keep({ scroll: scrollY }));
  form.addEventListener("change", () => applyFilters(form));
}
