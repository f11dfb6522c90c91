package dev.rayscope.lesson.figure;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Lens;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A 3D figure's solids as some viewer sees them. The view space is right-handed. */
public record SolidView(
        Lens lens,
        Matrix4dc viewFromScene,
        List<Solid> solids,
        @Nullable Projective projective) {
    /** World-space meshes under a matrix that divides by w, shown in the solids' place and lit as if it were rigid. */
    public record Projective(List<Mesh> meshes, Matrix4dc sceneFromWorld, Matrix4dc rigid) {}
}
