package dev.rayscope.core.terrain;

import dev.rayscope.core.math.Aabb;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Three ways to store one node of a block's quadtree. Pointers are of 32 bits, and numbers are little-endian. */
public enum NodeLayout {
    POINTERS,
    INDEXED,
    IMPLIED;

    /** One member of a node, and its bytes. */
    public record Field(String name, List<Integer> bytes) {}

    /** The node with this index in its tree. A pointer counts from the tree's start, and is 0 in a leaf. */
    public List<Field> fields(int index, int level, int x, int z, int size, int range) {
        Aabb box = HeightRange.box(x, z, size, range);
        boolean leaf = size == 2 << level;
        int firstChild = leaf ? 0 : 4 * index + 1;
        return switch (this) {
            case POINTERS -> {
                int[] children = IntStream.range(0, 4)
                        .map(i -> leaf ? 0 : 40 * (firstChild + i))
                        .toArray();
                yield List.of(
                        field("children", 4, children),
                        floats("min", box.min().x(), box.min().y(), box.min().z()),
                        floats("max", box.max().x(), box.max().y(), box.max().z()));
            }
            case INDEXED ->
                List.of(
                        field("child", 2, firstChild),
                        field("x", 2, x),
                        field("z", 2, z),
                        field("size", 2, size),
                        floats("low", box.min().y()),
                        floats("high", box.max().y()));
            case IMPLIED -> List.of(field("low", 2, HeightRange.low(range)), field("high", 2, HeightRange.high(range)));
        };
    }

    public int bytes() {
        return fields(0, 0, 0, 0, Block.CELLS, 0).stream()
                .mapToInt(field -> field.bytes.size())
                .sum();
    }

    /** For every tree of every block. */
    public double megabytes(Terrain terrain) {
        return terrain.nodeCount() * bytes() / 1e6;
    }

    /** A node's index, from its place in the terrain. */
    public static int indexOf(int x, int z, int size) {
        int index = 0;
        for (int across = Block.CELLS; across > size; across /= 2) {
            index = 4 * index + 1 + Region.quarterOf(x, z, across);
        }
        return index;
    }

    private static Field floats(String name, double... values) {
        return field(
                name,
                4,
                Arrays.stream(values)
                        .mapToInt(value -> Float.floatToIntBits((float) value))
                        .toArray());
    }

    private static Field field(String name, int bytesEach, int... values) {
        return new Field(
                name,
                IntStream.range(0, bytesEach * values.length)
                        .mapToObj(i -> (values[i / bytesEach] >> (8 * (i % bytesEach))) & 0xFF)
                        .toList());
    }
}
