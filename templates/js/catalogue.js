// Every figure and chapter in brief, for the gallery's filters and for search. See site/cards.py.

let catalogue;

async function loadCatalogue() {
  const { cards, chapters, ...index } = await loadData("assets/catalogue.js");
  catalogue ??= {
    ...index,
    cards: cards.map(([slug, title, kind, section, details, picture, contradictions, incidental, , incomplete], number) => {
      const folder = `${root}figures/${encodeURIComponent(slug)}/`;
      const page = `${folder}index.html`;
      return { number, page, title, kind, section, details, picture: picture && folder + picture, contradictions, incidental, incomplete };
    }),
    chapters: chapters.map(([page, title], index) => ({ number: cards.length + index, page: root + page, title, details: "Chapter" })),
  };
  return catalogue;
}
