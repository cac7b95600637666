"""One published state, from which every device's view is drawn."""

from dataclasses import dataclass, field, replace
from functools import cache

from msgspec import Struct, structs

from companion.games.colours import Seat
from companion.games.computer import seat_of
from companion.games.dice import commitment
from companion.games.kinds import kinds
from companion.games.options import Options
from companion.games.protocol import BOX, Game, Moment, Owner, Standing
from companion.language import ENGLISH
from companion.table._computers import owner_of
from companion.table._faults import asking
from companion.table._holders import marked
from companion.table._leaving import may_retire
from companion.table._lobby import lobby_view
from companion.table._parking import parked_view, why_not_park
from companion.table.company import Company, Player, may_send
from companion.table.people import may_vouch
from companion.table.play import AnyPlay
from companion.table.settings import Settings
from companion.table.starting import board_for, house_rules
from companion.table.state import UNDO, Parked, State
from companion.table.views import (
    Action,
    ClaimView,
    ControlView,
    DiceView,
    GameView,
    JoinView,
    LessonView,
    ParkedView,
    PlayerView,
    UndoView,
    View,
    WaysOut,
    Wifi,
)


@dataclass(frozen=True)
class Conditions:
    """What views say about the box itself. None of it is stored."""

    saved: bool = True
    address: str = "http://localhost:8000"
    network: bool = False
    wifi: Wifi | None = None
    notices: dict[str, str] = field(default_factory=dict)


class Scene:
    """Builds what all views share once, so that 32 phones cost little more than one."""

    def __init__(
        self, state: State, conditions: Conditions, settings: Settings, monotonic: float
    ) -> None:
        self.state = state
        self.conditions = conditions
        self._seeded = state.play.seeded if state.play else settings.seed is not None
        self._house_rules: dict[str, Options] = {
            name: house_rules(kind, settings, state.house_rules.get(name, {}))
            for name, kind in kinds().items()
        }
        self._own_boards = [name for name in kinds() if board_for(name, state, settings)]
        play, moment = state.play, state.moment(monotonic)
        self._game = _public(play, moment) if play else None
        device_for = cache(state.company.device_for)
        # Each with the one device that may send it, and whether it takes the host.
        self._actions = list[tuple[Action, int | None, bool]]()
        self._choices = dict[Seat, tuple[int | None, list[Action]]]()  # for hints
        if play and not play.frozen:
            advised = play.game.options.mode in kinds()[play.kind].computers
            for offer in state.offers(monotonic):
                owner = owner_of(state.company, play.game, offer.command, moment)
                action = Action(offer.command, state.tally.prompts[offer.question])
                self._actions.append((action, device_for(owner), owner.host_only))
                if advised and (seat := seat_of(play.game, offer.command, moment)):
                    self._choices.setdefault(seat, (device_for(owner), []))[1].append(action)
        self._lobby = lobby_view(state, self._house_rules)
        self._parked = _parked_views(state.parked)
        going = play and not play.game.over and not play.fault
        self._retiring = play.game.seats_that_may_retire() if play and going else ()
        self._finishing = play.game.FINISHING if play and going else None
        self._parkable = bool(play and not why_not_park(state, play))
        self._setting_up = (
            play.game.whereabouts(moment) if play and going and play.setting_up else ()
        )
        step = play and play.step_to_undo
        drops = play.game.lost_by_undo(step.before, moment) if play and going and step else None
        self._undo = UndoView(step.phrase, state.tally.prompts[UNDO], drops) if step else None
        lesson = play.lesson if play else None
        self._lesson = LessonView(lesson.n, lesson.phrase) if lesson else None
        self._ticking = state.ticking
        company, address = state.company, conditions.address
        self._taken, self._host = company.taken, company.hosting
        self._join = JoinView(
            f"{address}/J/{company.code}", company.code, conditions.network, conditions.wifi
        )
        self._others = [_player_view(company, player) for player in company.players]
        self._seat_languages = {
            player.seat: phone.language
            for player in company.players
            if player.seat and (phone := company.device(player.device)) and phone.language
        }
        self._sitters = {seat: device_for(Owner(seat)) for seat in self._retiring}
        self._left = {each.id for each in company.devices if each.moved}  # by one of their players

    def view(self, device: int, monotonic: float) -> View:
        state, conditions = self.state, self.conditions
        company, play = state.company, state.play
        host = self._host
        in_control = host is None or company.in_control(device)
        moved = company.moved_from(device) if device in self._left else ()
        return View(
            seq=state.tally.seq,
            players=[
                PlayerView(player.name, player.seat, True) if player.device == device else other
                for player, other in zip(company.players, self._others, strict=True)
            ],
            taken=self._taken,
            frozen=bool(play and play.frozen),
            saved=conditions.saved,
            seeded=self._seeded,
            join=self._join,
            game=self._game_for(device, monotonic),
            actions=[
                action
                for action, only, hosts in self._actions
                if may_send(device, only) and (in_control or not hosts)
            ],
            undo=self._undo,
            log=state.log,
            house_rules=self._house_rules,
            own_boards=self._own_boards,
            previous=state.tally.previous,
            claims=self._claims(device),
            old_guests=state.old_guests,
            notices=list(conditions.notices.values()),
            fault=bool(play and play.fault),
            lobby=self._lobby,
            parked=self._parked,
            host=host.name if host else None,
            control=self._control(device) if host else ControlView(),
            ways_out=WaysOut(
                park=in_control and self._parkable,
                finish=self._finishing if in_control else None,
                retire=tuple(
                    seat
                    for seat, sitter in self._sitters.items()
                    if may_retire(company, sitter, device)
                ),
            ),
            setting_up=self._setting_up,
            kept_for={seat: each.name for seat, each in play.kept_for.items()} if play else {},
            moved=tuple(player.name for player in moved),
            may_hint=bool(self._choices and self.choices(device)),
            guided=bool(play and play.teaching and not play.teaching.enough),
            lesson=self._lesson,
            seat_languages=self._seat_languages,
        )

    def choices(self, device: int) -> dict[Seat, list[Action]]:
        """The seats for which this device has more than one move, in a game that gives hints."""
        return {
            seat: actions
            for seat, (only, actions) in self._choices.items()
            if len(actions) > 1 and may_send(device, only)
        }

    def _control(self, device: int) -> ControlView:
        company = self.state.company
        decides = company.hosting is not None and device in (BOX, company.hosting.device)
        return ControlView(
            mine=company.in_control(device),
            screen=device if company.is_screen(device) else None,
            asking=tuple(each for each in company.asking if decides or each == device),
            sharing=tuple(each for each in company.sharing if decides or each == device),
        )

    def _game_for(self, device: int, monotonic: float) -> GameView | None:
        play, public = self.state.play, self._game
        if play is None or public is None:
            return None
        details = play.game.details(self.state.moment(monotonic)) if self._ticking else None
        secrets = asking(play, lambda: play.game.secrets(device), dict[str, object]())
        return replace(public, details=details or public.details, secrets=secrets)

    def _claims(self, device: int) -> list[ClaimView]:
        company = self.state.company
        return [
            ClaimView(claim.id, p.name, claim.device == device, may_vouch(company, claim, device))
            for claim in company.claims
            for p in company.players
            if p.id == claim.player
        ]


_latest_parked: list[tuple[tuple[Parked[Game], ...], tuple[ParkedView, ...]]] = [((), ())]


def _parked_views(parked: tuple[Parked[Game], ...]) -> tuple[ParkedView, ...]:
    """They seldom change, and must not cost every move of the game in play."""
    latest = _latest_parked[0]
    if latest[0] is not parked:
        latest = _latest_parked[0] = (parked, tuple(map(parked_view, parked)))
    return latest[1]


class _NoDetails(Struct): ...


def _sendable(details: Struct) -> Struct:
    """Fails here, as the game's fault, and not later on every phone's stream."""
    ENGLISH.to_json(structs.asdict(details))
    return details


def _public(play: AnyPlay, moment: Moment) -> GameView:
    game = play.game
    standings = asking(play, lambda: game.standings(moment.for_results()), list[Standing]())
    return GameView(
        kind=play.kind,
        number=play.number,
        mode=game.options.mode,
        phase=game.phase,
        turn=asking(play, game.whose_turn, None),
        winners=[standing.who for standing in standings if standing.won],
        seats=game.seats,
        options=game.options,
        dice=DiceView(
            last=game.last_roll,
            thrown=len(play.faces),
            commitment=commitment(play.seed),
            seed=play.seed.hex() if game.over else None,
            seed_shown=play.seed_shown,
        ),
        standings=marked(standings, play),
        details=asking(play, lambda: _sendable(game.details(moment)), _NoDetails()),
        secrets={},
    )


def _player_view(company: Company, player: Player) -> PlayerView:
    relieved = company.relieved_by(player) if player.computer else None
    name = relieved.name if relieved else None
    return PlayerView(player.name, player.seat, False, player.computer, name)
