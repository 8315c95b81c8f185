"""Word lists. None belongs to a subject."""

from figurebook.english.dates import MONTH_KEYS, MONTHS, WEEKDAY_KEYS, WEEKDAYS
from figurebook.english.lexicon import SEASONS, words

# Each figure means something different by these.
PLACEHOLDERS = words("""
    ours our proposed baseline baselines base control treatment treated untreated placebo
    reference default
    other others rest remaining misc miscellaneous unknown none na original new old existing
    previous prior current standard random series line bar curve data group method model approach
    system variant option category class type case condition scenario sample item product
""")

# Values made from the others, which would win any contest with them.
_AGGREGATES = words("total totals overall all sum combined average avg mean median grand net")

MONTH_WORDS = words(" ".join([*MONTHS, *MONTH_KEYS, "sept"]).lower())
WEEKDAY_WORDS = words(" ".join([*WEEKDAYS, *WEEKDAY_KEYS, "tues thur thurs"]).lower())
_PLAIN_WORDS = words("""
    morning afternoon evening night am pm
    second seconds minute minutes hour hours day days week weeks month months quarter year years
    one two three four five six seven eight nine ten zero first third fourth fifth last
    left right top bottom upper lower middle centre center mid panel chart plot subplot figure
    start end early late initial final before after pre post step stage phase round level run trial
    small medium large tiny short long low high moderate very size min max minimum maximum full
    easy hard good bad poor fair best worst normal positive negative neutral yes no true false
    agree disagree strongly somewhat actual predicted observed expected measured estimated
    forecast target train training test validation val value values count mixed both
    red orange yellow green blue purple pink brown grey gray black white dark light
    the of and or to with without not in on at than less more under over above below
""")
COMMON_WORDS = _AGGREGATES | MONTH_WORDS | WEEKDAY_WORDS | SEASONS | _PLAIN_WORDS

# A measure that is named with these alone does not say what was measured.
VAGUE_MEASURES = words("""
    value values count counts number numbers amount total frequency density probability score
    scores percent percentage proportion fraction share ratio rate index level metric result
    results performance change difference delta δ improvement gain relative normalized normalised
    mean average of the in y axis units
""")

# Measures that are parts of a whole by definition, so that 0.84 of one is 84%.
PROPORTIONS = words("""
    accuracy precision recall sensitivity specificity probability proportion fraction share
""")

# Series with these names bound one thing, and are no rivals.
HIGHS, LOWS = words("high max maximum upper"), words("low min minimum lower")

# In a title, these name no condition.
TITLE_WORDS = words("""
    the an of and or by in on at for to per vs versus across over between among against each
    chart plot graph figure table panel bar line scatter heatmap histogram x-axis y-axis
    comparison compared different various result value overview
""")
