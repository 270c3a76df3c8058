"""Scales down, in a process of its own, a picture that can only be decoded whole.

Pillow holds the GIL while it decodes a WebP, which would stall moves. A WebP, or a JPEG of several scans, takes many
bytes a pixel, and a process that ends gives them all back.
"""

import os
import subprocess
import sys
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageOps, JpegImagePlugin, WebPImagePlugin

#: The built program has no Python to run this file with, so it runs itself with this argument.
FROZEN_ARGUMENT = "--scale-down"
#: In seconds. Other pictures wait meanwhile.
TIME_LIMIT = 60


def scaled_apart(data: bytes, side: int) -> bytes:
    """A JPEG as a JPEG and a WebP as a PNG, upright, with its colour profile. Empty if it cannot be decoded."""
    command, environment = [sys.executable, "-P", __file__, str(side)], None
    if unpacked_in := getattr(sys, "_MEIPASS", None):
        command = [sys.executable, FROZEN_ARGUMENT, str(side)]
        environment = os.environ | {"LD_LIBRARY_PATH": unpacked_in}
    done = subprocess.run(command, env=environment, input=data, capture_output=True, timeout=TIME_LIMIT, check=False)
    return done.stdout


def scale_down(side: int) -> None:
    data, file = sys.stdin.buffer.read(), BytesIO()
    is_webp = data.startswith(b"RIFF")
    image = (WebPImagePlugin.WebPImageFile if is_webp else JpegImagePlugin.JpegImageFile)(BytesIO(data))
    # With no gap, a JPEG is decoded at the smallest fraction of its size that will do.
    image.thumbnail((side, side), Image.Resampling.LANCZOS, reducing_gap=2 if is_webp else 1)
    # Broken metadata does not cost the picture.
    with suppress(Exception):
        ImageOps.exif_transpose(image, in_place=True)
    if is_webp:
        image.save(file, "PNG", compress_level=0)
    else:
        image.save(file, "JPEG", quality=100, subsampling=0, icc_profile=image.info.get("icc_profile"))
    sys.stdout.buffer.write(file.getvalue())


if __name__ == "__main__":
    scale_down(int(sys.argv[1]))
