"""Ties a control on the page to an offer."""

import json
from dataclasses import dataclass

from markupsafe import Markup

from atstake.kit import Offer, Pick, Words


@dataclass(frozen=True, slots=True)
class Wire:
    attributes: Markup
    #: Why the control does nothing now.
    why: Words | None
    warning: Words | None


def wire(offer: Offer | None, **preset: object) -> Wire | None:
    """A control that answers some of the offer's fields in advance. None if the offer has no such answer."""
    if offer is None:
        return None
    why, warning = offer.unavailable, offer.warning
    for name, value in preset.items():
        field = offer.field(name)
        if field is None:
            return None
        if isinstance(field, Pick):
            values = value if isinstance(value, tuple) else (value,)
            for option in map(field.option, map(str, values)):
                if option is None:
                    return None
                why, warning = why or option.unavailable, option.warning or warning
            preset[name] = values
    attributes = Markup('data-offer="{}"').format(offer.key)
    if preset:
        attributes += Markup(' data-fields="{}"').format(json.dumps(preset, separators=(",", ":")))
    return Wire(attributes, why, warning)
