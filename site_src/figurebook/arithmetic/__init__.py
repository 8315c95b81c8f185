"""Assertions about a figure's values, and whether they hold. Nothing here reads a sentence.

judge(table_of(figure), Value(Selection(series=("Tram",), x=("2019",)), Amount(26)))
"""
