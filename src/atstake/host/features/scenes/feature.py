from atstake.host.feature import Feature
from atstake.host.features.scenes import desk, plans, present
from atstake.host.page_parts import Part

FEATURE = Feature(
    __package__,
    after_move=present.follow_the_game,
    parts=(
        Part(desk.desk, "story", 72, "gm"),
        Part(desk.scene_notes, "story", 74, "gm"),
        Part(desk.quiet, on="gm"),
        Part(desk.next_scene, on="gm"),
    ),
    template_globals={"Plans": plans.Plans, "scenes_in": plans.scenes_in, "scene_at_hand": desk.scene_at_hand},
)
