"""What one server takes. A whole school may share one address, so those limits are wide."""

from time import monotonic

from stoneage_nb.core.errors import StoneAgeError

PAGES = 1000
ROOMS = 20_000
ROOMS_PER_DEVICE = 100
CLASSES = 500
CLASSES_PER_DEVICE = 50
TEACHER_DEVICES = 20
"""Beyond this, the device that came first has to use the key again."""
PUPILS = 400
POLLS = 100
RESULTS = 10_000
STEPS = 10_000
NICKNAME = 24
QUESTION = 200
CHOICE = 40
CHOICES = 6
UPLOAD_BYTES = 7_000_000
PLAYOUTS = 1000
SIMULATED_GAMES = 2000
TRIALS = 100_000

REQUESTS_PER_SECOND = 40
"""For one page. A request that keeps the server busy counts as several."""
REQUEST_BURST = 200
SECONDS_PER_REQUEST = 0.01
DEAREST_REQUEST = 50
"""So that one slow request, such as the first for a lesson, never locks a page out."""
PER_ADDRESS_PER_MINUTE = 1000
"""Pages opened, rooms made and wrong codes, together."""

IDLE_SECONDS = 60
"""After this long with nobody looking, a room or class leaves memory."""
PING_SECONDS = 20
"""A browser that does not answer within this long has left."""
DRAFT_SECONDS = 3600
KEPT_DAYS = 30


class Refusal(StoneAgeError):
    """Something that this visitor may not do, or not now."""


class Allowance:
    """A store of tokens that refills at a steady rate."""

    def __init__(self, per_second: float, most: float) -> None:
        self._per_second, self._most = per_second, most
        self._tokens, self._counted_at = most, monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._tokens = min(self._most, self._tokens + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._tokens

    @property
    def full(self) -> bool:
        return self.left >= self._most

    def spend(self, tokens: float = 1) -> None:
        self._tokens = max(self.left - tokens, -self._most)
