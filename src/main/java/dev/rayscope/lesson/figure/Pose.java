package dev.rayscope.lesson.figure;

import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Morph;
import dev.rayscope.core.math.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** One moment of the outside view: how the world is shown, and where the observer stands after the orbit's turn. */
public record Pose(Matrix4dc displayFromWorld, Orbit orbit, Vec3 position) {
    private static final double NEAREST = 0.02;
    private static final double FARTHEST = 400;

    public static Pose of(Space space, double aspect) {
        return new Pose(
                space.displayFromWorld(), space.viewpoint(), space.viewpoint().positionToFit(space.subject(), aspect));
    }

    public Pose towards(Pose other, double fraction) {
        return new Pose(
                Morph.between(displayFromWorld, other.displayFromWorld, fraction),
                orbit.towards(other.orbit, fraction),
                position.towards(other.position, fraction));
    }

    /** Whether a way to the other pose exists that shows nothing flattened or inside out. */
    public boolean canTurnInto(Pose other) {
        return Morph.isAffine(displayFromWorld)
                && Morph.isAffine(other.displayFromWorld)
                && displayFromWorld.determinant3x3() * other.displayFromWorld.determinant3x3() > 0;
    }

    /** To the observer's own view space, which is right-handed. */
    public Matrix4d viewFromDisplay() {
        return new Matrix4d().translation(position.times(-1).toJoml()).mul(orbit.rotation());
    }

    public Lens.Perspective lens() {
        return new Lens.Perspective(Orbit.FIELD_OF_VIEW, NEAREST * position.z(), FARTHEST * position.z());
    }

    /** For marks in world space. Clip space is OpenGL's. */
    public Matrix4d clipFromWorld(double aspect) {
        return lens().clipFromView(Convention.OPENGL, aspect)
                .mul(viewFromDisplay())
                .mul(displayFromWorld);
    }
}
