"""The games that come with At Stake. Each is one folder, found through the `atstake.games` entry points."""
