"""An optional host, who alone runs the evening. The box's buttons always can."""

from msgspec import structs

from companion.games.commands import Command
from companion.games.protocol import BOX, Event
from companion.games.refusals import Illegal, NotYours
from companion.table import _messages as say
from companion.table import commands
from companion.table.company import Company

MOST_ASKING = 4

_RUNNING_THE_EVENING = (
    *(commands.Start, commands.Choose, commands.End, commands.Finish, commands.NewEvening),
    *(commands.Park, commands.Unpark, commands.Discard),
    *(commands.Undo, commands.Place, commands.Freeze, commands.Thaw),
)


def host_only(company: Company) -> NotYours:
    host = company.hosting
    return NotYours(say.HOST_ONLY(player=host.named if host else ""))


def allows(company: Company, command: Command, device: int) -> bool:
    """Anyone may still look after the players on their own device."""
    if company.in_control(device):
        return True
    match command:
        case commands.Rename(name) | commands.Remove(name):
            player = company.named(name)
            return player is None or player.device == device
        case commands.Stand(seat):
            return seat not in company.taken or any(
                each.seat == seat for each in company.players_on(device)
            )
        case commands.Sit(seat, computer=str()):
            return any(each.seat == seat for each in company.players_on(device))
        case commands.Sit(seat) if seat in company.computers:
            return _takes_it_back(company, command, device)
        case commands.Sit(seat):
            return seat not in company.guest_seats
    return not isinstance(command, _RUNNING_THE_EVENING)


def _takes_it_back(company: Company, command: commands.Sit, device: int) -> bool:
    relieved, own = company.relieved_by(company.computers[command.seat]), company.players_on(device)
    if command.guest or relieved is None or relieved not in own:
        return False
    return relieved == (own[0] if command.player is None else company.named(command.player))


def change(company: Company, command: Command, device: int) -> tuple[Company, Event]:
    match command:
        case commands.Host(name):
            return _change_host(company, name, device)
        case commands.AskControl():
            return _ask_for_control(company, device)
        case commands.ShareControl():
            return _share_control(company, command, device)
    raise NotImplementedError(command)


def _change_host(company: Company, name: str | None, device: int) -> tuple[Company, Event]:
    _check_is_host(company, device)
    if name is None and company.hosting is None:
        raise Illegal(say.NO_HOST())
    player = None if name is None else company.person(name)
    company = structs.replace(company, host=player and player.id, sharing=(), asking=())
    return company, Event(say.HOSTS(player=player.named) if player else say.HOST_GONE(), "host")


def _ask_for_control(company: Company, device: int) -> tuple[Company, Event]:
    if company.in_control(device):
        raise Illegal(say.ALREADY_IN_CONTROL())
    if not company.is_screen(device):
        raise Illegal(say.SCREENS_ONLY())
    asking = (*(each for each in company.asking if each != device), device)[-MOST_ASKING:]
    return structs.replace(company, asking=asking), Event(say.SCREEN_ASKS(screen=device), "claim")


def _share_control(
    company: Company, command: commands.ShareControl, device: int
) -> tuple[Company, Event]:
    screen = command.screen
    if command.agree or device != screen:  # a screen may always withdraw
        _check_is_host(company, device)
    if screen not in (*company.asking, *company.sharing):
        raise Illegal(say.ALREADY_ANSWERED())
    sharing = tuple(each for each in company.sharing if each != screen)
    company = structs.replace(
        company,
        asking=tuple(each for each in company.asking if each != screen),
        sharing=(*sharing, screen) if command.agree else sharing,
    )
    news = say.CONTROL_SHARED if command.agree else say.CONTROL_KEPT
    return company, Event(news(screen=screen), "host")


def _check_is_host(company: Company, device: int) -> None:
    if company.hosting and device not in (BOX, company.hosting.device):
        raise host_only(company)
