package dev.rayscope.bench;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.terrain.HeightMap;
import dev.rayscope.core.terrain.Landforms;
import dev.rayscope.core.terrain.Terrain;
import java.io.IOException;

/** Terrains for benchmarks: our own, or the one that a peer was given. */
final class Grids {
    /** Heights cannot be negative, so a model's are raised by this much. */
    private static final double RAISED = 64;

    private Grids() {}

    /** A number of tiles each way, or the path of a model that is a square grid, one unit apart, centred on the origin. */
    static Terrain terrain(String name) throws IOException {
        if (name.matches("\\d")) {
            return Terrain.of(Landforms.hills(Integer.parseInt(name)));
        }
        Mesh mesh = Knots.orFile(name).mesh();
        int side = (int) mesh.bounds().size().x() + 1;
        int[] heights = new int[side * side];
        for (int i = 0; i < mesh.vertexCount(); i++) {
            Vec3 at = mesh.position(i);
            heights[((int) at.z() + side / 2) * side + (int) at.x() + side / 2] =
                    (int) Math.round((at.y() + RAISED) / Terrain.UNIT);
        }
        return Terrain.of(new HeightMap(side, side, (x, z) -> heights[z * side + x]));
    }

    /** Where such a model's origin is in the terrain's space. */
    static Vec3 centreOf(Terrain terrain) {
        return terrain.bounds().centre().with(1, RAISED);
    }
}
