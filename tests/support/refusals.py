from contextlib import contextmanager

import pytest

from rules.errors import Refusal


@contextmanager
def refused(code, **facts):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert {name: caught.value.facts[name] for name in facts} == facts
