import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from assessor.blas import THREADS_VARIABLE, one_thread


def threads():
    return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}


@pytest.fixture(autouse=True)
def two_threads(monkeypatch):
    monkeypatch.delenv(THREADS_VARIABLE, raising=False)
    with threadpool_limits(2, "blas"):
        if threads() != {2}:
            pytest.skip("this BLAS cannot be given two threads")
        yield


def test_the_callers_threads_come_back_after_a_refusal():
    with pytest.raises(ValueError), one_thread():
        assert threads() == {1}
        raise ValueError
    assert threads() == {2}


def test_they_come_back_when_calls_overlap():
    first, second = one_thread(), one_thread()
    first.__enter__(), second.__enter__()
    first.__exit__(None, None, None), second.__exit__(None, None, None)
    assert threads() == {2}


def test_a_choice_in_the_environment_stands(monkeypatch):
    monkeypatch.setenv(THREADS_VARIABLE, "2")
    with one_thread():
        assert threads() == {2}
