package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec3;
import java.util.List;
import org.joml.Matrix4dc;

/** Three corners. The weights u and v belong to the second and the third. */
public record Triangle(Vec3 v0, Vec3 v1, Vec3 v2) {
    public Vec3 edge1() {
        return v1.minus(v0);
    }

    public Vec3 edge2() {
        return v2.minus(v0);
    }

    public Vec3 at(double u, double v) {
        return v0.plus(edge1().times(u)).plus(edge2().times(v));
    }

    public Vec3 centre() {
        return at(1.0 / 3, 1.0 / 3);
    }

    /** Square to the triangle, and twice as long as its area. */
    public Vec3 areaNormal() {
        return edge1().cross(edge2());
    }

    public double area() {
        return areaNormal().length() / 2;
    }

    public List<Vec3> corners() {
        return List.of(v0, v1, v2);
    }

    public Triangle transformed(Matrix4dc affine) {
        return new Triangle(v0.asPoint(affine), v1.asPoint(affine), v2.asPoint(affine));
    }
}
