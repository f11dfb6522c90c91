package dev.rayscope.core.terrain;

import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.function.UnaryOperator;

/** Makes the mesh that a square of blocks is drawn with. */
public final class GroundMesh {
    private GroundMesh() {}

    /** The square starts at a block, and is so many across. A texture's outer texels lie on its edges. Normals come from {@code lit}. */
    public static Mesh of(Ground ground, Terrain lit, int column, int row, int across, Material material) {
        MeshBuilder mesh = new MeshBuilder();
        double texel = material.texture() == null ? 0 : 1.0 / material.texture().width();
        UnaryOperator<Vec2> uvOf = place -> place.times(1.0 / Block.CELLS)
                .plus(-column, -row)
                .times((1 - texel) / across)
                .plus(texel / 2, texel / 2);
        for (int j = row; j < Math.min(row + across, ground.terrain().rows()); j++) {
            for (int i = column; i < Math.min(column + across, ground.terrain().columns()); i++) {
                add(ground, lit, i, j, uvOf, mesh);
            }
        }
        mesh.endPart(material);
        return mesh.build();
    }

    private static void add(
            Ground ground, Terrain lit, int column, int row, UnaryOperator<Vec2> uvOf, MeshBuilder mesh) {
        Block block = ground.terrain().block(column, row);
        int step = 1 << ground.levels().at(column, row);
        int side = Block.CELLS / step + 1;
        int[] halves = ground.halves();
        for (int j = 0; j <= Block.CELLS; j += step) {
            for (int i = 0; i <= Block.CELLS; i += step) {
                int x = column * Block.CELLS + i;
                int z = row * Block.CELLS + j;
                int last = mesh.vertex(
                        new Vec3(x, ground.height(block, column, row, i, j), z),
                        lit.normal(x, z, 1),
                        uvOf.apply(new Vec2(x, z)));
                if (i > 0 && j > 0 && ground.hasCell(x - step, z - step)) {
                    int[] cell = {last - side - 1, last - side, last - 1, last};
                    mesh.triangle(cell[halves[0]], cell[halves[1]], cell[halves[2]]);
                    mesh.triangle(cell[halves[3]], cell[halves[4]], cell[halves[5]]);
                }
            }
        }
    }
}
