// Reloads the page after each build that changes the site, and shows what went wrong in it.
(() => {
  "use strict";
  const { version } = document.currentScript.dataset;
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const panel = element("details", { className: "figurebook-problems", open: true, role: "alert" });
  let events;
  let shown;

  function show(problems) {
    if (problems.length === 0) return panel.remove();
    const title = problems.length === 1 ? "1 error" : `${problems.length} errors`;
    panel.replaceChildren(
      element("summary", { textContent: `${title} in the last build` }),
      ...problems.map((textContent) => element("p", { textContent })),
    );
    document.body.append(panel);
  }

  // A browser allows a host six connections, so a hidden tab gives up its own.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/_figurebook/events");
    events.onmessage = ({ data }) => {
      if (data === shown) return;
      shown = data;
      const news = JSON.parse(data);
      if (news.version === version) show(news.problems);
      else location.reload();
    };
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();
