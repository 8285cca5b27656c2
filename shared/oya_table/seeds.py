"""Seeds for shuffles: a SHA-256 pool of hardware noise, press timing and all earlier boots."""

from binascii import hexlify, unhexlify
from collections.abc import Callable
from hashlib import sha256

from .storage.documents import Documents

_NOISE = 2048  # bytes before each seed; the oscillator's bits are biased
_HELPING = 512  # of them at a time, to keep the keys responsive
_MOST_SPARES = 50


class Seeds:
    def __init__(self, entropy: Callable[[int], bytes], documents: Documents) -> None:
        self._entropy = entropy
        self._documents = documents
        self._pool = b""
        self._presses: list[int] = []
        self._noise_due = _NOISE
        self._spare_keys: str | None = None  # Only these are kept at hand, since they are small.

    def pressed(self, moment: int) -> None:
        """By the finest clock that there is."""
        self._presses.append(moment)

    def idle_work(self) -> bool:
        """Gather what the next seed needs. False once it has everything."""
        if not self._pool:
            pool = sha256((self._documents.read("pool") or b"") + self._entropy(64)).digest()
            self._documents.write("pool", sha256(b"next boot" + pool).digest())
            self._pool = pool
        elif self._presses:
            self._stir(b"".join([moment.to_bytes(4, "big") for moment in self._presses]))
            self._presses = []
        elif self._noise_due > 0:
            self._stir(self._entropy(_HELPING))
            self._noise_due -= _HELPING
        elif self._spare_keys is None:
            self._note_keys(self._spares())
        else:
            return False
        return True

    def seed_for(self, night: int, number: int) -> bytes:
        """A round that was undone gets its old seed again."""
        self._ready()
        wanted = f"{night}-{number}"
        if f" {wanted} " in (self._spare_keys or ""):
            for key, seed in self._spares():
                if key == wanted:
                    return unhexlify(seed)
        return self.fresh()

    def fresh(self) -> bytes:
        self._ready()
        fresh = sha256(b"seed" + self._pool).digest()
        self._stir(b"used")
        self._noise_due = _NOISE
        return fresh

    def night_identity(self) -> str:
        """Sixteen random hexadecimal digits, from which no seed can be worked out."""
        self._ready()
        return hexlify(sha256(b"night" + self._pool).digest()[:8]).decode()

    def keep(self, night: int, number: int, seed: bytes) -> None:
        """Call before undoing the start of a round."""
        self._ready()
        kept = [f"{night}-{number}", hexlify(seed).decode()]
        spares = self._spares()
        if kept not in spares:
            others = [spare for spare in spares if spare[0] != kept[0]]
            self._save(others[1 - _MOST_SPARES :] + [kept])

    def forget(self, night: int) -> None:
        """For a new night, whose number a deleted one may have had."""
        self._ready()
        spares = self._spares()
        others = [spare for spare in spares if not spare[0].startswith(f"{night}-")]
        if others != spares:
            self._save(others)

    def _save(self, spares: list[list[str]]) -> None:
        self._documents.save("seeds", spares)
        self._note_keys(spares)

    def _spares(self) -> list[list[str]]:
        """The seeds of rounds that were undone, each after its night and round."""
        spares: list[list[str]] = self._documents.load("seeds", [])
        return spares

    def _note_keys(self, spares: list[list[str]]) -> None:
        self._spare_keys = " " + " ".join([key for key, _ in spares]) + " "

    def _ready(self) -> None:
        while self.idle_work():
            pass

    def _stir(self, data: bytes) -> None:
        self._pool = sha256(self._pool + data).digest()
