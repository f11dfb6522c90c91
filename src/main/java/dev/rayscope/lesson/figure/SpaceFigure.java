package dev.rayscope.lesson.figure;

import dev.rayscope.core.geometry.Clipper;
import dev.rayscope.core.geometry.Scene;

/** The scene from outside, on its way from one space to another. {@code studied} is the scene whose frustum clips it. */
public record SpaceFigure(Scene studied, Scenery scenery, Space from, Space to) {
    public Clipper frustum() {
        return Clipper.into(studied.convention().ndcBox(), studied.clipFromWorld());
    }

    /** Whether some of the way lies in a space that comes after clipping. */
    public boolean hasClippedSpace() {
        return from.clipped() || to.clipped();
    }

    public boolean isClippedAt(double scrub) {
        return to.clipped() || (from.clipped() && scrub < 1);
    }

    /** The view at a fraction of the way from one space to the other, in a picture of the given aspect ratio. */
    public Pose pose(double scrub, double aspect) {
        return Pose.of(from, aspect).towards(Pose.of(to, aspect), scrub);
    }
}
