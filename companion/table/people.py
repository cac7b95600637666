"""Joining, sitting, leaving and coming back."""

from dataclasses import replace

from msgspec import structs

from companion.games.messages import COLOUR_NAMES, COLOUR_WORDS
from companion.games.protocol import BOX, Event, Moment, Owner
from companion.games.refusals import Illegal, Malformed, NotYours
from companion.table import _computers, _devices, _holders, _hosting
from companion.table import _messages as say
from companion.table.commands import (
    AddPlayer,
    PeopleCommand,
    Reclaim,
    Remove,
    Rename,
    Sit,
    Stand,
    Vouch,
)
from companion.table.company import Claim, Company, Player
from companion.table.state import Change, State

Done = tuple[Company, Event]


def change_people(state: State, command: PeopleCommand, moment: Moment) -> Change:
    company, event = _decide(state, command, moment.device)
    play, tally = state.play, state.tally
    if play and play.kept_for and not play.game.over:
        play, company = _holders.reseated(play, company)
    if company.taken != state.company.taken:
        tally = structs.replace(tally, chosen_seats=None)
    if play and not play.game.over and not play.fault:
        game = play.game.with_people(replace(moment, people=company.players))
        play = structs.replace(play, game=game)
    return Change.of(state, event, company=company, play=play, tally=tally)


def _decide(state: State, command: PeopleCommand, device: int) -> Done:
    company = state.company
    match command:
        case AddPlayer(name) if absent := company.without_a_device(name):
            company = company.with_guest(device).changing(absent, device=device)
            return company, Event(say.JOINED(player=absent.named), "join")
        case AddPlayer(name):
            company = company.with_player(
                name, device, _holders.known_as(name, state.plays, company)
            )
            return company, Event(say.JOINED(player=company.players[-1].named), "join")
        case Sit(computer=str()):
            return _computers.sit(company, state.play, command, device)
        case Sit():
            return _sit(company, command, device)
        case Stand():
            return _stand(company, command, device)
        case Rename():
            return _rename(company, command, device)
        case Remove(name):
            return _remove(company, company.player(name), device)
        case Reclaim(name):
            return _reclaim(company, company.person(name), device)
        case Vouch():
            return _vouch(company, command, device)
    return _hosting.change(company, command, device)


def _speaker(company: Company, device: int) -> str:
    players = company.players_on(device)
    return players[0].named if players else say.THE_BOX() if device == BOX else say.A_SCREEN()


def _own_player(company: Company, name: str | None, device: int) -> Player:
    if name is None:
        if players := company.players_on(device):
            return players[0]
        raise Illegal(say.NO_NAME())
    player = company.person(name)
    if not company.may_act(device, Owner(person=player.id)):
        raise NotYours(say.OTHER_PHONE(player=player.named))
    return player


def _sit(company: Company, command: Sit, device: int) -> Done:
    seat = command.seat
    if command.guest and command.player is not None:
        raise Malformed(say.PLAYER_AND_GUEST())
    guest = command.guest or (device == BOX and command.player is None)
    player = None if guest else _own_player(company, command.player, device)
    if (sitting := company.sitting(seat)) and sitting != player and not sitting.computer:
        raise Illegal(say.SEAT_OCCUPIED(player=sitting.named))
    company = company.vacating(seat)
    if player is None:
        company = structs.replace(company, guest_seats=(*company.guest_seats, seat))
        return company, Event(say.SEAT_TAKEN(seat=COLOUR_NAMES[seat]), "sit", seat)
    text = say.SAT(player=player.named, seat=COLOUR_WORDS[seat])
    return company.changing(player, seat=seat), Event(text, "sit", seat)


def _stand(company: Company, command: Stand, device: int) -> Done:
    seat = command.seat
    if seat not in company.taken:
        raise Illegal(say.SEAT_EMPTY(seat=COLOUR_WORDS[seat]))
    player = company.sitting(seat)
    if player is None:
        text = say.SEAT_FREED(seat=COLOUR_NAMES[seat])
    elif player.computer:
        text = say.REMOVED_BY(by=_speaker(company, device), player=player.named)
    elif player.device == device:
        text = say.STOOD(player=player.named, seat=COLOUR_WORDS[seat])
    else:
        text = say.STOOD_BY(
            by=_speaker(company, device), player=player.named, seat=COLOUR_WORDS[seat]
        )
    return company.vacating(seat), Event(text, "stand", seat)


def _rename(company: Company, command: Rename, device: int) -> Done:
    player = company.player(command.player)
    name = company.free_name(command.name, player)
    text = say.RENAMED(player=player.named, name=name)
    if player.device != device:
        text = say.RENAMED_BY(by=_speaker(company, device), player=player.named, name=name)
    return company.changing(player, name=name), Event(text)


def _remove(company: Company, player: Player, device: int) -> Done:
    if player.device == device:
        return company.without(player), Event(say.LEFT(player=player.named), "leave")
    text = say.REMOVED_BY(by=_speaker(company, device), player=player.named)
    return _devices.after_removal(company.without(player), player.device), Event(text, "leave")


def _reclaim(company: Company, player: Player, device: int) -> Done:
    if player.device == device:
        raise Illegal(say.SAME_PHONE(player=player.named))
    claim = Claim(company.last_id + 1, player.id, device)
    company = company.without_claim(player).with_guest(device)
    company = structs.replace(company, claims=(*company.claims, claim), last_id=claim.id)
    return company, Event(say.CLAIMED(player=player.named), "claim", player.seat)


def may_vouch(company: Company, claim: Claim, device: int) -> bool:
    if company.hosting:  # or two friends could hand each other anyone's place, the host's too
        return device != claim.device and company.in_control(device)
    return device == BOX or (device != claim.device and bool(company.players_on(device)))


def _vouch(company: Company, command: Vouch, device: int) -> Done:
    claim = next((claim for claim in company.claims if claim.id == command.claim), None)
    player = claim and company.holder(Owner(person=claim.player))
    if not claim or not player:
        raise Illegal(say.ALREADY_ANSWERED())
    withdrawing = device == claim.device and not command.agree
    if not withdrawing and not may_vouch(company, claim, device):
        raise _hosting.host_only(company) if company.hosting else NotYours(say.CANNOT_VOUCH())
    if not command.agree:
        return company.without_claim(player), Event(say.CLAIM_DENIED(player=player.named))
    text = say.CLAIM_GRANTED(by=_speaker(company, device), player=player.named)
    return company.without_claim(player).moving(player, claim.device), Event(text, "join")
