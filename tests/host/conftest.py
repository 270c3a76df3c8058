import pytest

from tests.support.playing import Evening


@pytest.fixture
def evening():
    evening = Evening("beyond", example=True)
    evening.ada, evening.ben = evening.seat("Ada", "Ines"), evening.seat("Ben", "Old Bram")
    return evening
