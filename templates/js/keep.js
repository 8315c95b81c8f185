// What the reader has done to the page is kept with its entry in the history, to be there on Back.

const kept = { ...history.state };

function keep(changes) {
  history.replaceState(Object.assign(kept, changes), "");
}

// Following a link within the page makes a new entry, which starts with nothing.
addEventListener("hashchange", () => history.state ?? keep({}));
