package dev.rayscope.lesson.figure;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import java.util.List;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A mesh in a 3D figure. It has normals, and is known by its identity, so views can keep what they make of it.
 * {@code posed} gives its vertices other positions and normals, and may change with every frame. */
public record Solid(
        Mesh mesh,
        Matrix4dc worldFromLocal,
        boolean ghost,
        @Nullable Mesh posed) {
    public Solid(Mesh mesh, Matrix4dc worldFromLocal, boolean ghost) {
        this(mesh, worldFromLocal, ghost, null);
    }

    /** The mesh as it is to be drawn. */
    public Mesh shaped() {
        return posed == null ? mesh : mesh.movedTo(posed.positions(), posed.normals());
    }

    public static Solid of(SceneObject object, boolean ghost) {
        return new Solid(object.model().drawn(), object.placement().worldFromLocal(), ghost);
    }

    public static List<Solid> allOf(Scene scene) {
        return scene.visibleObjects().stream().map(object -> of(object, false)).toList();
    }
}
