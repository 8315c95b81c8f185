// Chart and table as tabs.

function selectTab(chosen) {
  for (const tab of chosen.parentElement.children) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).classList.toggle("behind", tab !== chosen);
  }
  keep({ tab: chosen.id });
}

for (const tab of document.querySelectorAll(".tabs [role=tab]")) {
  const pane = document.getElementById(tab.getAttribute("aria-controls"));
  pane.setAttribute("role", "tabpanel");
  pane.setAttribute("aria-labelledby", tab.id);
  if (kept.tab ? kept.tab === tab.id : location.hash === `#${pane.id}`) selectTab(tab);

  tab.addEventListener("click", () => selectTab(tab));
  tab.addEventListener("keydown", (event) => {
    const tabs = [...tab.parentElement.children];
    const here = tabs.indexOf(tab);
    const place = { ArrowLeft: here - 1, ArrowRight: (here + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    selectTab(tabs.at(place));
    tabs.at(place).focus();
  });
}
