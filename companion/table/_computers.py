"""Computers at the table: their seats, and which commands are theirs alone."""

from msgspec import structs

from companion.games.colours import SEATS, Seat
from companion.games.commands import Command, Roll
from companion.games.computer import seat_of
from companion.games.kinds import kinds
from companion.games.messages import COLOUR_WORDS
from companion.games.options import Mode
from companion.games.protocol import BOX, Event, Game, Kind, Level, Moment, Owner
from companion.games.refusals import Illegal, Malformed
from companion.table import _messages as say
from companion.table.commands import Sit
from companion.table.company import COMPUTER, Company, Player
from companion.table.play import AnyPlay

# They read alike in every language, and fit a display.
NAMES = dict(zip(SEATS, ("Robo", "Pixel", "Volt", "Turbo"), strict=True))

_SAT = {"easy": say.EASY_SAT, "normal": say.NORMAL_SAT, "hard": say.HARD_SAT}


def sit(company: Company, play: AnyPlay | None, command: Sit, device: int) -> tuple[Company, Event]:
    seat, level, sitting = command.seat, command.computer, company.sitting(command.seat)
    assert level
    if command.guest or command.player is not None:
        raise Malformed(say.COMPUTER_AND_PLAYER())
    going = play if play and not play.game.over else None
    if going and going.game.options.mode not in (kind := kinds()[going.kind]).computers:
        raise Illegal(say.TOO_LATE_FOR_REFEREE() if kind.computers else no_computer(kind))
    handing_over = going and sitting and device in (BOX, sitting.device)
    if sitting and not sitting.computer and not handing_over:
        raise Illegal(say.SEAT_OCCUPIED(player=sitting.named))
    company, event = seated(company, seat, level)
    for holder in (going.holders if going else None) or ():
        if holder.seat == seat and not holder.computer:
            company = company.changing(company.computers[seat], stands_in_for=holder.id)
    return company, event


def no_computer(kind: Kind) -> str:
    return say.NO_COMPUTER(game=kind.title)


def seated(
    company: Company, seat: Seat, level: Level, name: str | None = None
) -> tuple[Company, Event]:
    """Whoever is there stands up. A computer that is there only changes its level."""
    if (sitting := company.sitting(seat)) and sitting.computer:
        company, name = company.changing(sitting, computer=level), sitting.name
    else:
        company, wanted = company.vacating(seat), name or NAMES[seat]
        names = (wanted, *(f"{NAMES[seat]} {n}" for n in range(2, len(company.players) + 2)))
        name = next(each for each in names if not company.named(each))
        added = Player(company.last_id + 1, name, seat, level, device=COMPUTER)
        company = structs.replace(company, players=(*company.players, added), last_id=added.id)
    player = Moment(0, company.players).player(seat)
    return company, Event(_SAT[level](player=player, seat=COLOUR_WORDS[seat]), "sit", seat)


def excused(company: Company, kind: Kind, mode: Mode) -> tuple[Company, tuple[Event, ...]]:
    """Computers leave for a game that they cannot play, so no such game ever meets one."""
    leaving = () if mode in kind.computers else company.computers.values()
    for player in leaving:
        company = company.without(player)
    return company, tuple(Event(say.LEFT(player=each.named), "leave") for each in leaving)


def needs_a_hand(game: Game, command: Command) -> bool:
    return isinstance(command, Roll) and game.options.dice == "real"


def owner_of(company: Company, game: Game, command: Command, moment: Moment) -> Owner:
    """As the game has it, but nobody moves for a computer, and anyone throws its real die."""
    computers = company.computers
    if computers:
        rolling = game.whose_turn() if isinstance(command, Roll) else None
        if sitting := computers.get(seat_of(game, command, moment) or rolling or ""):
            return Owner() if needs_a_hand(game, command) else Owner(sitting.seat)
    return game.owner(command, moment)
