// Shows where a figure matches a query: in its title, and in the passage that matches best.

const LEAD = 5; // words shown before the first match
const MOST_WORDS = 24;
const BETWEEN_WORDS = /([ \n\t]+|[\u3040-\u30ff\u3400-\u9fff])/;

// The text in pieces, each with the terms that it matches. A whole word counts for more than a part.
function matchesIn(text, terms) {
  const pieces = text.split(BETWEEN_WORDS).filter(Boolean).map((text) => ({ text, keys: searchWords(text).map(keyOf), marked: false }));
  const words = pieces.filter(({ keys }) => keys.length);
  let score = 0;
  for (const term of terms) {
    // "gpt4o" is also spelled by "GPT 4o", and a number is no part of a longer one.
    const spelled = (start, count) => keyOf(words.slice(start, start + count).flatMap(({ keys }) => keys).join("-"));
    const inside = (key) => key.includes(term) && !(/^\d/.test(term) && /[\d.]/.test(key[key.indexOf(term) - 1] ?? ""));
    const strengths = words.map(({ keys }, place) => {
      if (keys.includes(term)) return [3, 1];
      const count = [2, 3, 4].find((count) => spelled(place, count) === term);
      return count ? [3, count] : [keys.some((key) => key.startsWith(term)) ? 2 : keys.some(inside) ? 1 : 0, 1];
    });
    const best = strengths.reduce((most, [strength]) => Math.max(most, strength), 0);
    for (const [place, [strength, count]] of strengths.entries()) {
      if (best && strength === best) words.slice(place, place + count).forEach((word) => (word.marked = true));
    }
    score += best && 10 + best;
  }
  return { pieces, score };
}

function markedText(pieces) {
  return pieces.map(({ text, marked }) => (marked ? element("mark", {}, text) : text));
}

// A stretch of the passage that best matches the terms that the title lacks, if it lacks any.
async function matchingPassage(card, terms) {
  const lacking = terms.filter((term) => !matchesIn(card.title, [term]).score);
  if (!lacking.length) return [];
  const { passagesShard } = catalogue;
  const shard = await loadData(`assets/search/text-${Math.floor(card.number / passagesShard)}.js`);
  const best = shard[card.number % passagesShard].map((text) => matchesIn(text, lacking))
    .reduce((best, other) => (other.score > best.score ? other : best));
  if (!best.score) return [];
  const start = Math.max(0, best.pieces.findIndex(({ marked }) => marked) - 2 * LEAD);
  const end = start + 2 * MOST_WORDS;
  return [start ? "… " : "", ...markedText(best.pieces.slice(start, end)), end < best.pieces.length ? "…" : ""];
}

// The passage is loaded once the result is in view.
function resultElement(card, terms) {
  const details = [card.section, card.details].filter(Boolean).join(" · ");
  const passage = element("span", { className: "passage" });
  const title = markedText(matchesIn(card.title, terms).pieces);
  const result = element("li", {}, element("a", { href: card.page }, ...title, passage, element("span", {}, details)));
  new IntersectionObserver((changes, observer) => {
    if (!changes.some((change) => change.isIntersecting)) return;
    observer.disconnect();
    matchingPassage(card, terms).then((words) => passage.append(...words), () => {});
  }).observe(result);
  return result;
}

// What js/search.js gets from loading this script: how many pages match, and the best of them.
document.currentScript.data = async (query, most) => {
  const cards = await search(query);
  const terms = searchWords(query).flatMap((word) => [...new Set([keyOf(word), ...word.split(ANY_JOINT)])]);
  const noun = catalogue.chapters.length ? "page" : "figure";
  return { count: cards.length, noun, results: cards.slice(0, most).map((card) => resultElement(card, terms)) };
};
