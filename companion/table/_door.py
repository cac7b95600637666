"""The way in to the table: joining, and what it knows of each device."""

from msgspec import structs

from companion.games.refusals import NotYours
from companion.language import Language, language_named, supplied
from companion.table import _devices
from companion.table import _messages as say
from companion.table._writer import Writer
from companion.table.commands import AddPlayer
from companion.table.company import Company
from companion.table.people import change_people
from companion.table.state import Change


class WrongCode(NotYours):
    code = "wrong_code"


class Door(Writer):
    def join(
        self,
        code: str,
        name: str | None = None,
        token: str | None = None,
        role: _devices.Role | None = None,
    ) -> str:
        """Lets a device in, and returns its token. One that has joined before keeps its own."""
        return self._despite_the_game(lambda: self._join(code, name, token, role))

    def _join(
        self, code: str, name: str | None, token: str | None, role: _devices.Role | None
    ) -> str:
        with self._lock:
            now = self._catch_up()
            if not _devices.is_code(code, self._state.company.code):
                raise WrongCode(say.WRONG_CODE())
            company, token, device = _devices.admitted(self._state.company, token)
            company = company.updating(structs.replace(_devices.acting_as(device, role), moved=()))
            change = Change.of(self._state, company=company)
            known = name and company.named(name)
            if name is not None and not (known and known.device == device.id):
                moment = change.state.moment(now, device.id)
                change = change_people(change.state, AddPlayer(name), moment)
            if change.state.company is not self._state.company:
                self._commit(change, now)
            return token

    def join_with_box_key(self, token: str | None) -> str:
        """Lets in the virtual box's owner, who needs no code."""
        with self._lock:
            company, token = _devices.with_box_key(self._state.company, token)
            self._keep(company)
            return token

    def opened_as(self, number: int, role: _devices.Role) -> None:
        """A device has turned to the shared screen, or to the virtual box."""
        with self._lock:
            self._keep(_devices.opened_as(self._state.company, number, role))

    def _keep(self, company: Company) -> None:
        def commit() -> None:
            now = self._catch_up()
            self._commit(Change.of(self._state, company=company), now)

        if company is not self._state.company:
            self._despite_the_game(commit)

    def device_with(self, token: str) -> int | None:
        return self._state.company.device_with(token)

    def knows(self, device: int) -> bool:
        return self._state.company.device(device) is not None

    def has_box_key(self, device: int) -> bool:
        found = self._state.company.device(device)
        return found is not None and found.has_box_key

    def why_signed_out(self, token: str) -> str | None:
        return _devices.why_signed_out(self._state.company, token)

    def language_of(self, device: int) -> Language:
        found = self._state.company.device(device)
        chosen = found and found.language
        # A catalogue that it once chose may since have been taken away.
        return language_named(chosen) if chosen and chosen in supplied() else self.settings.language
