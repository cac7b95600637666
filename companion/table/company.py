"""Who is at the table: devices, the players on them, and their seats."""

import hashlib
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.games.colours import SEATS, Seat
from companion.games.messages import NO_SUCH_PLAYER
from companion.games.protocol import BOX, Owner, Person
from companion.games.refusals import Illegal
from companion.table import _messages as say
from companion.table.names import name_key, tidy_name

MOST_PLAYERS = 32
MOST_DEVICES = 128
COMPUTER = -1  # the device number that all computer players share


class Device(Struct, frozen=True):
    id: int
    token_hash: str
    guest: bool = False  # it has been someone's phone, and not only a shared screen
    screen: bool = False  # it says that it is a shared screen, whoever plays on it
    shows_box: bool = False
    has_box_key: bool = False  # it opened the virtual box's private link
    moved: tuple[int, ...] = ()  # players who left it for a new phone
    language: str | None = None  # if it has chosen one

    @property
    def stays(self) -> bool:
        """Whether it belongs to the table, and not to tonight's guests."""
        return self.shows_box or self.screen or not self.guest


class Parting(Struct, frozen=True):
    """Kept so that a phone which was signed out can be told why."""

    token_hash: str
    why: Literal["removed", "new_evening"]


class Player(Person, frozen=True, kw_only=True):
    device: int
    stands_in_for: int | None = None  # the id of whoever had a computer's seat before it


class Claim(Struct, frozen=True):
    """A new phone says that it is a player's, and waits for someone to agree."""

    id: int
    player: int
    device: int


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def may_send(device: int, only: int | None) -> bool:
    """`only` is the device whose command it is, if any. The box stands in for all but computers."""
    return only in (None, device) or (device == BOX and only != COMPUTER)


class Company(Struct, frozen=True):
    code: str
    devices: tuple[Device, ...] = ()
    players: tuple[Player, ...] = ()
    guest_seats: tuple[Seat, ...] = ()  # taken by someone who gave no name
    claims: tuple[Claim, ...] = ()
    last_id: int = BOX
    host: int | None = None  # a player's id
    sharing: tuple[int, ...] = ()  # screens that the host lets run the table too
    asking: tuple[int, ...] = ()  # and those that have asked to
    signed_out: tuple[Parting, ...] = ()

    @property
    def hosting(self) -> Player | None:
        return None if self.host is None else self.holder(Owner(person=self.host))

    def is_screen(self, device: int) -> bool:
        """A shared screen is one even while someone with no phone plays on it."""
        shared = any(each.id == device and (each.screen or each.shows_box) for each in self.devices)
        return shared or not self.players_on(device)

    def in_control(self, device: int) -> bool:
        """With no host, everyone is."""
        host = self.hosting
        return host is None or device in (BOX, host.device, *self.sharing)

    def device_with(self, token: str) -> int | None:
        wanted = hashed(token)
        return next((device.id for device in self.devices if device.token_hash == wanted), None)

    def device(self, number: int | None) -> Device | None:
        return next((device for device in self.devices if device.id == number), None)

    def moved_from(self, number: int) -> list[Player]:
        device = self.device(number)
        return [player for player in self.players if device and player.id in device.moved]

    def players_on(self, device: int) -> list[Player]:
        return [player for player in self.players if player.device == device]

    def named(self, name: str) -> Player | None:
        """An older store may hold two names that now count as one, so an exact match wins."""
        key = name_key(name)
        alike = [player for player in self.players if name_key(player.name) == key]
        return min(alike, key=lambda player: player.name != name, default=None)

    def without_a_device(self, name: str) -> Player | None:
        """Someone who came in a backup, and is whoever first joins under their name."""
        player = self.named(name)
        waiting = player and player.device > BOX and self.device(player.device) is None
        return player if waiting else None

    def person(self, name: str) -> Player:
        """For what only someone with a phone can do."""
        player = self.player(name)
        if player.computer:
            raise Illegal(say.IS_A_COMPUTER(player=player.named))
        return player

    def player(self, name: str) -> Player:
        if player := self.named(name):
            return player
        raise Illegal(NO_SUCH_PLAYER(name=name[:24]))

    def sitting(self, seat: Seat) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    @property
    def computers(self) -> dict[str, Player]:
        """By seat. A computer that has no seat is gone."""
        return {each.seat: each for each in self.players if each.computer and each.seat}

    def relieved_by(self, computer: Player) -> Player | None:
        """Whoever it took over from, while they are here and have no other seat."""
        standing = (each for each in self.players if each.seat is None)
        return next((each for each in standing if each.id == computer.stands_in_for), None)

    @property
    def taken(self) -> tuple[Seat, ...]:
        taken = {*self.guest_seats, *(player.seat for player in self.players)}
        return tuple(seat for seat in SEATS if seat in taken)

    def holder(self, owner: Owner) -> Player | None:
        """The player to whom a command belongs, if it belongs to any."""
        if owner.person is not None:
            return next((player for player in self.players if player.id == owner.person), None)
        return self.sitting(owner.seat) if owner.seat else None

    def device_for(self, owner: Owner) -> int | None:
        """The one device, besides the box, that may send a command; None if any may."""
        if owner.box_only:
            return BOX
        holder = self.holder(owner)
        return holder.device if holder else None

    def may_act(self, device: int, owner: Owner) -> bool:
        if owner.host_only and not self.in_control(device):
            return False
        return may_send(device, self.device_for(owner))

    def with_device(self, token: str) -> "Company":
        devices = self.devices
        if len(devices) >= MOST_DEVICES:
            # Phones that forgot their cookie must never lock the table: the oldest idle one goes.
            busy = {each.device for each in self.players} | {each.device for each in self.claims}
            idle = [device for device in devices if device.id not in busy]
            oldest = min(idle, key=lambda device: (device.shows_box, device.stays, device.id))
            devices = tuple(device for device in devices if device is not oldest)
        added = Device(self.last_id + 1, hashed(token))
        return replace(self, devices=(*devices, added), last_id=added.id)

    def with_guest(self, device: int) -> "Company":
        found = self.device(device)
        return self.updating(replace(found, guest=True, moved=())) if found else self

    def updating(self, device: Device) -> "Company":
        if device in self.devices:
            return self
        return replace(
            self, devices=tuple(device if d.id == device.id else d for d in self.devices)
        )

    def moving(self, player: Player, device: int) -> "Company":
        company, old = self.changing(player, device=device), self.device(player.device)
        return company.updating(replace(old, moved=(*old.moved, player.id))) if old else company

    def free_name(self, typed: str, keeper: Player | None = None) -> str:
        name = tidy_name(typed)
        if (other := self.named(name)) and other != keeper:
            raise Illegal(say.NAME_TAKEN(player=other.named))
        return name

    def with_player(self, name: str, device: int, known_as: int | None = None) -> "Company":
        """Someone who comes back is `known_as` the id that they had."""
        added = Player(known_as or self.last_id + 1, self.free_name(name), device=device)
        if len(self.players) - len(self.computers) >= MOST_PLAYERS:
            raise Illegal(say.TABLE_FULL(count=MOST_PLAYERS))
        last_id = max(self.last_id, added.id)
        return replace(self.with_guest(device), players=(*self.players, added), last_id=last_id)

    def changing(self, player: Player, **changes: Any) -> "Company":
        players = (replace(p, **changes) if p.id == player.id else p for p in self.players)
        return replace(self, players=tuple(players))

    def without_claim(self, player: Player) -> "Company":
        return replace(self, claims=tuple(c for c in self.claims if c.player != player.id))

    def without(self, player: Player) -> "Company":
        players = tuple(each for each in self.players if each.id != player.id)
        company = replace(self.without_claim(player), players=players)
        return (
            replace(company, host=None, sharing=(), asking=())
            if player.id == self.host
            else company
        )

    def vacating(self, seat: Seat) -> "Company":
        player = self.sitting(seat)
        if player and player.computer:
            return self.without(player)
        company = self.changing(player, seat=None) if player else self
        return replace(company, guest_seats=tuple(s for s in self.guest_seats if s != seat))
