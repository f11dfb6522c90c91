package dev.rayscope.core.terrain;

import dev.rayscope.core.math.Aabb;
import java.util.ArrayList;
import java.util.List;

/** A query's nodes and triangles, in the order in which it tested them. */
public final class QueryLog implements QueryListener {
    /** {@code trianglesBefore} counts those that had been tested when the node was. */
    public record Node(int x, int z, int size, int range, boolean entered, int trianglesBefore) {
        public Aabb box() {
            return HeightRange.box(x, z, size, range);
        }
    }

    private final List<Node> nodes = new ArrayList<>();
    private final List<Integer> triangles = new ArrayList<>();

    @Override
    public void testedNode(int x, int z, int size, int range, boolean entered) {
        nodes.add(new Node(x, z, size, range, entered, triangles.size()));
    }

    @Override
    public void testedTriangle(int triangle, boolean found) {
        triangles.add(triangle);
    }

    public List<Node> nodes() {
        return nodes;
    }

    public List<Integer> triangles() {
        return triangles;
    }

    public List<Node> blocksEntered() {
        return nodes.stream()
                .filter(node -> node.entered && node.size == Block.CELLS)
                .toList();
    }
}
