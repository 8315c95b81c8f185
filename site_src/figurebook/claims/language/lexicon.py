"""The English that the checker knows. Entries are separated by commas; endings are ignored."""

from figurebook.claims.language.terms import Tag

# (tag, kind, sign): entries. A cue's kind is its sense: "" for plain size, "good" where the measure
# decides which way is better, and otherwise a key of QUALITIES.
WORDS: dict[tuple[Tag, str, int], str] = {
    (Tag.SUPER, "", 1): """
        highest, largest, greatest, biggest, tallest, longest, widest, deepest, busiest, top,
        topmost, uppermost, outermost, dominant, dominates, dominated, dominate, dominating,
        predominant, modal, commonest, darkest, brightest, thickest, densest, fullest, favourite,
        favorite, loudest""",
    (Tag.SUPER, "", -1): """
        lowest, smallest, shortest, narrowest, shallowest, fewest, least, bottom, innermost,
        thinnest, rarest, quietest, tightest""",
    (Tag.SUPER, "good", 1): """
        best, leaders, strongest, easiest, best-performing, top-performing, leader,
        highest-performing, top-ranked, top-scoring, winner, optimal, optimum, on top, best-selling,
        highest-scoring, highest-ranked, top performer, excels, cleanest, safest, highest-rated,
        top-rated, best-rated""",
    (Tag.SUPER, "good", -1): """
        worst, weakest, hardest, poorest, worst-performing, toughest, lowest-performing,
        lowest-scoring, lowest-ranked, last place, ranks last, ranked last, comes last, came last,
        finishes last, is last, are last, dirtiest, lowest-rated, worst-rated""",
    (Tag.SUPER, "steep", 1): "steepest, sharpest",
    (Tag.SUPER, "steep", -1): "gentlest",
    (Tag.SUPER, "steady", 1): "steadiest, flattest, most even, most uniform",
    (Tag.SUPER, "gap", -1): "closest",
    (Tag.SUPER, "gap", 1): "furthest apart, farthest apart, widest apart",
    (Tag.PEAK, "", 1): """
        peak, maximum, max, high point, record high, all-time high, tops out, apex, topped out,
        topping out, crest, zenith, maxes out, mode, high of, new high, maximized, maximised""",
    (Tag.PEAK, "", -1): """
        minimum, trough, low point, record low, all-time low, bottoms out, nadir, bottomed out,
        bottoming out, low of, valley, new low, minimized, minimised""",
    (Tag.COMP, "", 1): """
        higher, larger, greater, bigger, taller, longer, wider, deeper, more, busier, darker,
        thicker, louder""",
    (Tag.COMP, "", -1): """
        lower, smaller, shorter, narrower, shallower, less, fewer, thinner, quieter""",
    (Tag.COMP, "good", 1): "better, stronger, easier, superior",
    (Tag.COMP, "good", -1): "worse, weaker, harder, poorer, inferior",
    (Tag.COMP, "steep", 1): "steeper, sharper",
    (Tag.COMP, "steady", 1): "steadier, flatter",
    (Tag.BEAT, "", 1): """
        above, exceed, outnumber, outsell, outsold, outweigh, enclose, tops, topped, in excess of,
        dwarf, outstrip, outpace, outearn""",
    (Tag.BEAT, "", -1): "below, beneath, underneath, short of, shy of, undercut",
    (Tag.BEAT, "good", 1): """
        outperform, beat, beaten, outscore, ahead, ahead of, lead, led, win, won, edges out,
        edged out, improves on, improves upon, improves over, leads, outrank, surpass,
        in front of""",
    (Tag.BEAT, "good", -1): """
        trail, lag, behind, underperform, lags behind, trails behind, lagging behind,
        trailing behind, lagged behind, loses to""",
    (Tag.MOVE, "", 1): """
        rise, rose, risen, increase, grow, grew, grown, growth, climb, gain, jump, surge, spike,
        soar, upward, upwards, uptick, upturn, uptrend, up, expand, expansion, raise, boost, lift,
        add, swell, ascend, widen, escalate, positive trend, positive slope""",
    (Tag.MOVE, "", -1): """
        fall, fell, fallen, decrease, decline, drop, dip, shrink, shrank, shrunk, downward,
        downwards, downturn, downtrend, down, plunge, plummet, slip, slide, slid, sink, sank,
        reduce, reduction, cut, lose, lost, loss, descend, diminish, narrow, contract, ease,
        collapse, decay, lowers, lowered, lowering, slump, dwindle, taper, negative trend, shorten,
        negative slope, tumble, drop-off, penalty""",
    (Tag.MOVE, "good", 1): "improve, improvement, benefit, help, strengthen",
    (Tag.MOVE, "good", -1): """
        worsen, degrade, degradation, deteriorate, deterioration, hurt, weaken""",
    (Tag.MOVE, "again", 1): "recover, recovery, rebound, resurgence",
    (Tag.MOVE, "either", 0): "change, go, goes, went, move, shift, swing, swung",
    (Tag.MOVE, "gap", 1): "diverge",
    (Tag.MOVE, "gap", -1): "converge",
    (Tag.FLAT, "", 0): """
        flat, stable, constant, unchanged, barely changes, hardly changes, hover, little change,
        no change, stagnant, stagnate, changes little, varies little, stability, holds steady,
        held steady, remains steady, remained steady, stays steady, barely moves""",
    (Tag.FLAT, "late", 0): """
        plateau, level off, levels off, leveled off, levelled off, leveling off, levelling off,
        flatten, saturate, stabilize, stabilise, stabilization, levels out""",
    (Tag.WAVER, "", 0): """
        fluctuate, fluctuation, oscillate, ups and downs, up and down, volatility, rises and falls,
        peaks and troughs, peaks and valleys, non-monotonic, zigzag, erratic""",
    (Tag.CROSS, "", 1): """
        overtake, overtook, overtaken, pass, pulls ahead of, pulled ahead of, moves ahead of,
        crosses above, takes the lead, edged past, edges past, leapfrog""",
    (Tag.CROSS, "", -1): "overtaken by, surpassed by, crosses below",
    (Tag.CROSS, "", 0): "cross, crossover, intersect, cross over, swap places",
    (Tag.FOLLOW, "", 0): "followed by, followed closely by, trailed by",
    (Tag.ALIKE, "same", 0): """
        same, equal, identical, tie, tied, match, equally, level with, are level, were level""",
    (Tag.ALIKE, "similar", 0): """
        similar, comparable, on par, on a par, nearly identical, similarly to, almost identical,
        nearly equal, almost equal, roughly equal, nearly the same, comparably, almost the same,
        about the same, roughly the same, close together, virtually identical, approximately equal,
        neck and neck, nearly matches, perform similarly, score similarly, very close, almost level,
        nearly level with, nearly tied, almost tied, virtually tied, essentially tied""",
    (Tag.ALIKE, "differ", 0): "differ, separate, apart, within",
    (Tag.CORRELATE, "", 0): """
        correlate, correlation, relationship, associated, association, related, proportional,
        goes with""",
    (Tag.GAP, "", 0): """
        gap, difference, margin, advantage, offset, disparity, lead of, edge over, separation,
        discrepancy""",
    (Tag.TOTAL, "", 0): """
        total, together, combined, sum, add up, adds up, added up, jointly, collectively,
        between them, altogether, upper edge, top edge, aggregate, adding up, put together,
        taken together""",
    (Tag.MEAN, "", 0): "average, mean, on average",
    (Tag.SPREAD, "", 0): "spread, variability, variation, vary, varies, varied, dispersion",
    (Tag.ASPECT, "median", 0): "median",
    (Tag.ASPECT, "q1", 0): "lower quartile, first quartile",
    (Tag.ASPECT, "q3", 0): "upper quartile, third quartile",
    (Tag.ASPECT, "min", 0): "lower whisker, floor, lower bound",
    (Tag.ASPECT, "max", 0): "upper whisker, ceiling, upper bound",
    (Tag.ASPECT, "slope", 0): "slope, gradient",
    (Tag.ASPECT, "outlier", 0): "outlier",
    (Tag.ASPECT, "interquartile range", 0): "interquartile range, iqr, interquartile spread",
    (Tag.ASPECT, "error bar", 0): """
        error bar, whisker, uncertainty, standard deviation, confidence interval, standard error""",
    (Tag.ASPECT, "diagonal", 0): """
        diagonal, correct, correctly, recognized, recognised, true positives""",
    (Tag.ASPECT, "off the diagonal", 0): """
        off-diagonal, off the diagonal, confusion, confused, misclassification, misclassified,
        mistake, mistaken""",
    (Tag.QUANT, "all", 0): "all, every, each, both, regardless of, either",
    (Tag.QUANT, "always", 0): """
        always, consistently, throughout, invariably, everywhere, entire, whole, across the board,
        uniformly, wherever, whenever, completely, at all times, entirely, entire range,
        whole range, full range, from start to finish, from beginning to end""",
    (Tag.QUANT, "most", 0): """
        nearly all, almost all, almost every, nearly every, almost always, nearly always""",
    (Tag.QUANT, "generally", 0): """
        generally, typically, usually, mostly, tend, largely, broadly, in general, mainly,
        predominantly""",
    (Tag.QUANT, "often", 0): "often, frequently, many",
    (Tag.QUANT, "some", 0): "some, sometimes, several, occasionally, multiple, certain, a few",
    (Tag.QUANT, "none", 0): "no, none, neither",
    (Tag.QUANT, "never", 0): "never, at no point, nowhere",
    (Tag.NOT, "", 0): """
        not, doesn't, don't, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, cannot,
        no longer, fails to, fail to, failed to, nor""",
    (Tag.ONLY, "", 0): "only, sole, solely",
    (Tag.OTHERS, "", 0): "other, others, rest, remaining, competitors, alternatives, counterparts",
    (Tag.MANNER, "steadily", 0): "steadily, steady, progressively, smoothly",
    (Tag.MANNER, "monotonic", 0): """
        monotonically, monotonic, continuously, continuous, consistent, continually, strictly,
        uninterrupted, without interruption, without exception, constantly, unbroken, year on year,
        year-on-year, year over year, year-over-year, year after year, month to month, year to year,
        month on month, month over month""",
    (Tag.BASIS, "relative", 0): """
        relative, in relative terms, proportionally, in proportion, in percentage terms""",
    (Tag.BASIS, "absolute", 0): "absolute, in absolute terms, in magnitude",
    (Tag.POLAR, "", 1): "positive, positively, surplus, direct, directly",
    (Tag.POLAR, "", -1): "negative, negatively, inverse, inversely, sub-zero, below freezing",
    (Tag.POLAR, "noun", -1): "deficit, outflow",
    (Tag.EDGE, "verb", -1): """
        start, begin, began, begun, opens, starts out, starts off, started off""",
    (Tag.EDGE, "", -1): "initial, initially, earliest, outset, at first",
    (Tag.EDGE, "verb", 1): "end, finish, ends up, ended up, conclude, closes, closing, culminate",
    (Tag.EDGE, "", 1): "final, last, latest, most recent",
    (Tag.RANGE, "", 0): "range, span",
    (Tag.REACH, "", 0): "reach, hit, attain, meet, met, achieve, clears, cleared, touch",
    (Tag.STAY, "", 0): "stay, remain, remains, remained, keep, kept, maintain",
    (Tag.AMONG, "", 0): """
        one of the, among the, include, such as, like, e.g., for example, for instance, especially,
        particularly, notably in, among those""",
    (Tag.VAGUE, "", 0): """
        earlier, later, mid, middle, latter, former, previous, prior, next, these, those, preceding,
        halfway, first half, second half, midway, intermediate, interim, subsequent, early, late,
        somewhere, elsewhere, at times, same period, same time, same year, same interval,
        same range, this period, that period, this time, that time, that year, this year,
        this range, that range, this interval, this point, that point, this stage, this group,
        this region, this phase, baselines, lower end, higher end, other end, low end, high end,
        upper end, phase, regime, tier, subset, otherwise, partially, partly, in places, side,
        top end, bottom end, on the right, on the left, to the right, to the left, on its right,
        on its left, effect, impact, influence, lower left, lower right, upper left, upper right,
        top left, top right, bottom left, bottom right, hold up, held up, keep up, kept up,
        catch up, caught up""",
    (Tag.VAGUE, "time", 0): """
        recent, recently, eventually, briefly, brief, temporarily, temporary, shortly, soon,
        finally""",
    (Tag.VAGUE, "local", 0): "local, another, secondary",
    (Tag.VAGUE, "onward", 0): """
        thereafter, afterward, afterwards, onward, onwards, after that, after which, since then,
        from there, from then on, after this, subsequently, beyond that, after the peak,
        remainder""",
    (Tag.THE, "", 0): "the",
    (Tag.A, "", 0): "a, an",
    (Tag.ITS, "", 0): "its, their, her, his",
    (Tag.IT, "", 0): "it, they, she, he, this",
    (Tag.PREP, "at", 0): """
        at, in, on, for, across, among, amongst, during, using, when, per, in terms of, as of,
        inside, given, under""",
    (Tag.PREP, "of", 0): "of",
    (Tag.PREP, "with", 0): "with",
    (Tag.PREP, "by", 0): "by",
    (Tag.PREP, "from", 0): "from",
    (Tag.PREP, "to", 0): "to, through, into, →, all the way to, toward, towards",
    (Tag.PREP, "between", 0): "between",
    (Tag.PREP, "after", 0): "after, beyond, past, following",
    (Tag.PREP, "since", 0): "since, starting from, starting in, beginning in",
    (Tag.PREP, "before", 0): "before, prior to",
    (Tag.PREP, "until", 0): "until, till, up to and including, up until",
    (Tag.PREP, "except", 0): """
        except, except for, other than, apart from, aside from, excluding, with the exception of,
        save for, barring""",
    (Tag.PREP, "over", 0): "over",
    (Tag.THAN, "", 0): """
        than, compared to, compared with, relative to, versus, vs, vs., against, in comparison to,
        in comparison with, that of, those of, as much as, as many as""",
    (Tag.AND, "", 0): "and, &, or, as well as",
    (Tag.COLON, "", 0): ":",
    (Tag.OPEN, "", 0): "(, [",
    (Tag.CLOSE, "", 0): "), ]",
    (Tag.THAT, "", 0): "that",
    (Tag.BREAK, "", 0): """
        ;, but, while, whereas, whilst, although, though, yet, despite, so, -, |, even though,
        in contrast, by contrast, conversely, meanwhile, on the other hand, however""",
    (Tag.BREAK, "then", 0): "then",
    (Tag.BREAK, "which", 0): "which, where, who, at which point",
    (Tag.BREAK, "instead", 0): "rather than, instead of, unlike",
    (Tag.HEDGE, "", 0): """
        may, might, could, would, should, probably, likely, presumably, perhaps, possibly, if,
        unless, whether, expected, unclear, potential, potentially, hypothetically, necessarily,
        must, unlikely, assuming, extrapolating, ?, ideally, seemingly, forecast to, need not""",
    (Tag.CAUSE, "", 0): """
        because, due to, owing to, thanks to, caused by, driven by, attributed to, attributable to,
        consistent with, suggesting, implying, reflecting, reflect, highlighting, underscoring,
        indicating, explain, as a result of, stem from, pointing to, points to, hinting, signaling,
        signalling, emphasizing, warrant, meaning, so that""",
    (Tag.FRAME, "", 0): """
        axis, axes, x-axis, y-axis, legend, tick, gridline, labeled, labelled, label, title, titled,
        colorbar, colourbar, color bar, colour bar, color scale, colour scale, increments, caption,
        annotation, annotated, font, background, footnote, subtitle, sorted, arranged, ordered by,
        listed from, corner, clockwise, up the side, along the bottom, down the side, logarithmic,
        log scale, linear scale""",
    (Tag.FOREIGN, "", 0): """
        without, variance, shaded, noise, footprint, rate of change, growth rate, rate of growth,
        rate of increase, rate of decline, pace, acceleration, accelerate, ratio, per capita,
        density, cumulative, tail, skew, skewed, overlap, curvature, sample size, p-value,
        significance, efficiency, trade-off, tradeoff, returns, sensitivity, sensitive, robust,
        robustness, cost-effective, bubble size, marker size, trend line, slows, slowed, slowing,
        slowdown, confidence, error, errors, memory, cost, speed, latency, price, challenge,
        weakness, bottleneck, compromise, remove, save, eliminate, discard, miss, lack, struggle""",
    (Tag.VERB, "be", 0): "is, are, was, were, be, been, being, become, became",
    (Tag.VERB, "report", 0): """
        show, shown, indicates, indicate, indicated, suggests, suggest, reveal, demonstrate,
        illustrate, depict, display, present, confirm, highlights, portray, means, note, observe,
        see, seen, saw, implies, showcase, signify""",
    (Tag.VERB, "", 0): """
        has, have, had, having, does, do, did, will, exhibit, record, register, report, post,
        perform, yield, give, gave, get, got, obtain, deliver, produce, generate, provide, offer,
        earn, receive, take, took, need, require, use, spend, spent, hold, held, account, make,
        made, makes up, make up, made up, making up, takes up, represent, contribute, constitute,
        comprise, contain, stand, stood, sit, sat, lie, lay, come, came, occur, happen, appear,
        seem, belong, found, experience, undergo, witness, boast, enjoy, cause, bring, brought,
        draw, drew, attract, cover, capture, claim, command, emerge, prove, continue, follow,
        correspond, amount to, amounts to, amounting to, measure, read, feature, mark, run, ran,
        land, settle, rank, place, position, project, forecast, estimate, sell, sold, consume,
        suffer, face, leave, retain, form, stands out, look, turn, fare, supply, carry, finds,
        cluster, concentrate, achieved by, held by, belongs to, recorded by, goes to, account for,
        responsible for, handle, serve, send, sent, solve, resolve""",
    (Tag.PLAIN, "", 0): """
        ., !, ", ', 's, *, /, =, #, %, ~, ≈, ±, \\, as, also, again, still, even, just, relatively,
        comparatively, bit, wide, narrowly, closely, comfortably, easily, roughly, approximately,
        approximate, approx, approx., about, around, exactly, precisely, overall, general, net,
        single, individual, respectively, respective, already, ever, any, there, here, now, off,
        out, back, away, own, alone, interestingly, importantly, surprisingly, additionally,
        furthermore, moreover, similarly, likewise, finally, thus, therefore, hence, nevertheless,
        nonetheless, indeed, in fact, in summary, in conclusion, in short, in particular,
        specifically, evident, evidently, apparent, visible, visibly, visually, we, you, chart,
        graph, plot, figure, image, table, data, trend, trajectory, pattern, value, level, number,
        amount, count, score, result, rate, share, percentage, proportion, fraction, performance,
        performer, point, bar, column, line, curve, series, slice, segment, wedge, band, cell, row,
        box, polygon, shape, marker, dot, area, bin, item, entry, choice, answer, response, metric,
        contributor, portion, part, period, time, timeframe, timeline, interval, step, stage, year,
        month, week, day, quarter, season, decade, course, annual, monthly, yearly, daily, weekly,
        height, length, reading, magnitude, volume, frequency, distribution, one, ones, plotted,
        tested, evaluated, observed, listed, depicted, compared, studied, available, mentioned,
        named, target, threshold, limit, objective, guideline, goal, baseline, reference, spot,
        ranking, order, respondents, people, units, dollars, euros, u.s., us, usd, scale,
        incrementally, success, outcome, whose, panel, subplot, both of which, narrow band,
        narrow range, trigger, cap, cutoff, standard, full, projection, highly, seconds, minutes,
        hours, degrees, can, ordering, person, spectrum, horizontal, vertical, summary, extrema,
        as many, as much, additional, extra, once again, once more, in turn, actually, simply,
        ultimately, at the same time, predictions, predicted, in addition, in addition to this,
        movements, side by side, from left to right, left to right, matrix, successive, consecutive,
        trial, sample, perfectly""",
    (Tag.PLAIN, "degree", 0): """
        very, quite, rather, fairly, slightly, slight, somewhat, much, far, by far, well,
        marginally, marginal, modest, modestly, moderate, moderately, clear, clearly, significant,
        significantly, substantial, substantially, considerable, considerably, notable, notably,
        noticeable, noticeably, marked, markedly, sharp, sharply, steep, steeply, rapid, rapidly,
        quickly, slowly, slow, gradual, gradually, gentle, gently, dramatic, dramatically, strong,
        strongly, weak, weakly, pronounced, distinct, remarkable, remarkably, striking, major,
        minor, huge, massive, mild, mildly, sudden, suddenly, drastically, drastic, impressive,
        linearly, linear, exponentially, exponential, further, meaningful, meaningfully, real,
        appreciable, appreciably, obvious, sustained""",
    (Tag.PLAIN, "near", 0): """
        little, almost, nearly, near, close, virtually, essentially, barely, hardly, minimal,
        negligible""",
    (Tag.PLAIN, "size", 0): "small, large, big, long, high, low, short",
    (Tag.PLAIN, "group", 0): """
        group, category, type, kind, class, option, setting, condition, case, configuration,
        variant, version, model, method, approach, system, strategy, algorithm, technique, task,
        benchmark, dataset, source, component, modes, architecture, family, attribute, dimension,
        product, property, age band, age group, age bracket""",
}  # fmt: skip

# Comparisons that a tie satisfies: (sense, sign): entries.
OR_EQUAL = {
    ("", 1): """
        at least as high as, at least as large as, matches or exceeds, equals or exceeds,
        meets or exceeds, at or above, equal to or higher than, greater than or equal to""",
    ("", -1): "at or below, equal to or lower than, less than or equal to",
    ("good", 1): """
        at least as good as, at least as well as, matches or outperforms, matches or beats,
        matches or surpasses, equal to or better than, as good as or better than""",
}

# Adjectives that "more", "most", "less" and "least" turn into cues: (sense, sign): entries.
GRADED: dict[tuple[str, int], str] = {
    ("", 1): """
        popular, common, frequent, frequently, prevalent, numerous, populous, populated, used,
        visited, substantial, pronounced, abundant, preferred, chosen, cited, widely, commonly,
        often, active, intense, represented, favored, favoured, strongly""",
    ("salient", 1): """
        important, significant, notable, dramatic, prominent, valuable, marked, noticeable,
        striking, interesting, remarkable""",
    ("good", 1): "accurate, accurately, reliable, reliably, precise, helpful",
    ("apt", 1): "effective, successful",
    ("good", -1): "difficult, challenging, harmful, damaging",
    ("efficient", 1): "efficient",
    ("cheap", -1): "expensive, costly",
    ("cheap", 1): "affordable, economical",
    ("steady", 1): "stable, consistent, steady, uniform",
    ("steady", -1): "volatile, variable, erratic",
    ("steep", 1): "rapid, rapidly, steeply, sharply, quickly",
    ("steep", -1): "slowly, gradually, gradual, gently",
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
# sense: (words of measures that are high when it applies, words of measures that are low)
QUALITIES = {
    "fast": (
        "speed throughput velocity speedup fps bandwidth mbps mph tok",
        "time latency duration delay wait runtime ms sec second minute hour min s",
    ),
    "cheap": ("", "cost price rent fee fare expense spending $ € £ usd"),
    "hot": ("temperature °c °f", ""),
    "wet": ("rain rainfall precipitation", ""),
    "efficient": ("efficiency", ""),
    "heavy": ("weight mass kg", ""),
}

# Words that qualify the number after them, and those that qualify the number before them.
BEFORE_AMOUNT = {
    "about": """
        about, approximately, approx, approx., roughly, around, near, close to, circa, some,
        an estimated, estimated, ~, ≈""",
    "nearly": """
        nearly, almost, just under, just below, slightly under, slightly below, nearing,
        approaching, approaches, approach, a little under, slightly less than, just shy of,
        just short of, not quite""",
    "just over": """
        just over, just above, slightly over, slightly above, a little over, slightly more than""",
    "above": """
        more than, greater than, higher than, over, above, exceed, in excess of, upwards of,
        surpass, tops, topped, topping, larger than, longer than, >, beat, pass, cross""",
    "at least": "at least, no less than, no fewer than, no lower than, ≥",
    "below": """
        less than, fewer than, lower than, under, below, short of, smaller than, shorter than, <,
        beneath""",
    "at most": "at most, up to, no more than, no higher than, no greater than, ≤",
}  # fmt: skip
AFTER_AMOUNT = {
    "at least": "or more, or higher, or above, or greater, and above",
    "at most": "or less, or lower, or below, or fewer, or under",
}
UNIT_WORDS = {
    "points": "percentage points, percentage-point, points, pp, pts, percent points",
    "times": "times, fold, ×, x",
    "orders": "orders of magnitude",
    "%": "percent, per cent",
}
MULTIPLES = {"twice": 2, "double": 2, "triple": 3, "treble": 3, "quadruple": 4, "halve": 0.5}
PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "tenth": 10}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()

# Nouns that say which dimension "every ..." ranges over, beside those that the figure supplies.
PANEL_NOUNS = "panel, chart, plot, subplot, graph, pie, subfigure, facet"
SERIES_NOUNS = "line, curve, series, row, polygon, band"
POSITION_NOUNS = "column, bin, spoke, slice, step, interval, position"
STEP_NOUNS = """
    year, month, week, day, hour, step, stage, level, position, rank, epoch, iteration, round,
    cycle, layer"""
TIME_NOUNS = "year, month, week, day, quarter, season, period, time, decade, date"
MARK_NOUNS = """
    line, curve, bar, series, marker, point, dot, circle, square, triangle, diamond, area, band,
    slice, segment, polygon, box, column, wedge, star, trace"""
GUIDE_NOUNS = """
    target, threshold, baseline, benchmark, guideline, limit, goal, objective, reference, average,
    chance, line"""
BASELINES = "control, baseline, untreated, placebo, original, vanilla, default, reference, base"
