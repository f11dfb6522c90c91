package dev.rayscope.core.decals;

import dev.rayscope.core.geometry.IntList;
import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.GroundMesh;
import dev.rayscope.core.terrain.QueryListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Terrain, whose pieces are its blocks at the levels of detail that they are drawn at. Safe to share. */
public final class GroundReceiver implements Receiver {
    /** A block's mesh, and the ground's numbers for its triangles, which rise in the mesh's own order. */
    private final class Drawn {
        final Piece piece;
        private final int[] numbers;

        Drawn(int column, int row) {
            Mesh mesh = GroundMesh.of(ground, ground.terrain(), column, row, 1, Material.PLAIN);
            piece = new Piece(column + ", " + row, mesh, worldFromTerrain);
            numbers = ground.triangles(column, row).toArray();
        }

        int indexOf(int triangle) {
            return Arrays.binarySearch(numbers, triangle);
        }
    }

    private final Ground ground;
    private final Matrix4dc worldFromTerrain;
    private final Map<Integer, Drawn> blocks = new ConcurrentHashMap<>();

    public GroundReceiver(Ground ground, Matrix4dc worldFromTerrain) {
        this.ground = ground;
        this.worldFromTerrain = worldFromTerrain;
    }

    @Override
    public @Nullable Spot pick(Ray ray, Interval within) {
        Ray local = ray.transformed(worldFromTerrain.invertAffine(new Matrix4d()));
        TriangleHit hit = ground.nearest(local, within, QueryListener.NONE);
        if (hit == null) {
            return null;
        }
        Drawn block = drawn(blockOf(hit.triangle()));
        return block.piece.spot(block.indexOf(hit.triangle()), hit, ray);
    }

    /** The query finishes one block before it starts on the next. */
    @Override
    public List<Touched> touching(Decal decal) {
        int[] found = ground.touching(decal.boundsIn(worldFromTerrain), QueryListener.NONE);
        List<Touched> touched = new ArrayList<>();
        int next = 0;
        while (next < found.length) {
            int number = blockOf(found[next]);
            Drawn block = drawn(number);
            IntList triangles = new IntList();
            while (next < found.length && blockOf(found[next]) == number) {
                triangles.add(block.indexOf(found[next++]));
            }
            touched.add(new Touched(block.piece, triangles));
        }
        return touched;
    }

    private int blockOf(int triangle) {
        return ground.rowOf(triangle) * ground.terrain().columns() + ground.columnOf(triangle);
    }

    private Drawn drawn(int block) {
        int columns = ground.terrain().columns();
        return blocks.computeIfAbsent(block, number -> new Drawn(number % columns, number / columns));
    }
}
