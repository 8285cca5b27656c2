import filelock
import pytest

from oya_host.site.build import write_site


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """What `make site` writes. It is built once, however many processes run the tests."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    folder = shared / "hosted/oya"
    with filelock.FileLock(shared / "site.lock"):
        if not folder.exists():
            write_site(folder)
    return folder
