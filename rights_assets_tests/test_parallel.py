import os

import pytest

from rights_assets.parallel import in_batches


def test_results_come_in_order():
    assert list(in_batches(sum, range(10), 3)) == [3, 12, 21, 9]


def test_the_share_of_a_worker_that_dies_is_still_done():
    parent = os.getpid()
    assert list(in_batches(lambda batch: sum(batch) if os.getpid() == parent else os._exit(1), range(4), 2)) == [1, 5]


def test_an_error_in_the_work_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(in_batches(lambda batch: 1 / batch[0], [1, 0], 1))
