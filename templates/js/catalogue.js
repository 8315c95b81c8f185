// Every figure in brief, for the gallery's filters and for search. The fields are site/cards.py's.

let catalogue;

async function loadCatalogue() {
  const { cards, shards } = await loadData("assets/catalogue.js");
  catalogue ??= {
    shards,
    cards: cards.map(([slug, title, kind, section, details, picture, contradictions, incidental]) => {
      const folder = `${root}figures/${encodeURIComponent(slug)}/`;
      const page = `${folder}index.html`;
      return { page, title, kind, section, details, picture: picture && folder + picture, contradictions, incidental };
    }),
  };
  return catalogue;
}
