package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector4d;

/** A plane through space with two unit axes of its own, for drawing what it cuts. */
public record CrossSection(Vec3 origin, Vec3 right, Vec3 up) {
    /** A piece of a cut surface, in the plane's coordinates. */
    public record Segment(Vec2 from, Vec2 to) {}

    /** The plane that holds a ray, which runs to the right in it, and is as upright as can be. */
    public static CrossSection along(Ray ray, Vec3 upwards) {
        Vec3 right = ray.direction().unit();
        Vec3 up = upwards.minus(right.times(upwards.dot(right)));
        return new CrossSection(
                ray.origin(), right, up.length() > 1e-6 * upwards.length() ? up.unit() : right.perpendicular());
    }

    public Vec2 flatten(Vec3 point) {
        return new Vec2(point.minus(origin).dot(right), point.minus(origin).dot(up));
    }

    public Vec3 at(Vec2 point) {
        return origin.plus(right.times(point.x())).plus(up.times(point.y()));
    }

    public List<Segment> cut(Mesh mesh, Matrix4dc placement) {
        // The plane, moved into the mesh's own space, sorts vertices without transforming them.
        Vec3 normal = right.cross(up);
        Vector4d plane = new Vector4d(normal.x(), normal.y(), normal.z(), -normal.dot(origin)).mulTranspose(placement);
        double[] heights = new double[mesh.vertexCount()];
        Arrays.setAll(
                heights,
                i -> plane.dot(mesh.positions()[3 * i], mesh.positions()[3 * i + 1], mesh.positions()[3 * i + 2], 1));
        List<Segment> segments = new ArrayList<>();
        List<Vec2> ends = new ArrayList<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                int a = mesh.vertexOf(triangle, corner);
                int b = mesh.vertexOf(triangle, (corner + 1) % 3);
                if ((heights[a] < 0) != (heights[b] < 0)) {
                    ends.add(flatten(mesh.position(a)
                            .towards(mesh.position(b), heights[a] / (heights[a] - heights[b]))
                            .asPoint(placement)));
                }
            }
            if (!ends.isEmpty()) {
                segments.add(new Segment(ends.get(0), ends.get(1)));
                ends.clear();
            }
        }
        return segments;
    }
}
