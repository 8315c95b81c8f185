"""The English that the checker knows. Entries are separated by commas; endings are ignored."""

from typing import get_args

from figurebook.arithmetic.amount import Relation
from figurebook.arithmetic.derived import Derived
from figurebook.claims.language.terms import Tag
from figurebook.english.lexicon import HEDGES, ORDINALS, POWERS, words

WordClass = tuple[Tag, str, int]  # a tag, a kind and a sign

# The kind of a word that ranks, compares or moves is its sense: "" for plain size; "good" where the
# measure decides which way is better; "lead", which is either; "bulk", which may be said of the
# thing itself; "place", which may be said of the drawing; or a key of QUALITIES.
CUES: dict[WordClass, str] = {
    ("most", "", 1): """
        highest, greatest, tallest, longest, widest, deepest, busiest, most, dominant, dominate,
        predominant, commonest, fullest, thickest, loudest, modal, favourite, favorite, richest,
        best-selling, top-selling""",
    ("most", "", -1): """
        lowest, shortest, narrowest, tightest, shallowest, fewest, least, rarest, quietest,
        thinnest, slimmest, emptiest""",
    ("most", "bulk", 1): "largest, biggest",
    ("most", "bulk", -1): "smallest",
    ("most", "place", 1): "top, topmost, uppermost, outermost, on top",
    ("most", "place", -1): "bottom, innermost",
    ("most", "lead", 1): """
        leader, leading, highest-ranked, top-ranked, highest-scoring, top-scoring,
        highest-rated, top-rated, highest-performing, strongest""",
    ("most", "lead", -1): "lowest-ranked, lowest-scoring, lowest-rated, lowest-performing, weakest",
    ("most", "good", 1): """
        best, easiest, best-performing, top-performing, top performer, winner, optimal, optimum""",
    ("most", "good", -1): "worst, hardest, poorest, worst-performing, toughest",
    ("most", "steep", 1): "steepest, sharpest",
    ("most", "steady", 1): "steadiest, flattest",
    ("most", "apart", 1): """
        furthest apart, farthest apart, widest apart, differ most, differ the most, diverge most""",
    ("most", "apart", -1): "closest, closest together, differ least, differ the least",
    ("peak", "", 1): """
        peak, maximum, max, high point, tops out, topped out, topping out, apex, crest, zenith,
        maxes out""",
    ("peak", "", -1): "minimum, trough, low point, bottoms out, bottomed out, bottoming out, nadir",
    ("peak", "record", 1): "record high, all-time high, new high, highest yet, highest so far",
    ("peak", "record", -1): "record low, all-time low, new low",
    ("more", "", 1): """
        higher, greater, taller, longer, wider, deeper, more, busier, thicker, louder""",
    ("more", "", -1): "lower, shorter, narrower, shallower, less, fewer, thinner, quieter, rarer",
    ("more", "bulk", 1): "larger, bigger",
    ("more", "bulk", -1): "smaller",
    ("more", "lead", 1): "stronger",
    ("more", "lead", -1): "weaker",
    ("more", "good", 1): "better, easier, superior",
    ("more", "good", -1): "worse, harder, poorer, inferior",
    ("more", "steep", 1): "steeper, sharper",
    ("more", "steady", 1): "steadier, flatter",
    ("beat", "", 1): """
        exceed, outnumber, outsell, outsold, outweigh, enclose, tops, topped, topping, dwarf,
        outstrip, outearn, in excess of, upwards of""",
    ("beat", "", -1): "short of, shy of, undercut, falls short of, fell short of",
    ("beat", "place", 1): "above, >",
    ("beat", "place", -1): "below, beneath, underneath, under, <",
    ("beat", "lead", 1): "ahead, ahead of, lead, led, leads, surpass, outrank, outscore, outpace",
    ("beat", "lead", -1): "trail, lag, behind, lags behind, trails behind",
    ("beat", "good", 1): """
        outperform, beat, beaten, win, won, edges out, has the edge, has the edge over""",
    ("beat", "good", -1): "underperform, loses to",
    ("move", "", 1): """
        rise, rose, risen, increase, grow, grew, grown, growth, climb, gain, jump, surge, spike,
        soar, upward, upwards, uptick, upturn, uptrend, up, expand, expansion, raise, boost,
        lift, swell, ascend, widen, escalate, positive trend, goes up, went up, positive growth,
        lengthen, turns up, edges up, creeps up, creeps upward, gains ground""",
    ("move", "", -1): """
        fall, fell, fallen, decrease, decline, drop, dip, shrink, shrank, shrunk, downward,
        downwards, downturn, downtrend, down, plunge, plummet, slip, slide, slid, sink, sank,
        reduce, reduction, cut, lose, lost, descend, diminish, narrows, narrowed, narrowing,
        ease, collapse, contracted, decay, lowers, lowered, slump, dwindle, taper, tumble,
        negative trend, goes down, went down, shorten, turns down, edges down, tapers off,
        tails off, drops off, falls off, drops away, falls away, loses ground, lost ground""",
    ("move", "good", 1): "improve, improvement",
    ("move", "good", -1): "worsen, degrade, degradation, deteriorate, deterioration",
    ("move", "again", 1): "recover, recovery, rebound, resurgence",
    ("move", "", 0): "change, go, goes, went, move, shift, swing, swung",
    ("flat", "", 0): """
        flat, stable, constant, unchanged, barely changes, hardly changes, barely moves, hover,
        little change, changes little, varies little, no change, stagnant, stagnate, stability,
        holds steady, held steady, remains steady, stays steady""",
    ("flat", "late", 0): """
        plateau, levels off, levelled off, levelling off, levels out, flatten, saturate,
        stabilize, stabilise""",
    ("waver", "", 0): """
        fluctuate, fluctuation, oscillate, ups and downs, up and down, volatility,
        rises and falls, peaks and troughs, peaks and valleys, zigzag""",
    ("cross", "", 1): """
        overtake, overtook, overtaken, pass, pulls ahead of, moves ahead of, crosses above,
        edges past, leapfrog, pulls ahead, pull ahead, moves ahead, move ahead, move ahead of,
        takes the lead, take the lead, took the lead, takes over from, took over from""",
    ("cross", "", -1): "crosses below, falls behind, fell behind",
    ("cross", "", 0): "cross, crossover, intersect, cross over, swap places",
    ("follow", "", 0): "followed by, followed closely by, trailed by",
    ("alike", "same", 0): "same, equal, identical, tie, tied, match, level with",
    ("alike", "", 0): """
        similar, perform similarly, score similarly, comparable, on par, on a par, comparably,
        neck and neck, indistinguishable""",
    ("differ", "", 0): "differ, separate, apart",
    ("correlate", "", 0): "correlate, correlation, relationship, associated, association, related",
    ("polar", "", 1): "positive, positively, surplus",
    ("polar", "", -1): "negative, negatively, inverse, inversely, deficit, shortfall",
    ("range", "", 0): "range, span, vary, varies, varied",
    ("reach", "", 0): "reach, hit, attain, meet, met, achieve, touch, culminate",
    ("stay", "", 0): "stay, remain, keep, kept, maintain",
    # Adjectives that "more", "most", "less" and "least" turn into cues.
    ("graded", "", 1): """
        popular, common, commonly, frequent, frequently, prevalent, numerous, populous,
        populated, abundant, preferred, widely, valuable, followed, used, visited, viewed""",
    ("graded", "good", 1): "accurate, accurately, reliable, reliably, effective, successful",
    ("graded", "good", -1): "difficult, challenging",
    ("graded", "fast", 1): "fast, quick",
    ("graded", "heavy", 1): "heavy",
    ("graded", "efficient", 1): "efficient",
    ("graded", "cheap", 1): "affordable",
    ("graded", "cheap", -1): "expensive, costly",
    ("graded", "steady", -1): "volatile, variable, erratic",
}  # fmt: skip

# Adjectives that are about one measure: (comparative, superlative): (sense, sign).
PARTICULAR = {
    ("faster, quicker", "fastest, quickest"): ("fast", 1),
    ("slower", "slowest"): ("fast", -1),
    ("cheaper", "cheapest"): ("cheap", 1),
    ("dearer, costlier, pricier", "dearest, costliest, priciest"): ("cheap", -1),
    ("hotter, warmer", "hottest, warmest"): ("hot", 1),
    ("colder, cooler", "coldest, coolest"): ("hot", -1),
    ("wetter, rainier", "wettest, rainiest"): ("wet", 1),
    ("drier", "driest"): ("wet", -1),
    ("heavier", "heaviest"): ("heavy", 1),
    ("lighter", "lightest"): ("heavy", -1),
}
# sense: (words of measures that are high where it applies, words of those that are low)
QUALITIES = {
    "fast": (
        words("speed throughput velocity speedup fps bandwidth mbps mph tok"),
        words("time latency duration delay wait runtime ms s min h days weeks"),
    ),
    "cheap": (words(""), words("cost price rent fee fare expense")),
    "hot": (words("temperature °c °f"), words("")),
    "wet": (words("rain rainfall precipitation"), words("")),
    "efficient": (words("efficiency"), words("")),
    "heavy": (words("weight mass kg"), words("")),
}

NUMBERS: dict[WordClass, str] = {
    ("hedge", "about", 0): f"{HEDGES['about']}, ~, ≈, virtually, essentially",
    ("hedge", "nearly", 0): f"{HEDGES['nearly']}, approach, slightly less than",
    ("hedge", "just over", 0): f"{HEDGES['just over']}, slightly more than",
    ("bound", "at least", 0): "at least, no less than, no fewer than, at or above, ≥",
    ("bound", "at most", 0): "at most, no more than, no higher than, at or below, ≤",
    ("bound", "at least", 1): "or more, or higher, or above, or greater, and above",
    ("bound", "at most", 1): "or less, or lower, or below, or fewer, or under",
    ("unit", "points", 0): "percentage points, percentage-point, percent points, pp, pts",
    ("unit", "times", 0): "times, fold, ×",
    ("unit", "orders", 0): "orders of magnitude",
    ("unit", "%", 0): "percent, per cent, %",
    ("unit", "$", 0): "u.s. dollars, us dollars, usd",
    ("unit", "£", 0): "british pounds, gbp",
    ("ordinal", "", -1): "last, brings up the rear",
    ("ordinal", "runner", 2): "runner-up, the runner-up",
    **{("ordinal", "", n): word for n, word in enumerate(ORDINALS, 1)},
    **{("scale", "", power): word for word, power in POWERS.items() if len(word) > 2},
}
RELATIONS: dict[str, Relation] = {relation: relation for relation in get_args(Relation)}
DERIVED: dict[str, Derived] = {kind: kind for kind in get_args(Derived)}
MULTIPLES = {
    "twice": 2,
    "double": 2,
    "triple": 3,
    "treble": 3,
    "quadruple": 4,
    "quintuple": 5,
    "halve": 0.5,
}
PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "tenth": 10}

SCOPES: dict[WordClass, str] = {
    ("derived", "total", 0): """
        total, totalled, totalling, together, combined, sum, add up, adds up to, add up to,
        added up to, adding up to, sums up to, jointly, collectively, between them, altogether,
        aggregate, together with""",
    ("derived", "mean", 0): "average, mean, on average",
    ("derived", "gap", 0): "gap, difference, margin, disparity, lead of, spread, offset",
    ("diagonal", "", 1): "diagonal, correct, correctly",
    ("diagonal", "", -1): "off-diagonal, confusion, misclassification",
    ("quant", "all", 0): """
        all, every, everything, each, both, apiece, regardless of, all of which, each of which,
        both of which, whatever the, whichever, irrespective of, each passing, every passing""",
    ("quant", "always", 0): """
        always, consistently, throughout, invariably, everywhere, entire, whole,
        across the board, all year, all year round, year-round, the entire range,
        the whole range, at all times, completely, entirely""",
    ("quant", "generally", 0): """
        generally, typically, usually, mostly, tend, largely, broadly, in general, mainly""",
    ("quant", "often", 0): "often, many",
    ("quant", "some", 0): "sometimes, several, occasionally, a few",
    ("quant", "none", 0): "no, none, neither",
    ("quant", "never", 0): "never, at no point, nowhere",
    ("not", "", 0): """
        not, doesn't, don't, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, fails to,
        failed to""",
    ("only", "", 0): "only, sole, solely",
    ("others", "", 0): """
        other, others, rest, remaining, competitor, competitors, counterpart, counterparts,
        everything else, anything else""",
    ("manner", "steadily", 0): "steadily, steady, progressively, smoothly, consistent",
    ("manner", "monotonic", 0): """
        monotonically, monotonic, continuously, continuous, continually, strictly,
        uninterrupted, constantly, unbroken, without interruption, without exception,
        from month to month, from year to year, day by day, week by week, month by month""",
    ("manner", "yearly", 0): """
        year on year, year-on-year, year over year, year-over-year, year after year""",
    ("basis", "relative", 0): """
        relative, in relative terms, proportionally, in proportion, in percentage terms""",
    ("basis", "absolute", 0): "absolute, in absolute terms",
    ("along", "drawn", 0): "from left to right",
    ("edge", "", 0): """
        start, begin, began, begun, starts out, starts off, outset, initial, earliest""",
    ("edge", "", -1): "end, finish, ends up, conclude, final, latest, most recent",
    ("onward", "", 0): """
        thereafter, afterward, afterwards, onward, onwards, after that, after this, since then,
        after that point, beyond that point, beyond that, from there, from then on,
        subsequently, subsequent, later, eventually, again, another, finally, more recently""",
    ("onward", "first", 0): "initially, at first",
    ("forecast", "", 0): """
        expected, projected, forecast, forecasted, predicted, anticipated, will, would""",
    ("guess", "", 0): """
        may, might, could, should, probably, likely, presumably, perhaps, possibly, if, unless,
        whether, potential, potentially, must, unlikely, assuming, ?, can, cannot""",
    ("guess", "cause", 0): """
        because, due to, owing to, thanks to, caused by, driven by, attributed to,
        attributable to, consistent with, suggesting, implying, reflecting, highlighting,
        underscoring, indicating, as a result of, pointing to, signaling, signalling,
        emphasizing, meaning, so that, as shown by, as indicated by, as observed by""",
    ("frame", "", 0): """
        axis, axes, x-axis, y-axis, legend, tick, gridline, title, colorbar, colour bar,
        color bar, colour scale, color scale, caption, annotation, footnote, subtitle, sorted,
        arranged""",
    ("vague", "", 0): """
        early, earlier, late, mid, previous, prior, preceding, recent, recently, briefly,
        temporary, temporarily, elsewhere, otherwise, no longer, barely, hardly, at best,
        at worst, once, ago, today, since, clear of,
        within, rather than, instead of, unlike, ±, plus, minus,
        majority""",
    ("vague", "order", 0): "next, following",
    # These are as good as unknown, and no text can teach that they change nothing.
    ("word", "fixed", 0): """
        one of, among those, include, includes, included, including, such as, like, without,
        per, middle, former, latter, partly, partially, little, left, right, local, now,
        currently, effect, impact, advantage, benefit, whose, mistake, speedup, drawn, stacked,
        increments, shaded, trend line, rain falls, rain fell, gives up, gave up, gives back,
        gave back""",
    # The names of measures. One that the figure does not use is the name of another measure.
    ("foreign", "", 0): """
        revenue, sales, income, earnings, profit, loss, turnover, cost, price, fee, wage,
        salary, spending, expenditure, budget, debt, investment, assets, worth, valuation, gdp,
        tax, exports, imports, production, consumption, capacity, population, employees,
        workforce, customers, users, visitors, subscribers, deaths, age, size, weight, density,
        speed, latency, throughput, memory, efficiency, accuracy, error, variance, noise, ratio,
        slope, pace, growth rate, rate of change, sensitivity, uncertainty, target, baseline,
        threshold, limit, chance, cumulative, capita, stake, quality, struggle, miss, lack,
        save, add""",
}  # fmt: skip

GRAMMAR: dict[WordClass, str] = {
    ("the", "", 0): "the, these, those",
    ("a", "", 0): "a, an",
    ("its", "", 0): "its, their, theirs, her, his, 's",
    ("it", "", 0): "it, they, she, he, this",
    ("be", "", 0): "is, are, was, were, be, been, being",
    ("at", "", 0): """
        at, in, on, for, inside, across, among, amongst, during, using, in terms of, as of,
        regarding""",
    ("of", "", 0): "of",
    ("with", "", 0): "with",
    ("by", "", 0): "by",
    ("from", "", 0): "from, starting from",
    ("to", "", 0): "to, through, into, →, all the way to, toward, towards",
    ("between", "", 0): "between",
    ("after", "", 0): "after, beyond",
    ("before", "", 0): "before, prior to",
    ("before", "until", 0): "until, till, up until, up to and including",
    ("before", "up to", 0): "up to",
    ("over", "", 0): "over",
    ("except", "", 0): """
        except, except for, other than, apart from, aside from, excluding, with the exception of""",
    ("than", "", 0): "than",
    ("than", "versus", 0): """
        compared to, compared with, relative to, versus, vs, vs., against, in comparison to,
        in comparison with""",
    ("and", "", 0): "and, or, nor, as well as, along with, alongside",
    ("colon", "", 0): ":",
    ("equals", "", 0): "=",
    ("as", "", 0): "as",
    ("open", "", 0): "(, [",
    ("close", "", 0): "), ]",
    ("that", "", 0): "that",
    ("break", "", 0): """
        but, yet, while, whereas, whilst, although, though, despite, so, -, |, even though,
        in contrast, by contrast, conversely, meanwhile, on the other hand, however""",
    ("break", ";", 0): ";",
    ("break", "then", 0): "then, after which",
    ("break", "which", 0): "which",
    ("break", "where", 0): "where, who, when",
    ("verb", "", 0): """
        has, have, had, having, does, do, did, show, shown, indicates, indicate, indicated,
        suggests, suggest, reveal, demonstrate, illustrate, depict, display, present,
        highlights, showcase, reflects, can be seen, can be observed, means, extends, note,
        observe, see, seen, saw, exhibit, records, recorded, recording, register, report, post,
        perform, yield, give, gave, given, get, got, obtain, deliver, produce, generate,
        provide, offer, earn, receive, take, took, need, require, use, spend, spent, hold, held,
        account, make, made, makes up, made up, making up, takes up, represent, contribute,
        constitute, comprise, contain, stand, stood, sit, sat, lie, lay, come, came, occur,
        appear, seem, belong, found, experience, witness, boast, enjoy, cause, bring, brought,
        draws, drew, attract, cover, capture, command, emerge, prove, continue, follow, follows,
        correspond, amounts, amounted, amounting, measure, feature, mark, settle, form,
        stands out, carry, supply, sell, sold, score, scores, scored, allocate, become, became,
        face, suffer, portray, spends, earns, earned, earning, send, divided into, consists of,
        split into, state, say, said, retain, predicted as, labelled, labeled, classified,
        valued, goes to, went to, priced, arrive, happen""",
    ("verb", "elapse", 0): "goes on, went on, wears on, goes by, progresses, proceeds, unfolds",
    ("verb", "rank", 0): "rank, place, ranking, position",
    ("plain", "", 0): """
        &, ., !, ", ', *, /, #, \\, also, still, even, just, relatively, comparatively,
        narrowly, closely, exactly, precisely, overall, general, past, single, individual,
        respectively, respective, already, ever, any, there, here, out, back, own, alone,
        interestingly, importantly, additionally, furthermore, moreover, similarly, likewise,
        lastly, thus, therefore, nevertheless, indeed, in fact, in summary, in conclusion,
        in particular, specifically, for example, for instance, e.g., evident, visible, we,
        annual, annually, plotted, tested, observed, depicted, displayed, studied, ultimately,
        full, successive, consecutive, corresponding, examined, covered, listed, mentioned,
        named, presented, available, specific, particular, somewhere, anywhere, hence, ones, global,
        globally, worldwide, fiscal, according to, on its own, at the other end,
        at the same time, in the same period, over the same period, during the same period,
        on the other side, in turn, in addition, of them""",
    ("degree", "", 0): """
        monthly, yearly, daily, weekly, very, quite, fairly, slightly, slight, somewhat, much,
        far, by far, well, marginally, marginal, modest, moderate, clear, significant,
        substantial, considerable, notable, noticeable, marked, sharp, steep, rapid, slow,
        gradual, gentle, dramatic, strong, weak, pronounced, remarkable, major, minor, huge,
        massive, mild, sudden, drastic, impressive, linear, exponential, further, sustained,
        small, large, big, high, low, narrow, wide, new, mere, a little, a bit""",
    # A noun's kind says what it may count. The figure's own titles add more.
    ("noun", "panel", 0): "panel, chart, plot, subplot, graph, pie, grid, heatmap",
    ("noun", "series", 0): "line, curve, series, row, polygon, shape",
    ("noun", "x", 0): "column, bin, spoke, slice, wedge, section",
    ("noun", "cell", 0): "value, point, data point, bar, cell, marker, dot, segment, reading, box",
    ("noun", "time", 0): """
        year, month, week, day, quarter, season, decade, date, time, period, step, interval,
        stage, timeframe, lead time""",
    ("noun", "group", 0): """
        group, category, type, kind, class, option, setting, condition, case, configuration,
        model, variant, version, method, system, strategy, task, benchmark, dataset, source,
        sector, area, company, firm, country, region, item, choice, answer, level, performer,
        contributor, bracket, field, component, layer""",
    ("noun", "share", 0): "share, percentage, proportion, fraction, portion",
    ("noun", "", 0): """
        figure, image, table, data, statistic, trend, trajectory, pattern, number, amount,
        count, result, rate, performance, height, magnitude, volume, frequency, distribution,
        people, respondents, consumers, pack, presence, participants, predictions, list, spot,
        course, band, length, quantity, individuals, survey, timespan""",
}  # fmt: skip

# A statistic's names. They count only in a figure that has it, as a box does, or as a column.
STATISTICS = {
    "median": "median",
    "q1": "q1, lower quartile, first quartile, 1st quartile, 25th percentile",
    "q3": "q3, upper quartile, third quartile, 3rd quartile, 75th percentile",
    "min": "min, minimum, minima, low, trough, lower whisker, lower bound, floor",
    "max": "max, maximum, maxima, high, peak, upper whisker, upper bound, ceiling",
    "mean": "mean, average",
    "outlier": "outlier",
    "iqr": "interquartile range, iqr",
    "range": "range, spread",
    "error": "error bar, whisker, standard deviation, confidence interval, standard error",
}
# A measure with one of these in its title is itself a change, so "grew" may mean its sign.
CHANGES = words("change growth gain return inflation improvement difference delta profit balance")
PICTURES = words("""
    chart charts graph plot plots image figure histogram heatmap diagram statistic statistics
    treemap table
""")
GETTING = words("lose loses lost losing gain gains gained gaining")  # "gained 5" is no level
HANDLING = words("raise raises raised raising lift lifts lifted lifting shifts shifting")
PASSING = words(
    "past through clears cleared clearing breaks broke breaches breached cracks cracked"
)
BECOMING = words("get gets got getting become becomes became becoming")
LEADS = words("lead advantage edge margin surplus excess")  # "... of A over B"
IDIOMS = words("suffer suffers suffered hit earliest latest clear")
PATTERNS = words("trend trends pattern patterns trajectory distribution shape")
PLACES = words("rank ranking position standing")  # of a measure in which 1 is the top
GUIDES = words("target threshold baseline benchmark guideline limit goal objective average trigger")
BASELINES = words("control baseline untreated placebo original vanilla default reference base")

ENTRIES: list[tuple[str, WordClass]] = [
    *((text, entry) for part in (CUES, NUMBERS, SCOPES, GRAMMAR) for entry, text in part.items()),
    *((more, ("more", *sense)) for (more, _), sense in PARTICULAR.items()),
    *((most, ("most", *sense)) for (_, most), sense in PARTICULAR.items()),
]
