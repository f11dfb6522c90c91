package dev.rayscope.core.shading;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.geometry.Normals;
import dev.rayscope.core.geometry.Vertex;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.stream.IntStream;
import org.joml.Matrix4d;

/** Changes to a mesh that normal mapping calls for. */
public final class Surfaces {
    private static final int MOST_DISPLACED_TRIANGLES = 140_000;

    private Surfaces() {}

    public static boolean hasUvs(Mesh mesh) {
        return uvArea(mesh) > 0;
    }

    /** Gives each triangle the UVs of the side of a box that it faces most, two tiles to the mesh's longest side. */
    public static Mesh boxMapped(Mesh mesh) {
        double scale = 2 / mesh.bounds().size().largestMagnitude();
        return mesh.withCorners(index -> {
            int facing = mesh.triangle(index / 3).areaNormal().longestAxis();
            Vertex vertex = mesh.vertex(mesh.indices()[index]);
            Vec3 at = vertex.position().minus(mesh.bounds().min()).times(scale);
            return vertex.withUv(new Vec2(at.get(facing == 0 ? 2 : 0), -at.get(facing == 1 ? 2 : 1)))
                    .withTangent(Vec3.ZERO, 1);
        });
    }

    /** Curls the mesh about a vertical line behind it, by so many degrees over its width. Frames turn with it. */
    public static Mesh bent(Mesh mesh, double degrees) {
        double width = mesh.bounds().size().x();
        if (degrees == 0 || width == 0) {
            return mesh;
        }
        Vec3 centre = mesh.bounds().centre();
        double radius = width / Math.toRadians(degrees);
        return mesh.mapped(vertex -> {
            double x = vertex.position().x();
            Matrix4d turn = new Matrix4d()
                    .translation(centre.x(), 0, centre.z() - radius)
                    .rotateY((x - centre.x()) / radius)
                    .translate(-x, 0, radius - centre.z());
            return Vertex.transformer(turn).apply(vertex);
        });
    }

    /** The bumps as real geometry: the mesh cut fine, and each new vertex pushed out along its normal. */
    public static Mesh displaced(Mesh mesh, HeightField heights) {
        int cuts = (int) Math.max(1, Math.sqrt((double) MOST_DISPLACED_TRIANGLES / mesh.triangleCount()));
        double tileSize = Math.sqrt(mesh.area() / uvArea(mesh));
        MeshBuilder result = new MeshBuilder();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vertex a = mesh.vertex(mesh.vertexOf(triangle, 0));
            Vertex b = mesh.vertex(mesh.vertexOf(triangle, 1));
            Vertex c = mesh.vertex(mesh.vertexOf(triangle, 2));
            for (int row = 0; row <= cuts; row++) {
                for (int i = 0; i <= row; i++) {
                    Vertex at = a.towards(b.towards(c, row == 0 ? 0 : (double) i / row), (double) row / cuts);
                    int added = result.vertex(
                            at.position().plus(at.normal().unit().times(tileSize * heights.at(at.uv()))),
                            Vec3.ZERO,
                            at.uv());
                    if (i > 0) {
                        result.triangle(added - row - 1, added - 1, added);
                    }
                    if (i > 0 && i < row) {
                        result.triangle(added - row - 1, added, added - row);
                    }
                }
            }
        }
        return Normals.completed(result.build());
    }

    private static double uvArea(Mesh mesh) {
        Matrix4d inPlace = new Matrix4d();
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(i -> Math.abs(UvBasis.of(mesh, i, inPlace).det()) / 2)
                .sum();
    }
}
