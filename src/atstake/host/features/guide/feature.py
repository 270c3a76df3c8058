from atstake.host.feature import Feature
from atstake.host.features.guide import progress
from atstake.host.features.guide.showing import guide, guide_onward
from atstake.host.page_parts import Part

FEATURE = Feature(
    __package__,
    begin=progress.begin,
    after_move=progress.once_play_begins,
    parts=(Part(guide, "story", 20), Part(guide_onward, "steps", 20, "gm")),
    template_globals={"GuideProgress": progress.GuideProgress},
)
