from atstake.host.feature import Feature
from atstake.host.features.scenes import desk, moves, plans, present
from atstake.host.page_parts import Part
from atstake.kit import events_in, moves_in

FEATURE = Feature(
    events=events_in(plans, present),
    moves=moves_in(moves, present),
    after_move=present.follow_the_game,
    parts=(
        Part(desk.desk, "story", 72, "gm"),
        Part(desk.scene_notes, "story", 74, "gm"),
        Part(desk.quiet, on="gm"),
        Part(desk.next_scene, on="gm"),
    ),
    template_globals={"Plans": plans.Plans, "scenes_in": plans.scenes_in, "scene_at_hand": desk.scene_at_hand},
)
