"""The words around a number that say what it is: a position, a value, or neither."""

from figurebook.english.lexicon import HEDGE_WORDS, words
from figurebook.english.units import CURRENCIES
from figurebook.reading.language.words import inflected

# "epoch 20", "on day 8"
POSITION_NOUNS = words("""
    epoch step iteration round day week month year hour minute age aged layer cycle generation stage
    phase episode trial session lap level grade season decade quarter period wave batch sprint turn
    t k
""")
GROUP_NOUNS = words("group band bracket bin cohort year-olds")  # "the 20–39 age group"
SOFTENERS = HEDGE_WORDS | words("just only a an the mere exactly slightly both")
# "41 in 2019", "0.5 at 3000", "88 for passing", "$2M from grants"
POSITION_LINKS = words("at in on for by after during")
LABEL_LINKS = POSITION_LINKS | words("( [ from with under among using around near @ of within")
ENTRY_SIGNS = words(": = →")  # between a label and its value
AMOUNT_LINKS = words("of = : is was")
# "more than 70%", "Figure 3"
NOT_A_LEVEL = words("""
    than over under above below beyond exceeds exceed exceeding exceeded least most within every
    figure fig. table section page plus minus ± < > ≤ ≥ extra per # no. version surpassing
""")
ALWAYS_WRITTEN = CURRENCIES | {"%"}  # units that stand with every value, if with any
BOUNDS = words("than over under above below exceeds exceeding exceeded least < > ≤ ≥")
STEPS = words("gained gains gaining loses losing adds added adding falling rising dropping")
COUNTS_OFF = words("top bottom first last all")  # "the last 12 months"
OPEN_ENDS = words("than over under above below")  # "less than 3 months"
TAKES_UP = inflected("take make use") | words("took made")
# "a gap of 5", "n = 48", "total: 568"
NEVER_PLOTTED = words("total subtotal slope intercept r² n sd se sem std p ci")
OTHER_MEASURES = NEVER_PLOTTED | words("""
    median
    difference gap gain increase decrease drop rise change margin sum r deviation correlation
    interval target threshold sample factor ratio lead jump decline fall reduction growth
    improvement spread goal benchmark limit width average mean delta δ swing ρ guideline variance df
    resolution error rmse mae auc
""")
# "5 points higher", "3 times"
COMPARES = words("""
    higher lower more less fewer above below ahead behind greater larger smaller faster slower
    better worse longer shorter times fold apart combined together wide clear
""")
NEW_PHRASE = LABEL_LINKS | words("and while the but then before")
CHANGES = words("increase decrease drop gain rise decline reduction difference gap jump fall")
OUTLIER_MARKS = words("outlier point dot circle")
NOTES = words("note footnote subtitle")
SUPPOSING = words("would could should might")
SUMS = words("together combined jointly collectively sum add adds altogether")
DENIALS = words("not never didn't doesn't don't neither none")
# "starts at 19", "peaks at 61": such a value has a position of its own, stated or not
MOMENTS = inflected("""
    start begin end finish peak open close bottom plateau rise fall climb drop dip decline increase
    decrease grow stabilize stabilise hover fluctuate recover range vary
""") | words("from began rose fell grew maximum minimum initially finally then eventually")
STARTS = inflected("start begin originate") | {"began"}
CROSSES = inflected("cross intersect overtake") | {"crossover"}
SPANS = inflected("span range stretch extend cover run")
VARIES = inflected("range vary fluctuate") | {
    "between"
}  # from its least to its most, at no one time
LEADS = words("led leads beat beats")
MISSING = words("null nan na none missing - ?")
# Where a figure plots these, "lost $4M" and "shrank by 2%" are negative values.
BALANCES = words("profit earning balance net surplus")
GROWTHS = words("change growth return")
LOSSES = inflected("lose shrink contract decline drop decrease fall subtract") | words("""
    lost shrank fell loss losses deficit contraction outflow down minus
""")
DEFICITS = words("loss deficit")
LOSS_NOUNS = DEFICITS | words("decline drop contraction")  # "a $2M loss"
