package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec3;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/** Gives a mesh a unit normal at every vertex. */
public final class Normals {
    /** A face that leans more than about 35° from the average at a vertex keeps a sharp corner there. */
    private static final double SMOOTH_COSINE = 0.82;

    private Normals() {}

    /** Keeps the normals that the mesh has, and its triangles' order. Vertices are split along sharp edges. */
    public static Mesh completed(Mesh mesh) {
        float[] sums = faceSums(mesh);
        MeshBuilder result = new MeshBuilder();
        int[] shared = new int[mesh.vertexCount()];
        Arrays.fill(shared, -1);
        int[] corners = new int[3];
        for (Mesh.Part part : mesh.parts()) {
            for (int triangle = part.startIndex() / 3; triangle < part.endIndex() / 3; triangle++) {
                Vec3 face = unitOr(mesh.triangle(triangle).areaNormal(), Vec3.Y);
                for (int corner = 0; corner < 3; corner++) {
                    int vertex = mesh.vertexOf(triangle, corner);
                    Vec3 given = unitOr(mesh.normal(vertex), Vec3.ZERO);
                    Vec3 byWinding = unitOr(Vec3.of(sums, 3 * vertex), Vec3.ZERO);
                    // Lighting tells the seen side by the winding, so a normal that points against it is turned round.
                    Vec3 normal = unitOr(given.times(given.dot(byWinding) < -SMOOTH_COSINE ? -1 : 1), byWinding);
                    if (given.length() == 0 && normal.dot(face) < SMOOTH_COSINE) {
                        corners[corner] = result.vertex(mesh.vertex(vertex).withNormal(face));
                        continue;
                    }
                    if (shared[vertex] < 0) {
                        shared[vertex] = result.vertex(mesh.vertex(vertex).withNormal(normal));
                    }
                    corners[corner] = shared[vertex];
                }
                result.triangle(corners[0], corners[1], corners[2]);
            }
            result.endPart(part.material());
        }
        return result.build();
    }

    /** As {@link #completed}, but with no sharp edges, so that vertices keep their numbers. */
    public static Mesh smooth(Mesh mesh) {
        float[] sums = faceSums(mesh);
        AtomicInteger next = new AtomicInteger();
        return mesh.mapped(vertex ->
                vertex.withNormal(unitOr(vertex.normal(), unitOr(Vec3.of(sums, 3 * next.getAndIncrement()), Vec3.Y))));
    }

    private static float[] faceSums(Mesh mesh) {
        float[] sums = new float[3 * mesh.vertexCount()];
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 face = unitOr(mesh.triangle(triangle).areaNormal(), Vec3.ZERO);
            for (int corner = 0; corner < 3; corner++) {
                int offset = 3 * mesh.vertexOf(triangle, corner);
                Vec3.of(sums, offset).plus(face).store(sums, offset);
            }
        }
        return sums;
    }

    private static Vec3 unitOr(Vec3 vector, Vec3 otherwise) {
        double length = vector.length();
        return length > 0 && Double.isFinite(length) ? vector.times(1 / length) : otherwise;
    }
}
