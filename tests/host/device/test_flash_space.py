import random

import pytest

from oya_host.chip.image import files_of, image_of, mounted
from oya_host.device.blocks import blocks_for
from oya_host.errors import OyaError


@pytest.mark.parametrize("seed", range(5))
def test_the_estimate_covers_what_littlefs_takes_and_little_more(seed):
    chance = random.Random(seed)
    sizes = {
        f"code/{chance.choice('abc')}/module{n}.mpy": chance.choice((0, 90, 512, 513, 4096, 9000))
        for n in range(60)
    }
    files = {path: chance.randbytes(size) for path, size in sizes.items()}
    image = image_of(files)
    assert files_of(image) == files
    assert 0 <= blocks_for(sizes) - mounted(bytearray(image)).used_block_count <= 12


def test_more_than_fits_is_refused():
    with pytest.raises(OyaError, match="do not fit"):
        image_of({"big": bytes(352 * 4096)})
