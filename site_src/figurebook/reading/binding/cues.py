"""The words around a number that say what it is: a position, a value, or neither."""

from figurebook.reading.language.words import inflected, stem, words
from figurebook.text.scanner import HEDGES

# "epoch 20", "on day 8"
POSITION_NOUNS = words("""
    epoch step iteration round day week month year hour minute age layer cycle generation stage phase
    episode trial session lap level grade season decade quarter period wave batch sprint turn t k
""")
SOFTENERS = HEDGES | words("just only a an the mere exactly close slightly roughly")
# "41 in 2019", "0.5 at 3000", "88 for passing", "$2M from grants"
POSITION_LINKS = words("at in on for by after during")
LABEL_LINKS = POSITION_LINKS | words("( [ from with under among using around near @ of within")
# "rose by 5", "more than 70%"
NOT_A_LEVEL = words("""
    by than over under above below beyond exceeds exceed exceeding exceeded least most within every
    figure fig. table plus minus ± < > ≤ ≥ up down gained gains gaining loses lost losing adds added
    adding extra another per top bottom first last all # no. version v p surpassing
""")
# "a gap of 5", "n = 48", "total: 568"
OTHER_MEASURES = frozenset(map(stem, words("""
    difference gap gain increase decrease drop rise change margin total sum slope intercept r r² p n
    sd se sem std deviation correlation ci interval target threshold sample factor ratio lead jump
    decline fall reduction growth improvement spread goal benchmark limit width average mean delta δ
    swing cumulative ρ guideline overall combined subtotal net variance df resolution
""")))  # fmt: skip
MEASURE_LINKS = words("of = : is was are at to")
# "5 points higher", "3 times", "40% in total"
COMPARES = words("""
    higher lower more less fewer above below ahead behind greater larger smaller faster slower better
    worse longer shorter times fold apart combined together overall later earlier wide
""")
CHANGES = words("increase decrease drop gain rise decline reduction difference gap jump fall")
SUMS = words("together combined jointly collectively sum add adds altogether")
# "starts at 19", "peaks at 61": such a value has a position of its own, stated or not
MOMENTS = inflected("""
    start begin end finish peak open close bottom plateau rise fall climb drop dip decline increase
    decrease grow stabilize stabilise hover fluctuate recover
""") | words("from began rose fell grew maximum minimum initially finally then eventually")
SPANS = inflected("span range stretch extend cover run")
LEADS = words("led leads beat beats")
MISSING = words("null nan na none n/a missing")
