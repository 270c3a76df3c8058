"""The pick of an encoding, for an uploaded file that is not Unicode."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import Depends, Request

from atstake.host.files.decoding import USUAL_ENCODINGS, Decoder
from atstake.kit import Malformed, _, named
from atstake.web.errors import RefusedWithControls
from atstake.web.render.environment import fragment


def encoding_pick(request: Request, decoder: Decoder, starts_table: bool = False) -> str:
    """As HTML. Empty if all that was read is Unicode."""
    if not decoder.sample:
        return ""
    return fragment(request, "encoding.html", decoder=decoder, encodings=USUAL_ENCODINGS, starts_table=starts_table)


def _decoder(request: Request, encoding: str = "") -> Iterator[Decoder]:
    """A refusal comes with the pick, since a wrong encoding may be its cause."""
    decoder = Decoder(encoding and named(encoding, {name: name for name in USUAL_ENCODINGS}, _("Encoding")))
    try:
        yield decoder
    except Malformed as refusal:
        if not decoder.sample:
            raise
        raise RefusedWithControls(refusal, encoding_pick(request, decoder)) from refusal


AskedDecoder = Annotated[Decoder, Depends(_decoder)]
