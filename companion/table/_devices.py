"""Which devices are let in, as what, and which are signed out."""

import secrets
from typing import Literal

from msgspec.structs import replace

from companion.games.refusals import Illegal, Malformed
from companion.language import supplied
from companion.table import _messages as say
from companion.table.company import MOST_DEVICES, Company, Device, Parting, hashed
from companion.table.names import tidy_code

Role = Literal["phone", "screen", "box"]

_WHY = {"removed": say.REMOVED_YOU, "new_evening": say.LAST_EVENINGS}


def is_code(typed: str, code: str) -> bool:
    """A stored or fixed code may have a V, which the displays show much like a U."""
    given, wanted = (each.replace("U", "V").encode() for each in (tidy_code(typed), code))
    return secrets.compare_digest(given, wanted)


def admitted(company: Company, token: str | None) -> tuple[Company, str, Device]:
    """A device that has joined before keeps its token."""
    device = company.device(company.device_with(token)) if token else None
    if token and device:
        return company, token, device
    token = secrets.token_urlsafe(24)
    company = company.with_device(token)
    return company, token, company.devices[-1]


def acting_as(device: Device, role: Role | None) -> Device:
    """One browser may show the box in one tab and play in another, so that role is never lost."""
    match role:
        case "phone":
            return replace(device, guest=True, screen=False)
        case "screen":
            return replace(device, screen=True)
        case "box":
            return replace(device, shows_box=True)
    return device


def with_box_key(company: Company, token: str | None) -> tuple[Company, str]:
    company, token, device = admitted(company, token)
    return company.updating(replace(device, shows_box=True, has_box_key=True)), token


def opened_as(company: Company, number: int, role: Role) -> Company:
    """A player's phone does not become a shared screen by looking at that page."""
    device = company.device(number)
    if device is None or (role == "screen" and company.players_on(number)):
        return company
    return company.updating(acting_as(device, role))


def speaking(company: Company, number: int, language: str) -> Company:
    if language not in supplied():
        raise Malformed(say.NO_SUCH_LANGUAGE(name=language, languages=", ".join(supplied())))
    device = company.device(number)
    if device is None:
        raise Illegal(say.BOX_HAS_ITS_OWN_LANGUAGE())
    return company.updating(replace(device, language=language))


def after_removal(company: Company, phone: int) -> Company:
    """Someone else has removed a player. If it was this phone's last, the phone goes too."""
    device = company.device(phone)
    if device is None or device.stays or company.players_on(phone):
        return company
    return replace(
        company,
        devices=tuple(each for each in company.devices if each is not device),
        claims=tuple(each for each in company.claims if each.device != phone),
        sharing=tuple(each for each in company.sharing if each != phone),
        asking=tuple(each for each in company.asking if each != phone),
        signed_out=(*company.signed_out, Parting(device.token_hash, "removed"))[-MOST_DEVICES:],
    )


def next_evening(old: Company, code: str, asker: int) -> Company:
    kept = [each for each in old.devices if each.stays or each.id == asker]
    gone = [each.token_hash for each in old.signed_out]
    gone += [each.token_hash for each in old.devices if each not in kept]
    return Company(
        code=code,
        devices=tuple(replace(each, moved=()) for each in kept),
        last_id=old.last_id,
        signed_out=tuple(Parting(each, "new_evening") for each in gone[-MOST_DEVICES:]),
    )


def why_signed_out(company: Company, token: str) -> str | None:
    wanted = hashed(token)
    return next((_WHY[it.why]() for it in company.signed_out if it.token_hash == wanted), None)
