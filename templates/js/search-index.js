// Looks a query up in the index that site/search.py writes, splitting words as search_keys.py does.

const CJK = "\\u3040-\\u30ff\\u3400-\\u9fff";
const LETTER = `(?:(?![${CJK}])[\\p{L}\\p{N}]|(?=[\\u0370-\\u1fff])\\p{M})`;
const WORD = new RegExp(`[${CJK}]|${LETTER}+(?:[-.@_]${LETTER}+)*`, "gu");
const UNSEEN = /[\u0300-\u036f\u00ad\u200b-\u200d]/g;
const SEPARATOR = /(?<=\d)[,'’\u00a0\u2009\u202f](?=(?:\d\d,)*\d{3}(?!\d))/g;
const JOINT = /(?<!\d)[-@_]|[-@_](?!\d)/g;
const ANY_JOINT = /[-@_]/;

// By where the word stands: part of a longer word, the text, a name, the title.
const PLACE_SCORES = [1, 2, 6, 8];
// Enough to put a whole word in the text above the start of a word in the title.
const EXACT_SCORE = 100;

function searchWords(text) {
  const lower = text.replace(SEPARATOR, "").normalize("NFKD").toLowerCase().replace(UNSEEN, "");
  return lower.replace(/[^ -~]/g, (letter) => catalogue.folds[letter] ?? letter).match(WORD) ?? [];
}

function keyOf(word) {
  return word.replace(JOINT, "");
}

// The figures that hold a word starting with `term`, as a Map from figure number to score.
async function scoresOfPrefix(term, shards) {
  const first = Math.max(0, shards.findLastIndex((word) => word <= term));
  const numbers = [...shards.keys()].filter((number) => number === first || shards[number].startsWith(term));
  const scores = new Map();
  for (const shard of await Promise.all(numbers.map((number) => loadData(`assets/search/${number}.js`)))) {
    for (const [word, steps] of shard.filter(([word]) => word.startsWith(term))) {
      let posting = 0;
      for (const step of steps) {
        posting += step;
        const [figure, place] = [posting >> 2, posting & 3];
        const score = PLACE_SCORES[place] + (word !== term ? 0 : place ? EXACT_SCORE : EXACT_SCORE / 2);
        scores.set(figure, Math.max(score, scores.get(figure) ?? 0));
      }
    }
  }
  return scores;
}

// "cs-qa" also finds, after the others, the figures that have "cs" and "qa" apart.
async function scoresOfTerm(term, shards) {
  const scores = await scoresOfPrefix(keyOf(term), shards);
  if (!ANY_JOINT.test(term)) return scores;
  for (const figure of (await scoresOfAll(term.split(ANY_JOINT), shards)).keys()) {
    if (!scores.has(figure)) scores.set(figure, 0);
  }
  return scores;
}

async function scoresOfAll(terms, shards) {
  const [first, ...others] = await Promise.all(terms.map((term) => scoresOfTerm(term, shards)));
  const inAll = [...first].filter(([figure]) => others.every((scores) => scores.has(figure)));
  return new Map(inAll.map(([figure, score]) => [figure, others.reduce((sum, scores) => sum + scores.get(figure), score)]));
}

// The cards that match every word of the query, best first.
async function search(query) {
  const { cards, chapters, shards } = await loadCatalogue();
  const terms = searchWords(query);
  if (!terms.length) return [];
  const scores = await scoresOfAll(terms, shards);
  return [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([figure]) => cards[figure] ?? chapters[figure - cards.length]);
}
