"""Whose result each seat's is, and whom a game remembers after they have gone."""

from msgspec import structs

from companion.games.colours import Seat
from companion.games.protocol import ComputerStanding, Person, Standing
from companion.table import _computers
from companion.table._faults import asking
from companion.table.company import Company
from companion.table.names import name_key
from companion.table.play import AnyPlay

_MOST_REMEMBERED = 128


def following(play: AnyPlay, company: Company) -> AnyPlay:
    """A result goes with whoever sits there, until it is made. An empty seat's stays put."""
    if play.game.over and play.holders is not None:
        return play
    names = {player.id: player.name for player in company.players}
    holders = {
        each.seat: Person(each.id, names.get(each.id, each.name), each.seat, each.computer)
        for each in play.holders or ()
    }
    made = () if play.holders is None else asking(play, play.game.settled_seats, ())
    for player in company.players:
        if player.seat in play.game.seats and player.seat not in made:
            holders[player.seat] = Person(player.id, player.name, player.seat, player.computer)
    gone = [(number, name) for number, name in play.people.items() if number not in names]
    people = {player.id: player.name for player in company.players if not player.computer}
    taken = (*play.ever_taken, *company.taken)
    followed = structs.replace(
        play,
        holders=tuple(holders.values()),
        people=dict(gone[-_MOST_REMEMBERED:]) | people,
        ever_taken=tuple(seat for seat in play.game.seats if seat in taken),
    )
    unchanged = (play.holders, play.people, play.ever_taken)
    same = unchanged == (followed.holders, followed.people, followed.ever_taken)
    return play if same else followed


def known_as(name: str, plays: list[AnyPlay], company: Company) -> int | None:
    """The id that someone had who left under this name, by which a game still knows them."""
    here, key = {player.id for player in company.players}, name_key(name)
    known = (each for play in plays for each in reversed(play.people.items()))
    return next((n for n, called in known if n not in here and name_key(called) == key), None)


def reseated(play: AnyPlay, company: Company) -> tuple[AnyPlay, Company]:
    """Gives a resumed game's seats back to those who are here, and keeps them for the rest."""
    kept = dict[Seat, Person]()
    computers = [each.name for each in company.computers.values()]
    for seat, owner in play.kept_for.items():
        by_id = (player for player in company.players if player.id == owner.id)
        namesake = None if owner.name in computers else company.named(owner.name)
        player = None if owner.computer else next(by_id, None) or namesake
        if company.sitting(seat) not in (None, player):
            continue  # someone has chosen to take over
        if owner.computer:
            company, _ = _computers.seated(company, seat, owner.computer, owner.name)
        elif player:
            company = company.vacating(seat).changing(player, seat=seat)
        else:
            kept[seat] = owner
    return (play if kept == play.kept_for else structs.replace(play, kept_for=kept)), company


def marked(standings: list[Standing], play: AnyPlay) -> list[Standing]:
    """With each result that is a computer's marked as one."""
    levels = {each.seat: each.computer for each in play.holders or ()}
    return [ComputerStanding.of(each, levels.get(each.seat)) for each in standings]
