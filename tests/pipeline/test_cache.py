import os
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from figurebook.pipeline.cache import SHARDS, Cache, cache_folder
from figurebook.pipeline.fingerprint import fingerprint

KEY = fingerprint("a key")


def entry_file(folder):
    (path,) = (path for path in folder.rglob("*") if path.is_file())
    return path


def test_an_entry_is_found_by_a_later_run(tmp_path):
    Cache(tmp_path).put(KEY, msgpack.encode("Δ"))
    assert Cache(tmp_path).get(KEY, str) == "Δ"
    assert Cache(tmp_path).get(fingerprint("another key"), str) is None


@given(place=st.integers(0, 200), byte=st.integers(0, 255), cut=st.booleans())
def test_a_damaged_entry_is_a_miss_and_never_another_value(tmp_path_factory, place, byte, cut):
    folder = tmp_path_factory.mktemp("cache")
    value = list(range(100))
    Cache(folder).put(KEY, msgpack.encode(value))
    content = bytearray(entry_file(folder).read_bytes())
    content[place % len(content)] = byte
    entry_file(folder).write_bytes(content[: place % len(content)] if cut else content)
    assert Cache(folder).get(KEY, list[int]) in ([None] if cut else [None, value])


def test_an_entry_of_another_type_is_a_miss(tmp_path):
    Cache(tmp_path).put(KEY, msgpack.encode("text"))
    assert Cache(tmp_path).get(KEY, list[int]) is None


def test_a_pickle_is_never_loaded(tmp_path):
    Cache(tmp_path).put(KEY, pickle.dumps("text"))
    assert Cache(tmp_path).get(KEY, str) is None


def test_a_folder_that_cannot_be_made_only_costs_time(tmp_path):
    (tmp_path / "file").touch()
    cache = Cache(tmp_path / "file" / "cache")
    cache.put(KEY, msgpack.encode("text"))
    cache.prune()
    assert cache.get(KEY, str) is None


def test_the_least_recently_used_entries_go_and_other_files_stay(tmp_path):
    keys = [f"aa{number:062x}" for number in range(8)]
    for key in keys:
        cache = Cache(tmp_path, limit=3500 * SHARDS)
        cache.get(keys[0], bytes)
        cache.put(key, msgpack.encode(os.urandom(1000)))
        if key == keys[0]:
            (tmp_path / "aa" / "notes.txt").write_text("mine")
        cache.prune()
    kept = {path.name for path in (tmp_path / "aa").iterdir()}
    assert kept == {keys[0], keys[6], keys[7], "notes.txt"}


def test_a_build_larger_than_the_limit_keeps_its_own_entries(tmp_path):
    cache = Cache(tmp_path, limit=1)
    cache.put(KEY, msgpack.encode("text"))
    cache.prune()
    assert cache.get(KEY, str) == "text"


def test_the_folder_comes_from_the_option_then_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("FIGUREBOOK_CACHE_DIR", str(tmp_path / "set"))
    assert cache_folder(True, tmp_path / "given") == tmp_path / "given"
    assert cache_folder(True, None) == tmp_path / "set"
    assert cache_folder(False, tmp_path / "given") is None


@pytest.mark.parametrize(("one", "other"), [("\ud800", "\ud801"), (10**30, 10**31), ("a", "b")])
def test_any_two_records_have_different_keys(one, other):
    assert fingerprint(one) == fingerprint(one) != fingerprint(other)
