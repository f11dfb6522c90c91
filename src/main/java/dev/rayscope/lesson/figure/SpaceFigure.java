package dev.rayscope.lesson.figure;

import dev.rayscope.core.geometry.Clipper;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.Memo;
import java.util.List;
import org.joml.Vector4d;

/** The scene from outside, on its way from one space to another. {@code studied} is the scene whose frustum clips it. */
public record SpaceFigure(Scene studied, Scenery scenery, Space from, Space to) implements SceneFigure {
    private static final Memo<List<Object>, List<Mesh>> CLIPPED = new Memo<>(1);

    public Clipper frustum() {
        return Clipper.into(studied.convention().ndcBox(), studied.clipFromWorld());
    }

    /** The solids cut down to the frustum, in world space, if some of the way lies in a space that needs them. */
    public List<Mesh> clippedSolids() {
        List<Solid> solids = scenery.solids();
        return from.clipped() || to.clipped()
                ? CLIPPED.get(
                        List.of(studied, solids),
                        () -> solids.stream()
                                .map(solid -> frustum().mesh(solid.mesh(), solid.worldFromLocal()))
                                .toList())
                : List.of();
    }

    /** Clipping takes away what lies between the eye and the near plane. On the way there, it goes little by little. */
    public Clipper beyondEye(double scrub) {
        double share = (from.clipped() ? 1 - scrub : 0) + (to.clipped() ? scrub : 0);
        Vec3 forward = studied.camera().forward();
        double start = forward.dot(studied.camera().eye())
                + 0.999 * share * studied.camera().lens().near();
        return new Clipper(List.of(new Vector4d(forward.x(), forward.y(), forward.z(), -start)));
    }

    public boolean isClippedAt(double scrub) {
        return to.clipped() || (from.clipped() && scrub < 1);
    }

    /** The view at a fraction of the way from one space to the other, in a picture of the given aspect ratio. */
    public Pose pose(double scrub, double aspect) {
        return Pose.of(from, aspect).towards(Pose.of(to, aspect), scrub);
    }
}
