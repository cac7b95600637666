"""The order of the seats round the table."""

from collections.abc import Collection

from companion.games.colours import SEATS, Seat


def clockwise(seats: Collection[Seat], first: Seat) -> tuple[Seat, ...]:
    """The seats in playing order from `first`, which need not be one of them."""
    at = SEATS.index(first)
    return tuple(seat for seat in SEATS[at:] + SEATS[:at] if seat in seats)


def opposite(seat: Seat) -> Seat:
    return SEATS[SEATS.index(seat) - 2]


def next_seat(seats: Collection[Seat], after: Seat) -> Seat:
    return clockwise(seats, SEATS[(SEATS.index(after) + 1) % len(SEATS)])[0]
