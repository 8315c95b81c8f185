// Reloads the page after each build that changes the site, and shows what went wrong in it.
(() => {
  "use strict";
  const PLACE = "figurebook-place";
  const RETRY = 1000; // ms
  const { version, notice, source } = document.currentScript.dataset;
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const panel = element("details", { className: "figurebook-problems", open: true, role: "alert" });
  let events;
  let shown;

  function show(title, lines = []) {
    const message = JSON.stringify([title, lines]);
    if (message === shown) return; // so that a panel that was folded stays so
    shown = message;
    if (!title) return panel.remove();
    panel.replaceChildren(
      element("summary", { textContent: title }),
      ...lines.map((textContent) => element("p", { textContent })),
    );
    document.body.append(panel);
  }

  function showProblems(problems) {
    const count = problems.length === 1 ? "1 error" : `${problems.length} errors`;
    show(notice || (problems.length ? `${count} in the last build` : ""), problems);
  }

  // The browser forgets both when the figure has moved to another address.
  function reloadInPlace() {
    events.close();
    sessionStorage.setItem(PLACE, JSON.stringify({ state: history.state, top: scrollY }));
    location.reload();
  }

  function returnToPlace() {
    const place = JSON.parse(sessionStorage.getItem(PLACE));
    if (!place) return;
    sessionStorage.removeItem(PLACE);
    history.replaceState(place.state, "");
    addEventListener("load", () => scrollTo({ top: place.top, behavior: "instant" }));
  }

  // A browser allows a host six connections, so a hidden tab gives up its own.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/_figurebook/events");
    events.onmessage = ({ data }) => {
      const build = JSON.parse(data);
      if (build.version && build.version !== version) reloadInPlace();
      else showProblems(build.problems);
    };
    events.onerror = () => {
      show("The preview has stopped", ["Run figurebook serve again, and this page will reload."]);
      events.close();
      setTimeout(listen, RETRY);
    };
  }

  // A built site may not tell where its source lies, but its preview may.
  for (const command of document.querySelectorAll(".rulings-advice pre code")) command.append(` ${source}`);
  document.querySelector(".source-hint")?.remove();

  document.addEventListener("visibilitychange", listen);
  returnToPlace();
  listen();
})();
