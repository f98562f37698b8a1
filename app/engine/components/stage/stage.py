"""One builder's scene."""

from collections.abc import Collection, Sequence

from app.engine.components.stage.box import StageBox
from app.engine.components.stage.moves import Lift, Place, SetScene, Settle, SetView, StageMove, StageView
from app.engine.components.stage.things import Placement
from app.engine.core.refusals import Illegal, Malformed
from app.engine.core.text import _
from app.engine.core.values import Frozen
from app.engine.core.work import Work

MAX_PHOTOS = 10


class Stage(Frozen):
    view: StageView = "flat"
    scene: tuple[Placement, ...] = ()
    """Bottom layer first."""
    loose: bool = False
    """Gravity has yet to act. The server settles a loose scene before anyone sees it."""
    moved: str | None = None
    photo: str | None = None
    photos: int = 0

    def after(self, move: StageMove, in_play: Collection[str], box: StageBox) -> "Stage":
        view, scene, moved = self.view, self.scene, None
        match move:
            case SetView():
                view = move.view
            case Place():
                placement = Placement(**move.model_dump(include=set(Placement.model_fields)))
                scene, moved = self._placed(_checked(placement, in_play, box), move.layer), move.object
            case Lift():
                scene = self._without(move.object)
                if scene == self.scene:
                    raise Illegal(
                        "object_not_placed", _("“%(object)s” is not on the stage."), object=move.object
                    )
            case SetScene():
                view, scene = move.view or view, _whole(move.scene, in_play, box)
                if move.only is not None:
                    scene = self._with_only(move.only, scene)
        return self.but(view=view, scene=scene, moved=moved, loose=view == "upright" and bool(scene))

    def falling(self, box: StageBox) -> Work | None:
        if not self.loose:
            return None
        things = {placed.object: box.thing[placed.object] for placed in self.scene}
        return Work(box.gravity, (self.scene, things, self.moved))

    def settled(self, move: Settle) -> "Stage":
        return self.but(scene=move.scene, loose=False, moved=None)

    def with_photo(self, photo: str) -> "Stage":
        if self.photos >= MAX_PHOTOS:
            raise Illegal("too_many_photos", _("A round takes at most %(most)s photos."), most=MAX_PHOTOS)
        return self.but(photo=photo, photos=self.photos + 1)

    def _without(self, object: str) -> tuple[Placement, ...]:
        return tuple(other for other in self.scene if other.object != object)

    def _with_only(self, objects: Collection[str], wanted: Sequence[Placement]) -> tuple[Placement, ...]:
        scene = [placement for placement in self.scene if placement.object not in objects]
        for layer, placement in enumerate(wanted):
            if placement.object in objects:
                scene.insert(layer, placement)
        return tuple(scene)

    def _placed(self, placement: Placement, layer: str | None) -> tuple[Placement, ...]:
        others = self._without(placement.object)
        if layer == "under":
            return (placement, *others)
        if layer == "over" or others == self.scene:
            return (*others, placement)
        return tuple(placement if other.object == placement.object else other for other in self.scene)


def _checked(placement: Placement, in_play: Collection[str], box: StageBox) -> Placement:
    if placement.object not in in_play:
        raise Malformed(
            "unknown_object", _("“%(object)s” is not one of the 13 objects in play."), object=placement.object
        )
    poses = [pose.id for pose in box.thing[placement.object].poses]
    if placement.pose is not None and placement.pose not in poses:
        raise Malformed(
            "unknown_pose", _("That object has no pose “%(pose)s”."), pose=placement.pose, suggestions=poses
        )
    return placement


def _whole(scene: Sequence[Placement], in_play: Collection[str], box: StageBox) -> tuple[Placement, ...]:
    if len({placement.object for placement in scene}) < len(scene):
        raise Malformed("object_repeated", _("There is only one of each object."))
    return tuple(_checked(placement, in_play, box) for placement in scene)


def frozen() -> Illegal:
    return Illegal("scene_frozen", _("You have said Done, so the scene stays as it is."))
