package dev.rayscope.core.geometry;

import dev.rayscope.core.math.Vec3;
import java.util.HashMap;
import java.util.Map;

/** Makes a coarser copy of a mesh by merging the vertices in each cell of a grid (Rossignac and Borrel, 1993). */
public final class Simplifier {
    private static final int MOST_CELLS_ACROSS = 4096;

    private Simplifier() {}

    /** The mesh itself if it is small enough. */
    public static Mesh toAtMost(int triangles, Mesh mesh) {
        // A surface of area A crosses roughly A / size² cells, and each cell is left with two or three triangles.
        Mesh result = mesh;
        double smallest = mesh.bounds().size().largestMagnitude() / MOST_CELLS_ACROSS;
        double size = 0;
        while (result.triangleCount() > triangles) {
            size = size == 0
                    ? Math.max(Math.sqrt(3 * mesh.area() / triangles), smallest + Double.MIN_NORMAL)
                    : size * Math.sqrt(1.2 * result.triangleCount() / triangles);
            result = clustered(mesh, size);
        }
        return result;
    }

    private static final class Cluster {
        private final int anyVertex;
        private Vec3 positionSum = Vec3.ZERO;
        private int count;
        private int index = -1;

        Cluster(int anyVertex) {
            this.anyVertex = anyVertex;
        }

        int indexIn(MeshBuilder result, Mesh mesh) {
            if (index < 0) {
                index = result.vertex(mesh.vertex(anyVertex).withPosition(positionSum.times(1.0 / count)));
            }
            return index;
        }
    }

    private static Mesh clustered(Mesh mesh, double size) {
        Map<Long, Cluster> cells = new HashMap<>();
        Cluster[] clusters = new Cluster[mesh.vertexCount()];
        for (int vertex : mesh.indices()) {
            if (clusters[vertex] == null) {
                Vec3 cell = mesh.position(vertex).minus(mesh.bounds().min()).times(1 / size);
                long across = MOST_CELLS_ACROSS + 1;
                long key = (((long) cell.x()) * across + (long) cell.y()) * across + (long) cell.z();
                Cluster cluster = cells.computeIfAbsent(key, unused -> new Cluster(vertex));
                cluster.positionSum = cluster.positionSum.plus(mesh.position(vertex));
                cluster.count++;
                clusters[vertex] = cluster;
            }
        }
        MeshBuilder result = new MeshBuilder();
        for (Mesh.Part part : mesh.parts()) {
            for (int i = part.startIndex(); i < part.endIndex(); i += 3) {
                Cluster a = clusters[mesh.indices()[i]];
                Cluster b = clusters[mesh.indices()[i + 1]];
                Cluster c = clusters[mesh.indices()[i + 2]];
                if (a != b && b != c && c != a) {
                    result.triangle(a.indexIn(result, mesh), b.indexIn(result, mesh), c.indexIn(result, mesh));
                }
            }
            result.endPart(part.material());
        }
        return result.build();
    }
}
