"""What both modes of Token Ludo share: hands, secret picks, the reveal and the turn order."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace as amend
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from companion.games.colours import Seat
from companion.games.commands import Command, Roll
from companion.games.dice import Dice, Throw
from companion.games.ludo import _messages as say
from companion.games.ludo import _refusals as no
from companion.games.ludo.meanings import Meaning, meanings
from companion.games.ludo.options import LudoOptions
from companion.games.ludo.tokens import (
    TOKENS,
    Fate,
    Token,
    exposed,
    fate,
    hand_after,
    reversers,
)
from companion.games.messages import (
    FINISHED_EARLY,
    HAS_RETIRED,
    NOT_PLAYING,
    NOT_YOUR_TURN,
    RETIRED,
    RETIRED_NOTE,
    ROLLED,
    ROLLED_UNSEEN,
    SHARE_THE_WIN,
    WINS,
)
from companion.games.protocol import (
    BOX,
    Event,
    Game,
    Mark,
    Moment,
    Offer,
    Outcome,
    Owner,
    Setup,
    Standing,
)
from companion.games.turns import clockwise
from companion.games.words import listed
from companion.language import sentences


class Pick(Command, tag="pick", frozen=True):
    seat: Seat
    token: Token


class Secret(Struct, frozen=True):
    """An unrevealed pick, and the only device that may see it."""

    token: Token
    device: int


class LudoDetails(Struct, frozen=True, kw_only=True):
    round: int
    order: tuple[Seat, ...]
    opener: Seat  # who will go first after the next reveal
    hands: dict[Seat, tuple[Token, ...]]
    picked: tuple[Seat, ...]
    # The rest belong to the latest reveal, and stay in view while the next picks are made.
    revealed: dict[Seat, Token]
    meanings: tuple[Meaning, ...]
    fate: Fate
    rolls: dict[Seat, int]
    roller: Seat | None  # who rolled last
    double: int | None  # what B lets them move instead
    reversers: tuple[Seat, ...]  # whose D could be played on their move
    swappers: tuple[Seat, ...]  # whose E has two colours to work on
    retired: tuple[Seat, ...] = ()


class Rounds(Game, frozen=True, kw_only=True):
    options: LudoOptions
    order: tuple[Seat, ...]  # a seat that retires after the reveal stays in it for that round
    turn: Seat  # while picking, who will go first
    hands: dict[Seat, tuple[Token, ...]]
    round: int = 1
    picks: dict[Seat, Secret] = {}
    revealed: dict[Seat, Token] = {}  # in that round's turn order
    rolls: dict[Seat, int] = {}  # since the reveal
    roller: Seat | None = None
    winner: Seat | None = None  # by getting home
    ahead: tuple[Seat, ...] = ()  # who won a game that stopped short of that
    retired: tuple[Seat, ...] = ()  # in the order that they did

    @classmethod
    def at_the_start(cls, setup: Setup, **more: Any) -> Self:
        order = clockwise(setup.seats, setup.options.opener(setup.seats))
        return cls(
            options=setup.options,
            seats=setup.seats,
            phase="picking",
            order=order,
            turn=order[0],
            hands=dict.fromkeys(setup.seats, TOKENS),
            **more,
        )

    @property
    def playing(self) -> tuple[Seat, ...]:
        return self._still_in(self.seats)

    def _still_in(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        return tuple(seat for seat in seats if seat not in self.retired)

    @property
    def _tokens_in_play(self) -> dict[Seat, Token]:
        """All but F work from these. The Fs are counted at the reveal, whoever retires later."""
        return {seat: self.revealed[seat] for seat in self._still_in(self.revealed)}

    def _fate(self) -> Fate:
        whole = fate(self.revealed)
        return Fate(whole.count, *map(self._still_in, (whole.movers, whole.losers, whole.spared)))

    def whose_turn(self) -> Seat | None:
        return None if self.phase in ("picking", "over") else self.turn

    def offers(self, moment: Moment) -> Iterator[Offer]:
        """Picks and rolls. The whole hand stays on offer, or the gap would give a pick away."""
        if self.phase == "picking":
            for seat, hand in self.hands.items():
                yield from (Offer(Pick(seat, token), f"pick {seat}") for token in hand)
        elif self.phase == "rolling":
            yield Offer(Roll(self.turn), f"roll {self.turn}")

    def owner(self, command: Command, moment: Moment) -> Owner:
        if isinstance(command, Roll):
            return Owner(command.seat or self.whose_turn())
        if isinstance(command, Pick) and (made := self.picks.get(command.seat)):
            return Owner(command.seat, box_only=made.device == BOX)
        return super().owner(command, moment)

    def why_not(self, command: Command, moment: Moment) -> str:
        seat: Seat | None = getattr(command, "seat", None)
        if seat and seat not in self.seats:
            return NOT_PLAYING(player=moment.player(seat))
        if seat and seat in self.retired:
            return HAS_RETIRED(player=moment.holder(seat))
        if isinstance(command, Pick):
            if self.phase != "picking":
                return no.ALREADY_REVEALED()
            used = no.TOKEN_USED(player=moment.player(command.seat), token=command.token)
            return sentences(used, no.TOKEN_COMES_BACK())
        if self.phase == "picking":
            waiting = (moment.player(each) for each in self.order if each not in self.picks)
            return no.WAITING_FOR_PICKS(players=listed(waiting))
        if seat != self.turn and self.phase == "rolling":
            return NOT_YOUR_TURN(player=moment.player(self.turn))
        return super().why_not(command, moment)

    def pick(self, command: Pick, moment: Moment) -> Outcome[Self]:
        """Until the last pick, nothing that comes of this may depend on the token."""
        seat, earlier = command.seat, self.picks.get(command.seat)
        game = replace(self, picks={**self.picks, seat: Secret(command.token, moment.device)})
        if len(game.picks) == len(self.playing):
            return game._reveal(moment)
        if earlier and earlier.device == moment.device:
            return Outcome(game, mark=Mark.QUIET)
        again = say.PICKED_ON_BOX if moment.device == BOX else say.PICKED_ON_PHONE
        text = (again if earlier else say.PICKED)(player=moment.player(seat))
        return Outcome(game, (Event(text, "picked", seat),), Mark.QUIET)

    def _reveal(self, moment: Moment) -> Outcome[Self]:
        revealed = {seat: self.picks[seat].token for seat in self.order}
        hands = self.hands | {s: hand_after(self.hands[s], token) for s, token in revealed.items()}
        game = replace(self, picks={}, revealed=revealed, hands=hands, rolls={}, roller=None)
        shown = (
            say.REVEALED_PICK(player=moment.player(seat), token=token)
            for seat, token in revealed.items()
        )
        events = (
            Event(say.REVEALED(round=self.round, picks=listed(shown, ",")), "reveal"),
            *(Event(meaning.text, "meaning") for meaning in game.meanings(moment)),
        )
        return Outcome(game, events, Mark.BARRIER).then(lambda game: game.after_reveal(moment))

    def after_reveal(self, moment: Moment) -> Outcome[Self]:
        """A mode that knows the board settles F here."""
        return self.begin_turn(self.order[0], moment)

    def begin_turn(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        return Outcome(replace(self, phase="rolling", turn=seat))

    def roll(self, command: Roll, moment: Moment, dice: Dice) -> Outcome[Self]:
        """Throws the die for whoever's turn it is, and leaves the turn with them."""
        seat, player = self.turn, moment.player(self.turn)
        game, text = replace(self, roller=seat, last_roll=None), ROLLED_UNSEEN(player=player)
        if command.number or not (command.unseen and self.options.dice == "real"):
            number = dice.roll(command.number)
            game = replace(game, last_roll=Throw(number), rolls={**self.rolls, seat: number})
            if game.double:
                text = say.ROLLED_DOUBLE(player=player, number=number, double=game.double)
            else:
                text = ROLLED(player=player, number=number)
        return Outcome(game, (Event(text, "roll", seat),))

    @property
    def double(self) -> int | None:
        """Twice the latest roll, if whoever made it picked B."""
        if self.roller in self.rolls and self.revealed[self.roller] == "B":
            return 2 * self.rolls[self.roller]
        return None

    def end_turn(self, moment: Moment) -> Outcome[Self]:
        """The next turn, or the next round, in which whoever went last goes first."""
        if later := self._still_in(self.order[self.order.index(self.turn) + 1 :]):
            return self.begin_turn(later[0], moment)
        last = self._still_in(self.order)[-1]
        order = clockwise(self.playing, last)
        game = replace(self, phase="picking", round=self.round + 1, order=order, turn=last)
        text = say.NEXT_ROUND(round=game.round, player=moment.player(last))
        return Outcome(game, (Event(text, "round"),))

    def win(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        event = Event(WINS(player=moment.holder(seat)), "over", seat)
        return Outcome(replace(self, phase="over", winner=seat), (event,))

    def finish_now(self, winners: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        early = Outcome(self, (Event(FINISHED_EARLY()),))
        return early.then(lambda game: game._stop_short(winners, moment))

    def _stop_short(self, winners: tuple[Seat, ...], moment: Moment) -> Outcome[Self]:
        ahead = tuple(seat for seat in self.seats if seat in winners)
        if len(ahead) == 1:
            event = Event(WINS(player=moment.holder(ahead[0])), "over", ahead[0])
        else:
            event = Event(SHARE_THE_WIN(players=listed(map(moment.holder, ahead))), "over")
        return Outcome(replace(self, phase="over", ahead=ahead), (event,))

    def seats_that_may_retire(self) -> tuple[Seat, ...]:
        return () if self.over else self.playing

    def settled_seats(self) -> tuple[Seat, ...]:
        return self.retired

    def retire_seat(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        game = self._without(seat)
        if len(game.playing) == 1:
            after = game._stop_short(game.playing, moment)
        elif game.phase == "picking":
            order = game._still_in(game.order)
            game = replace(game, order=order, turn=order[0])
            after = game._reveal(moment) if len(game.picks) == len(order) else Outcome(game)
        else:
            after = game._play_on_without(seat, moment)
        # It keeps the mark of what follows, as nobody may go back to before a reveal.
        event = Event(RETIRED(player=moment.holder(seat)), "retired", seat)
        return amend(after, events=(event, *after.events))

    def _without(self, seat: Seat) -> Self:
        game = replace(
            self,
            retired=(*self.retired, seat),
            hands={**self.hands, seat: ()},
            picks={each: pick for each, pick in self.picks.items() if each != seat},
        )
        return replace(game, roller=None, last_roll=None) if self.roller == seat else game

    def _play_on_without(self, seat: Seat, moment: Moment) -> Outcome[Self]:
        """Between a reveal and the end of its round."""
        return self.end_turn(moment) if seat == self.turn else Outcome(self)

    def lost_by_undo(self, before: Self, moment: Moment) -> str | None:
        computers = [each.seat for each in moment.people if each.computer]  # they just pick again
        pickers = [moment.player(s) for s in self.order if s in self.picks and s not in computers]
        if not pickers or before.phase == "picking":
            return None
        return say.UNDO_DROPS_PICKS(players=listed(pickers), count=len(pickers))

    def progress_so_far(self, moment: Moment) -> str:
        return say.SO_FAR(round=self.round)

    def meanings(self, moment: Moment) -> tuple[Meaning, ...]:
        def of(tokens: dict[Seat, Token]) -> tuple[Meaning, ...]:
            return meanings(tokens, moment.player, backwards=self.options.reverse == "backwards")

        as_revealed, in_play = of(self.revealed), self._tokens_in_play
        if in_play == self.revealed:
            return as_revealed
        return (
            *(each for each in as_revealed if each.token == "F"),
            *(each for each in of(in_play) if each.token != "F"),
        )

    def details(self, moment: Moment) -> LudoDetails:
        order, tokens = self._still_in(self.order), self._tokens_in_play
        open_to_swaps = exposed(tokens)
        return LudoDetails(
            round=self.round,
            order=order,
            opener=order[0 if self.phase == "picking" else -1],
            hands=self.hands,
            picked=tuple(seat for seat in self.seats if seat in self.picks),
            revealed=self.revealed,
            meanings=self.meanings(moment),
            fate=self._fate(),
            rolls=self.rolls,
            roller=self.roller,
            double=self.double,
            reversers=reversers(tokens, self.roller) if self.roller else (),
            swappers=tuple(
                seat
                for seat in open_to_swaps
                if self.revealed[seat] == "E" and len(open_to_swaps) > 1
            ),
            retired=self.retired,
        )

    def secrets(self, device: int) -> Mapping[str, object]:
        own = {seat: pick.token for seat, pick in self.picks.items() if pick.device == device}
        return {"my_picks": own}

    def without_secrets(self) -> Self:
        return replace(self, picks={}) if self.picks else self

    def has_answered(self, seat: Seat) -> bool:
        return seat in self.picks

    def worth_a_pause(self, command: Command) -> bool:
        """A pick shows nothing, unless it is the last and so sets off the reveal."""
        if isinstance(command, Pick):
            return all(seat in self.picks for seat in self.playing if seat != command.seat)
        return True

    def standings(self, moment: Moment) -> list[Standing]:
        seats = sorted(self.playing, key=lambda seat: seat not in (self.winner, *self.ahead))
        return [self._standing(seat, moment) for seat in (*seats, *reversed(self.retired))]

    def _standing(self, seat: Seat, moment: Moment) -> Standing:
        if seat in self.retired:
            return Standing(seat, moment.player(seat), seat, note=RETIRED_NOTE())
        if seat not in (self.winner, *self.ahead):
            return Standing(seat, moment.player(seat), seat)
        return Standing(seat, moment.player(seat), seat, 1, won=True, note=self._how_it_was_won())

    def _how_it_was_won(self) -> str:
        if len(self.playing) == 1:
            return say.LAST_ONE_LEFT()
        # A round's last move is made on the board while the next round's picks are open.
        moved_on = bool(self.revealed) and tuple(self.revealed) != self.order
        played = self.round - 1 if moved_on else self.round
        return (say.HOME_IN_ROUND if self.winner else say.AHEAD_IN_ROUND)(round=played)
