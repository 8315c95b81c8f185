// Every figure in brief, for the gallery's filters and for search. The fields are site/cards.py's.

let catalogue;

async function loadCatalogue() {
  const { cards, ...index } = await loadData("assets/catalogue.js");
  catalogue ??= {
    ...index,
    cards: cards.map(([slug, title, kind, section, details, picture, contradictions, incidental, , incomplete], number) => {
      const folder = `${root}figures/${encodeURIComponent(slug)}/`;
      const page = `${folder}index.html`;
      return { number, page, title, kind, section, details, picture: picture && folder + picture, contradictions, incidental, incomplete };
    }),
  };
  return catalogue;
}
