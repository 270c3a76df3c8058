"""Turns a file into a picture that is upright, of modest size, in sRGB, and holds nothing but its pixels."""

import re
import struct
import threading
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from subprocess import TimeoutExpired

from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from atstake.host import randomness
from atstake.host.pictures import bands, png
from atstake.host.pictures.apart import scaled_apart
from atstake.host.store import Picture
from atstake.kit import Malformed, Words, _

LARGEST_FILE = 40 * 2**20
MOST_PIXELS = 65_000_000
#: An interlaced PNG can only be decoded whole.
MOST_INTERLACED_PIXELS = 13_000_000
LONGEST_SIDE = 30_000
#: The longer side of what is kept, and of its thumbnail.
KEPT_SIDE, THUMBNAIL_SIDE = 2048, 320
TOO_LARGE = _(
    "That picture is too large. The limits are {size} MB, {pixels} megapixels and {side} pixels a side.",
    size=LARGEST_FILE // 2**20,
    pixels=MOST_PIXELS // 10**6,
    side=LONGEST_SIDE,
)
_TOO_LARGE_INTERLACED = _(
    "An interlaced PNG may have at most {pixels} megapixels. Save it without interlacing.",
    pixels=MOST_INTERLACED_PIXELS // 10**6,
)

_LARGEST_PNG = 2**20
_PIXELS_A_BAND = 2**19
# A phone's MPO is a JPEG with more pictures after it, which this reader leaves alone.
_READERS: dict[bytes, type[ImageFile.ImageFile]] = {
    rb"\xff\xd8\xff": JpegImageFile,
    rb"\x89PNG": PngImageFile,
    rb"GIF8[79]a": GifImageFile,
    rb"RIFF....WEBP": WebPImageFile,
}
_BROKEN = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error, zlib.error)
# A picture can take a hundred megabytes to decode, and a GIF even to open, so there is only one at a time.
_decoding = threading.Lock()


class PictureTooLarge(Malformed):
    reason = TOO_LARGE


class _File(BytesIO):
    """Pillow reads padding a byte at a time, so a file of nothing else would keep it busy for seconds."""

    _reads_left = 200_000

    def read(self, size: int | None = -1, /) -> bytes:
        self._reads_left -= 1
        if self._reads_left < 0:
            raise _damaged()
        return super().read(size)


def prepared(data: bytes) -> Picture:
    """A file as a picture with a new id, not yet stored. Of an animation, the first frame is kept."""
    with _decoding:
        image = opened(data)
        lossless = image.format != "JPEG"
        if image.width * image.height > KEPT_SIDE**2 and (image.format == "WEBP" or _has_several_scans(image, data)):
            try:
                smaller = scaled_apart(data, KEPT_SIDE)
            except TimeoutExpired:
                raise PictureTooLarge(_("That picture took too long to scale down. Send a smaller one.")) from None
            if not smaller:
                raise _damaged()
            image = opened(smaller)
        pixels = decoded(image, KEPT_SIDE)
    kept = _encoded(pixels, lossless)
    pixels.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    return Picture(randomness.new_id(), kept, _encoded(pixels, lossless=False))


def _has_several_scans(image: ImageFile.ImageFile, data: bytes) -> bool:
    """Whether it is a JPEG that is progressive, or whose first scan lacks a colour. It must be just opened."""
    if image.format != "JPEG" or image.fp is None:
        return False
    colours = len(image.getbands())
    # Opening stops after the first scan's header, whose length goes by how many colours the scan has.
    start = b"\xff\xda" + struct.pack(">HB", 6 + 2 * colours, colours)
    return "progressive" in image.info or not data.startswith(start, image.fp.tell() - 8 - 2 * colours)


def restored(picture_id: str, data: bytes) -> Picture:
    """A picture that was prepared before. It is checked, but not encoded again, which would blur it."""
    image = opened(data)
    if image.format not in ("JPEG", "PNG") or max(image.size) > KEPT_SIDE:
        raise _damaged()
    return Picture(picture_id, data, _encoded(decoded(image, THUMBNAIL_SIDE), lossless=False))


def opened(data: bytes) -> ImageFile.ImageFile:
    """Checks a file's kind and size from its header, without decoding it."""
    if len(data) > LARGEST_FILE:
        raise PictureTooLarge
    reader = next((reader for start, reader in _READERS.items() if re.match(start, data, re.DOTALL)), None)
    if reader is None:
        raise Malformed(_why_not(data))
    try:
        image = reader(_File(png.still(data) if data.startswith(png.SIGNATURE) else data))
    except Image.DecompressionBombError:
        raise PictureTooLarge from None
    except _BROKEN as error:
        raise _damaged() from error
    if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
        raise PictureTooLarge
    if image.info.get("interlace") and image.width * image.height > MOST_INTERLACED_PIXELS:
        raise PictureTooLarge(_TOO_LARGE_INTERLACED)
    if isinstance(image, GifImageFile):
        # A full-sized background, which only a second frame would need.
        image.dispose = None
    return image


def _why_not(data: bytes) -> Words:
    if not data:
        return _("The file is empty.")
    if re.match(rb"....ftyp(hei|hev|mif1|msf1)", data, re.DOTALL):
        return _("That is a HEIC picture. Export it as JPEG, or choose it from the phone’s photo library.")
    if b"<svg" in data[:4096]:
        return _("That is an SVG drawing, which can hold scripts. Export it as PNG.")
    return _("That file is not a JPEG, PNG, WebP or GIF picture. Save it as one of those, or take a screenshot of it.")


def _damaged() -> Malformed:
    return Malformed(_("That picture is damaged or cut off. Save it again, or choose another."))


def decoded(source: ImageFile.ImageFile, side: int) -> Image.Image:
    scale = min(1, side / max(source.size))
    size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    try:
        # A JPEG can be decoded at a fraction of its size, and so of the time and memory.
        source.draft(None, size)
        if size == source.size:
            image = _with_8_bits(source).copy()
        else:
            image = bands.scaled(map(_with_8_bits, _bands_of(source)), source.height, size)
    except _BROKEN as error:
        raise _damaged() from error
    # This frees its pixels and its file before more copies are made. Its metadata stays.
    source.close()
    image = _in_srgb(image, source.info.get("icc_profile"))
    image.info.clear()
    with suppress(*_BROKEN):
        # A PNG's own `getexif` would decode it whole.
        image.getexif()[ExifTags.Base.Orientation] = Image.Image.getexif(source)[ExifTags.Base.Orientation]
        ImageOps.exif_transpose(image, in_place=True)
    return image


def _bands_of(source: ImageFile.ImageFile) -> Iterator[Image.Image]:
    rows = _PIXELS_A_BAND // source.width
    if source.format == "PNG" and not source.info.get("interlace") and isinstance(source.fp, _File):
        return png.bands(source.fp.getvalue(), source, rows)
    return bands.cut(source, rows)


def _with_8_bits(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":
        return image.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else {"1": "L", "P": "RGB"}.get(image.mode, image.mode)
    return image if mode == image.mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255) else "RGB"
    if profile:
        # Viewers ignore a profile that is broken or does not fit its picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert(mode)


def _encoded(image: Image.Image, lossless: bool) -> bytes:
    """PNG for what is transparent, and for a drawing that is small that way. JPEG for the rest."""
    if lossless or image.mode == "RGBA":
        if len(file := saved(image, "PNG", compress_level=4)) <= _LARGEST_PNG:
            return file
        if image.mode == "RGBA":
            return saved(image.quantize(), "PNG")
    return saved(image, "JPEG", quality=85, optimize=True)


def saved(image: Image.Image, kind: str, **options: object) -> bytes:
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()
