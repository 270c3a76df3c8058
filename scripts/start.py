"""Installs At Stake in the checkout if need be, then runs it. Arguments are passed to `atstake`."""

import sys

from environment import hand_over, install

install()
hand_over("-m", "atstake", *sys.argv[1:])
