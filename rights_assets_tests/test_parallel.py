import os

import pytest

from rights_assets.errors import Unusable
from rights_assets.parallel import _usable_cores, in_batches


def test_results_come_in_order():
    assert list(in_batches(sum, range(10), 3)) == [3, 12, 21, 9]


@pytest.mark.skipif(_usable_cores() < 2, reason="needs two cores, and Linux")
def test_a_worker_that_dies_is_one_message():
    with pytest.raises(Unusable, match="worker process was ended"):
        list(in_batches(lambda batch: os._exit(1), range(4), 2))


def test_an_error_in_the_work_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(in_batches(lambda batch: 1 / batch[0], [1, 0], 1))
