"""The language and the large type, as chosen on the This box page or with the buttons."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from companion.language import Language, NoSuchLanguage, language_named
from companion.table._this_box import Displays

_FILE = "displays.json"

_logger = logging.getLogger(__name__)


class _Kept(msgspec.Struct):
    """Each as it was configured, and then as it was chosen."""

    language: tuple[str, str]
    large_type: tuple[bool, bool]


@dataclass(frozen=True)
class DisplayChoices:
    """A choice stands until the setting that it overrode is changed, so the later one wins."""

    folder: Path
    configured: Displays

    def read(self) -> Displays:
        language, large_type = self.configured
        try:
            kept = msgspec.json.decode((self.folder / _FILE).read_bytes(), type=_Kept)
        except (OSError, ValueError, msgspec.DecodeError):
            return self.configured
        if kept.language[0] == language.code != kept.language[1]:
            with suppress(NoSuchLanguage):
                language = language_named(kept.language[1])
        if kept.large_type[0] == large_type:
            large_type = kept.large_type[1]
        if kept != self._kept(language, large_type):  # or going back would revive a lapsed choice
            self.keep(Displays(language, large_type))
        return Displays(language, large_type)

    def keep(self, chosen: Displays) -> None:
        draft = self.folder / f"{_FILE}.new"
        try:
            draft.write_bytes(msgspec.json.encode(self._kept(*chosen)))
            draft.replace(self.folder / _FILE)
        except OSError as error:
            _logger.warning("The displays' settings last only until a restart (%s)", error)

    def _kept(self, language: Language, large_type: bool) -> _Kept:
        usual = self.configured
        return _Kept((usual.language.code, language.code), (usual.large_type, large_type))
