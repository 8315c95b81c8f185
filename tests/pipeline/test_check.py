import json

from figurebook.pipeline import check
from figurebook.pipeline.runner import Runner
from figurebook.sources.folder import open_folder
from tests.pipeline.conftest import Recording
from tests.sites import FERRIES, write


def test_results_stream_in_order_while_little_is_read_ahead(tmp_path, warm, monkeypatch):
    monkeypatch.setattr(check, "BATCH", 2)
    write(tmp_path, {"batch.jsonl": (json.dumps({"description": FERRIES}) + "\n") * 9})
    executor = Recording(warm)
    with Runner(None, executor=executor) as runner:
        for position, checked in enumerate(check.check_folder(open_folder(tmp_path), runner), 1):
            assert checked.entry.source.position == position
            assert len(executor.steps) < position + 4
    assert executor.steps == ["read_source"] * 9
