package dev.rayscope.lesson.figure;

import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Morph;
import dev.rayscope.core.math.Vec3;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A coordinate system as the outside view shows it. {@code fromWorld} is the stage's own matrix. {@code toDisplay} only
 * flips, stretches and centres the result, so that every space appears upright, unmirrored, and with its subject about
 * one unit in radius round the origin. Display space is right-handed, with y up.
 *
 * @param subject the points to keep in view, in display space
 * @param marks what belongs to this space alone, such as its axes, in world space
 * @param clipped whether only what is inside the frustum reaches this space
 */
public record Space(
        String name,
        Matrix4dc fromWorld,
        Matrix4dc toDisplay,
        List<Vec3> subject,
        Orbit viewpoint,
        List<Mark> marks,
        boolean clipped) {
    /** {@code upright} scales the space's axes for display; the subject's points are in world space. */
    public static Space of(
            String name, Matrix4dc fromWorld, Vec3 upright, List<Vec3> subject, Orbit viewpoint, List<Mark> marks) {
        List<Vec3> points = subject.stream()
                .map(point -> point.projected(fromWorld).times(upright))
                .toList();
        Aabb box = Aabb.around(points);
        double zoom = 1 / Math.max(box.radius(), Checks.SMALLEST);
        Matrix4d toDisplay = new Matrix4d()
                .scaling(zoom)
                .translate(box.centre().times(-1).toJoml())
                .scale(upright.toJoml());
        return new Space(
                name,
                fromWorld,
                toDisplay,
                points.stream()
                        .map(point -> point.minus(box.centre()).times(zoom))
                        .toList(),
                viewpoint,
                marks,
                false);
    }

    /** The same space, for one that comes after clipping. */
    public Space afterClipping() {
        return new Space(name, fromWorld, toDisplay, subject, viewpoint, marks, true);
    }

    /** The flips that show a space unmirrored, given that it is already the right way up. */
    public static Vec3 unmirrored(Matrix4dc fromWorld, Convention convention) {
        return new Vec3(1, 1, Math.signum(fromWorld.determinant3x3()) * -convention.forward());
    }

    /** Scaled so that w is 1 in the middle of the subject, which keeps the blend of two such matrices even. */
    public Matrix4d displayFromWorld() {
        Matrix4d matrix = toDisplay.mul(fromWorld, new Matrix4d());
        if (Morph.isAffine(matrix)) {
            return matrix;
        }
        double w = Vec3.ZERO.projected(matrix.invert(new Matrix4d())).homogeneous(matrix).w;
        return new Matrix4d().zero().lerp(matrix, 1 / w);
    }
}
