from figurebook.charts.bundle import make_bundle, vega_bundle


def test_the_shipped_script_is_the_one_that_the_pinned_renderer_makes():
    is_current = vega_bundle() == make_bundle()  # apart, or pytest would compare 900 kB by line
    assert is_current, "run `make pins`"
