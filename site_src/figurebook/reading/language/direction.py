"""Whether more of a measure is better, or less."""

from collections.abc import Iterable

from figurebook.english.lexicon import words
from figurebook.english.stems import singular
from figurebook.model.figure import Better
from figurebook.reading.language.phrase import Phrase
from figurebook.reading.language.words import singulars

LOW_IS_BETTER = singulars("""
    loss error latency cost perplexity wer cer mae mse rmse fid delay wait waiting downtime runtime
    mortality death defect failure emission regret overhead time duration churn unemployment
    pollution complaint accident injury casualty crime
""")
HIGH_IS_BETTER = singulars("""
    accuracy score precision recall f1 auc bleu rouge success throughput efficiency yield revenue
    profit sales reward speed speedup coverage miou map strength survival satisfaction performance
    retention win pass return margin uptime quality psnr ssim
""")
LESS = words("lower shorter smaller less fewer")
MORE = words("higher taller larger longer more greater")
MEANS = words("is are indicate indicates mean means =")
UNSETTLING = words(
    "reduction saving saved relaxation life share"
)  # "cost saving", "relaxation time"


def stated_direction(sentences: Iterable[Phrase]) -> Better | None:
    """What the text says outright: "lower is better", "shorter bars are better", "↓"."""
    for sentence in sentences:
        for index, key in enumerate(sentence.keys):
            before = set(sentence.before(index, 4)) if key == "better" else set()
            is_rule = bool(before & MEANS)
            if key == "↓" or (is_rule and before & LESS):
                return "low"
            if key == "↑" or (is_rule and before & MORE):
                return "high"
    return None


def usual_direction(title: str | None) -> Better | None:
    """What the measure's name implies, unless it implies both."""
    nouns = {singular(key).partition("@")[0] for key in Phrase.plain(title or "").keys}
    low, high = bool(nouns & LOW_IS_BETTER), bool(nouns & HIGH_IS_BETTER)
    if low == high or nouns & UNSETTLING:
        return None
    return "low" if low else "high"
