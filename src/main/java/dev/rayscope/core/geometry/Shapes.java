package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;

/** Meshes that are made from formulas. */
public final class Shapes {
    /** Gives the point at two coordinates that each run from 0 to 1. */
    public interface Surface {
        Vec3 at(double u, double v);
    }

    private Shapes() {}

    /** With u and v as texture coordinates. It faces the side from which u runs to the right and v runs down. */
    public static Mesh grid(int columns, int rows, Surface surface) {
        MeshBuilder mesh = new MeshBuilder();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                Vec2 uv = new Vec2((double) column / columns, (double) row / rows);
                int vertex = mesh.vertex(surface.at(uv.x(), uv.y()), normal(surface, uv), uv);
                if (row > 0 && column > 0) {
                    int above = vertex - columns - 1;
                    mesh.triangle(above - 1, vertex - 1, vertex);
                    mesh.triangle(above - 1, vertex, above);
                }
            }
        }
        return mesh.build();
    }

    /** By differences, taken a little inside the edges, where a pole may pinch the surface to a point. */
    private static Vec3 normal(Surface surface, Vec2 uv) {
        double step = 1e-5;
        Interval inside = new Interval(2 * step, 1 - 2 * step);
        double u = inside.clamp(uv.x());
        double v = inside.clamp(uv.y());
        return surface.at(u, v + step)
                .minus(surface.at(u, v - step))
                .cross(surface.at(u + step, v).minus(surface.at(u - step, v)))
                .unit();
    }

    /** Of radius 1, with v running from the top down. */
    public static Vec3 onSphere(double u, double v) {
        double radius = Math.sin(Math.PI * v);
        return new Vec3(radius * Math.sin(2 * Math.PI * u), Math.cos(Math.PI * v), radius * Math.cos(2 * Math.PI * u));
    }
}
