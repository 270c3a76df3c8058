"""What can happen at a Between & Beyond table. These shapes are stored: change one only with an upgrade."""

from atstake.games.beyond.events import desk, portraits, powers, presences, resolutions

CHAPTERS = (powers, portraits, resolutions, presences, desk)
