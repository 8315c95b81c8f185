"""Word lists that tell a name from the words around it. Every word is a token's key."""

from figurebook.english.lexicon import words
from figurebook.english.stems import singular


def singulars(text: str) -> frozenset[str]:
    return frozenset(map(singular, text.split()))


def inflected(verbs: str) -> frozenset[str]:
    """Every regular form that each verb might take. Those that are no words never match."""
    forms: set[str] = set()
    for verb in verbs.split():
        root, doubled, before_y = verb.removesuffix("e"), verb + verb[-1], verb[:-1]
        forms |= {verb, verb + "s", verb + "es", root + "ed", root + "ing"}
        forms |= {doubled + "ed", doubled + "ing", before_y + "ies", before_y + "ied"}
    return frozenset(forms)


DETERMINERS = words("a an the its their his her our your this that these those each every another")
PREPOSITIONS = words("""
    about above across after against along among amongst around at before behind below beside
    between beyond by despite down during except for from in inside into near of off on onto out
    outside over past per since than through throughout till to toward towards under unlike until up
    upon versus via vs vs. with within without
""")
CONJUNCTIONS = words("and or but while whereas although though then yet so as when where which who")
AUXILIARIES = words("""
    is are was were be been being has have had having does do did can could will would might
    should must 's isn't doesn't don't didn't you're i'd i've we're they're
""")
SURE_AUXILIARIES = AUXILIARIES - {"'s"}  # which may as well be a possessive, inside a name
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | CONJUNCTIONS
    | AUXILIARIES
    | words("""
    it they he she we i you them there here what how whose if because not no nor both all any either
    neither some such only just also too very much more most less least few fewer many well still
    again already even ever never now once however meanwhile instead rather quite far further almost
    approx approx. circa ca. est. e.g. i.e. respectively apiece same own overall thereafter
    afterwards later earlier next last first second third fourth fifth sixth final finally one ones
    two three four five six seven eight nine ten eleven twelve half back ahead away apart alone
    together close worth contrast comparison addition turn course case terms whole latter former
    corresponding remaining clockwise counterclockwise o'clock somewhat bit little shy mere
    way followed may somewhere anywhere like example instance subsequent following respective
    alongside plus
""")
)
VERBS = inflected("""
    account achieve add amount appear attain attract average begin belong bottom bring capture carry
    choose cite claim climb clock close collect come command complete comprise consist constitute
    consume contain continue contribute correspond count cover create decline decrease deliver
    denote depict dip display dominate draw drop earn ease edge emit employ end equal exceed exhibit
    expand expect extend fall fare favor favour feature fill finish fluctuate follow gain generate
    get give go grow handle hit hold hover illustrate improve include increase indicate jump keep
    label lag land lead leave level lie list log look maintain make manage mark measure move name
    need note obtain occupy offer open opt outperform pass peak perform pick place plateau plot
    plummet plunge post prefer present produce provide pull put raise range rank reach read rebound
    receive record recover reduce register remain report represent require rest retain return rise
    round run say score see seem select sell send set settle shoot show shrink sink sit slide slip
    soar span spend spike split stabilise stabilize stand start stay stretch supply surge swell take
    tally tie top total touch track trail use vary weigh widen narrow win yield compare identify
    divide head fetch outnumber allocate
""") | words("""
    began brought came chose drew drawn fell fallen gave given got gone grew grown held kept lay led
    left made ran rose risen said sank sat saw seen sent shot shown shrank slid sold spent stood
    taken took went won bought built caught lent lost paid
""")
DESCRIBING = words("""
    high higher highest low lower lowest large larger largest small smaller smallest big bigger
    biggest tall taller tallest short shorter shortest long longer longest wide wider widest thin
    thick tiny narrowest slim best better worst worse strong stronger strongest weak weaker weakest
    top bottom left right middle upper leftmost rightmost topmost single modest slight sharp steep
    steady notable noticeable significant substantial similar distant clear common popular
    second-largest third-largest second-highest approximate estimated initial recent visible main
    key major minor dominant leading solid respectable impressive maximum minimum centre center
    detailed extracted lone different steadier flatter steeper furthest farthest fastest slowest
    fewest quickest busier busiest quieter quietest cheapest closest steepest
""")
CHART_NOUNS = singulars("""
    image figure picture chart graph plot panel subplot diagram axis axes legend bar column line
    curve slice wedge segment sector sliver arc portion section piece band area layer region box
    polygon shape marker dot point cell row bin group category series data value reading
    number share percentage percent proportion fraction level height length size score result rate
    count amount total label entry pair cluster stack peak trend trace pie ring circle rest
    remainder position place spot end side edge corner period time list breakdown detail content
    analysis description coordinate estimate observation performance measurement extraction text tip
    overview split spoke unit x y step effect lead leader background dataset
""")
AXIS_WORDS = words("axis x-axis y-axis")
SECOND_SIDE = words("right right-hand secondary")  # of a second y axis
ADVERB_ENDINGS = tuple("ally tly ely ily ply bly hly dly sly gly wly rly kly nly".split())
NOUNS_IN_LY = words("family supply assembly elderly daily monthly weekly quarterly yearly early")


def is_adverb(key: str) -> bool:
    return key.endswith(ADVERB_ENDINGS) and key not in NOUNS_IN_LY
