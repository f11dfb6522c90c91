package dev.rayscope.core.terrain;

/** Follows a query on the ground. */
public interface QueryListener {
    QueryListener NONE = new QueryListener() {};

    /** A node that is wider than a block is of the spatial tree. {@code range} is a {@link HeightRange}. */
    default void testedNode(int x, int z, int size, int range, boolean entered) {}

    default void testedTriangle(int triangle, boolean found) {}
}
