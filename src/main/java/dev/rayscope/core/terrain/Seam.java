package dev.rayscope.core.terrain;

import dev.rayscope.core.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The border between two blocks of different levels, as the finer one meets it. */
public record Seam(Ground ground, int column, int row, int acrossX, int acrossZ) {
    /** A vertex of the finer block: where its sample would put it, and where it is drawn. */
    public record Stitch(Vec3 sampled, Vec3 drawn) {
        public double gap() {
            return Math.abs(sampled.y() - drawn.y());
        }
    }

    /** None if every block has the same level. */
    public static Optional<Seam> nearest(Ground ground, Vec3 point) {
        int columns = ground.terrain().columns();
        return IntStream.range(0, 4 * columns * ground.terrain().rows())
                .mapToObj(i -> new Seam(
                        ground,
                        i / 4 % columns,
                        i / 4 / columns,
                        i % 4 < 2 ? 2 * (i % 2) - 1 : 0,
                        i % 4 < 2 ? 0 : 2 * (i % 2) - 1))
                .filter(seam -> seam.coarseLevel() > seam.fineLevel())
                .min(Comparator.comparingDouble(seam -> Levels.distance(
                        point.minus(new Vec3(seam.acrossX, 0, seam.acrossZ).times(Block.CELLS / 2.0)),
                        seam.column,
                        seam.row)));
    }

    public int fineLevel() {
        return ground.levels().at(column, row);
    }

    public int coarseLevel() {
        return ground.levels().at(column + acrossX, row + acrossZ);
    }

    public List<Stitch> stitches() {
        Block block = ground.terrain().block(column, row);
        return IntStream.rangeClosed(0, Block.CELLS >> fineLevel())
                .mapToObj(i -> {
                    int x = acrossX == 0 ? i << fineLevel() : Math.max(0, acrossX) * Block.CELLS;
                    int z = acrossZ == 0 ? i << fineLevel() : Math.max(0, acrossZ) * Block.CELLS;
                    Vec3 sampled = new Vec3(
                            column * Block.CELLS + x, Terrain.UNIT * block.sample(x, z), row * Block.CELLS + z);
                    return new Stitch(sampled, sampled.with(1, ground.height(block, column, row, x, z)));
                })
                .toList();
    }
}
