"""The Curse of the House of Rookwood, by Brian Bình and Michael Addison (Nerdy Pup Games). Unofficial."""
