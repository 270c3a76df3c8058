import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps, PngImagePlugin

from atstake.host.pictures import apart, encoding, png
from atstake.host.pictures.encoding import LARGEST_FILE, PictureTooLarge, opened, prepared
from atstake.kit import Malformed
from tests.support.pictures import BLUE, RED, file_of, image_of, png_of_rows, png_that_claims, two_colours

KINDS = ["JPEG", "PNG", "WEBP", "GIF"]
FRAMES = {"save_all": True, "append_images": [Image.new("RGB", (64, 32), "green")]}


def kept(file):
    return image_of(prepared(file).data)


def corners(image):
    image = image.convert("RGBA")
    return [band for x in (4, image.width - 5) for y in (4, image.height - 5) for band in image.getpixel((x, y))]


def looks_like(image, model):
    return image.size == model.size and corners(image) == pytest.approx(corners(model), abs=20)


def exif(**tags):
    made = Image.Exif()
    made.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return made


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *(("JPEG", mode) for mode in ("RGB", "L", "CMYK")),
        *(("PNG", mode) for mode in ("RGB", "RGBA", "L", "LA", "P")),
        *(("WEBP", mode) for mode in ("RGB", "RGBA")),
        *(("GIF", mode) for mode in ("P", "L")),
    ],
)
def test_every_mode_of_every_kind_keeps_its_looks(kind, mode):
    image = two_colours().quantize() if mode == "P" else two_colours().convert(mode)
    assert looks_like(kept(file_of(image, kind)), image)


@pytest.mark.parametrize(("mode", "value", "grey"), [("I;16", 0x8000, 128), ("1", 1, 255)])
def test_a_grey_of_any_depth_stays_that_grey(mode, value, grey):
    assert kept(file_of(Image.new(mode, (9, 9), value))).getpixel((4, 4)) == (grey,) * 3


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "MPO"])
def test_of_several_frames_the_first_is_kept(kind):
    image = kept(file_of(kind=kind, **FRAMES))
    assert looks_like(image, two_colours())
    assert (image.format in ("JPEG", "PNG"), getattr(image, "n_frames", 1)) == (True, 1)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_what_is_transparent_stays_so(kind):
    image = Image.new("RGBA", (64, 32))
    image.paste(RED, (0, 0, 32, 32))
    assert corners(kept(file_of(image, kind)))[3::4] == [255, 255, 0, 0]


@pytest.mark.parametrize("orientation", range(10))
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_upright(kind, orientation):
    image = two_colours()
    image.paste("white", (0, 0, 16, 16))
    file = file_of(image, kind, exif=exif(Orientation=orientation))
    assert looks_like(kept(file), ImageOps.exif_transpose(image_of(file)))


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_but_the_pixels_is_kept(kind):
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Zebra")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    about = {"exif": exif(Artist="Zebra"), "comment": b"Zebra", "xmp": b"Zebra", "pnginfo": text}
    picture = prepared(file_of(kind=kind, icc_profile=profile, **about) + b"Zebra")
    for data in (picture.data, picture.thumbnail):
        assert b"Zebra" not in data
        assert [name for name in image_of(data).info if not name.startswith("jfif")] == []


def test_broken_metadata_does_not_cost_the_picture():
    assert looks_like(kept(file_of(kind="JPEG", exif=b"Exif\0\0broken", icc_profile=b"broken")), two_colours())


@pytest.mark.parametrize(
    ("size", "large", "small"),
    [((3000, 1500), (2048, 1024), (320, 160)), ((1, 5000), (1, 2048), (1, 320)), ((9, 7), (9, 7), (9, 7))],
)
def test_a_picture_is_scaled_down_and_never_up(size, large, small):
    picture = prepared(file_of(Image.new("RGB", size, BLUE), "JPEG"))
    assert (image_of(picture.data).size, image_of(picture.thumbnail).size) == (large, small)


def test_a_large_webp_is_scaled_down_and_turned_like_any_other():
    file = file_of(two_colours((3000, 150)), "WEBP", exif=exif(Orientation=6, Artist="Zebra"))
    image = kept(file)
    assert looks_like(image, two_colours((2048, 102)).transpose(Image.Transpose.ROTATE_270))
    assert image.info == {}
    with pytest.raises(Malformed, match="damaged"):
        prepared(file[:30].ljust(len(file), b"\xff"))


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_a_large_jpeg_is_decoded_apart_only_if_it_has_several_scans(mode, monkeypatch):
    sent, scaled_apart = [], encoding.scaled_apart
    monkeypatch.setattr(encoding, "scaled_apart", lambda data, side: sent.append(data) or scaled_apart(data, side))
    image, about = two_colours((4096, 1100)).convert(mode), exif(Orientation=6)
    plain, progressive = (file_of(image, "JPEG", exif=about, progressive=each) for each in (False, True))
    for file in (plain, progressive):
        assert looks_like(kept(file), two_colours((2048, 550)).transpose(Image.Transpose.ROTATE_270))
    assert sent == [progressive]


def test_a_picture_that_takes_too_long_to_scale_is_refused(monkeypatch):
    monkeypatch.setattr(apart, "TIME_LIMIT", 0)
    with pytest.raises(PictureTooLarge, match="took too long"):
        prepared(file_of(two_colours((4096, 1100)), "WEBP", method=0))


def test_a_large_webp_is_scaled_apart_and_turned():
    image = kept(file_of(two_colours((4096, 1100)), "WEBP", method=0, exif=exif(Orientation=6, Artist="Zebra")))
    assert looks_like(image, two_colours((2048, 550)).transpose(Image.Transpose.ROTATE_270))
    assert image.info == {}


@pytest.mark.parametrize(
    ("colour_type", "samples", "depth"),
    [
        *((0, 1, depth) for depth in (1, 2, 4, 8, 16)),
        *((3, 1, depth) for depth in (1, 2, 4, 8)),
        *((kind, samples, depth) for kind, samples in ((2, 3), (4, 2), (6, 4)) for depth in (8, 16)),
    ],
)
def test_a_png_in_bands_has_the_pixels_of_the_whole_with_any_filter(colour_type, samples, depth):
    dice = random.Random(0)
    rows = [bytes([dice.randrange(5)]) + dice.randbytes((13 * samples * depth + 7) // 8) for _row in range(100)]
    file = png_of_rows(13, 100, depth, colour_type, rows)
    assert b"".join(band.tobytes() for band in png.bands(file, opened(file), 3)) == image_of(file).tobytes()


@pytest.mark.parametrize("size", [(2500, 900), (300, 9000), (30_000, 40)])
def test_scaling_in_bands_leaves_no_seam(size):
    noise = Image.frombytes("L", size, random.Random(0).randbytes(size[0] * size[1]))
    image = encoding.decoded(opened(file_of(noise, compress_level=0)), 2048)
    whole = noise.resize(image.size, Image.Resampling.LANCZOS)
    assert ImageChops.difference(image.convert("L"), whole).getextrema()[1] <= 1


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("GIF", "RGBA")])
def test_a_large_picture_is_never_held_whole_in_colour(kind, mode, monkeypatch):
    image = Image.new("RGBA", (300, 30_000))
    image.paste(RED, (0, 0, 150, 30_000))
    file = file_of(image.quantize() if mode == "P" else image, kind)
    sizes, load = [], Image.Image.load
    monkeypatch.setattr(Image.Image, "load", lambda each: sizes.append((each.mode, each.height)) or load(each))
    small = kept(file)
    assert {mode for mode, height in sizes if height > 3000} == ({"P"} if kind == "GIF" else set())
    assert corners(small)[3::4] == [255, 255, 0, 0]


def test_a_large_png_that_ends_early_is_refused():
    with pytest.raises(Malformed, match="cut off"):
        prepared(png_of_rows(3000, 400, 8, 0, [bytes(3001)] * 399))


def test_an_interlaced_png_has_a_lower_limit():
    assert kept(png_of_rows(3000, 8, 8, 0, [bytes(3002)] * 8, interlaced=True)).size == (2048, 5)
    with pytest.raises(PictureTooLarge, match="interlaced PNG may have at most 13 megapixels"):
        prepared(png_of_rows(4000, 4000, 8, 0, [], interlaced=True))
    assert opened(file_of(Image.new("P", (4000, 4000)), "GIF", interlace=True)).size == (4000, 4000)


def test_a_file_that_is_nearly_all_padding_is_given_up_on():
    file = file_of(kind="JPEG")
    assert kept(file[:20] + bytes(1000) + file[20:]).size == (64, 32)
    with pytest.raises(Malformed, match="damaged"):
        prepared(file[:20] + bytes(2**20) + file[20:])


def test_a_photograph_that_came_as_png_is_kept_as_jpeg():
    noise = Image.frombytes("RGB", (700, 700), random.Random(0).randbytes(3 * 700 * 700))
    assert (kept(file_of(noise)).format, kept(file_of()).format) == ("JPEG", "PNG")


def test_the_limits_are_above_what_a_phone_makes():
    assert opened(png_that_claims(8160, 6144).ljust(25 * 2**20, b"\0")).size == (8160, 6144)


@pytest.mark.parametrize("size", [(9000, 8000), (30_001, 1), (2**31 - 1, 2**31 - 1)])
def test_too_many_pixels_are_refused_before_any_is_decoded(size):
    with pytest.raises(PictureTooLarge, match="65 megapixels"):
        prepared(png_that_claims(*size))


def test_too_many_bytes_are_refused():
    with pytest.raises(PictureTooLarge, match="40 MB"):
        prepared(file_of().ljust(LARGEST_FILE + 1, b"\0"))


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (b"", "empty"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
        *((file_of(kind=kind), "not a JPEG, PNG, WebP or GIF") for kind in ("BMP", "TIFF", "PDF", "EPS")),
        *((file[: len(file) * 9 // 10], "cut off") for file in (file_of(kind="JPEG"), file_of(kind="WEBP"))),
        (file_of()[:60], "cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_gets_a_reason(file, reason):
    with pytest.raises(Malformed, match=reason):
        prepared(file)


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_a_file_with_a_byte_changed_is_a_picture_or_a_refusal(kind, data):
    file = bytearray(file_of(kind=kind, exif=exif(Orientation=6)))
    file[data.draw(st.integers(0, len(file) - 1))] = data.draw(st.integers(0, 255))
    with suppress(Malformed):
        assert kept(bytes(file)).format in ("JPEG", "PNG")
