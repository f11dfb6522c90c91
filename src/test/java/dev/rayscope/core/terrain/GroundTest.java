package dev.rayscope.core.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.geometry.TriangleHit;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The queries against brute force on the very meshes that are drawn. */
class GroundTest {
    private static Ground rough(Random random, int width, int depth, int roughness) {
        int[] heights =
                random.ints((long) width * depth, 20_000, 20_001 + roughness).toArray();
        Terrain terrain = Terrain.of(new HeightMap(width, depth, (x, z) -> heights[z * width + x]));
        return new Ground(terrain, new Levels(terrain, (column, row) -> random.nextInt(Block.LEVELS)));
    }

    private static Mesh drawn(Ground ground) {
        return GroundMesh.of(ground, ground.terrain(), 0, 0, 64, Material.PLAIN);
    }

    /** Half of the rays aim at whole numbers, where cells, nodes and blocks meet, and some of those run along an axis. */
    private static Ray ray(Random random, Terrain terrain) {
        Vec3 target = new Vec3(random.nextDouble(terrain.width()), 39, random.nextDouble(terrain.depth()));
        Vec3 away = new Vec3(random.nextGaussian(), random.nextDouble(-0.2, 1), random.nextGaussian()).times(60);
        if (random.nextBoolean()) {
            int step = 1 << random.nextInt(6);
            target = new Vec3((int) target.x() / step * step, 39, (int) target.z() / step * step);
            away = away.times(new Vec3(random.nextInt(2), 1, random.nextInt(2)));
        }
        return new Ray(target.plus(away), away.times(-1));
    }

    @ParameterizedTest
    @CsvSource({"97, 97, 9000", "129, 65, 300", "70, 101, 9000", "97, 97, 0", "2, 2, 500"})
    void aRayFindsTheNearestDrawnTriangle(int width, int depth, int roughness) {
        Random random = new Random(width + roughness);
        int hits = 0;
        for (int round = 0; round < 5; round++) {
            Ground ground = rough(random, width, depth, roughness);
            Mesh mesh = drawn(ground);
            for (int i = 0; i < 300; i++) {
                Ray ray = ray(random, ground.terrain());
                TriangleHit expected = TriangleSearch.everyTriangle(mesh, ray, Interval.AHEAD);
                TriangleHit found = ground.nearest(ray, Interval.AHEAD, QueryListener.NONE);
                assertThat(found == null).as("%s", ray).isEqualTo(expected == null);
                if (expected != null) {
                    hits++;
                    assertThat(found.t()).isCloseTo(expected.t(), within(1e-12));
                    assertThat(ground.triangle(found.triangle())
                                    .at(found.u(), found.v())
                                    .distanceTo(ray.at(expected.t())))
                            .isLessThan(1e-7);
                }
            }
        }
        assertThat(hits).isGreaterThan(300);
    }

    @ParameterizedTest
    @CsvSource({"97, 97, 9000", "70, 101, 2000", "97, 97, 0"})
    void aVolumeFindsEveryDrawnTriangleThatItTouches(int width, int depth, int roughness) {
        Random random = new Random(depth + roughness);
        int total = 0;
        for (int round = 0; round < 5; round++) {
            Ground ground = rough(random, width, depth, roughness);
            Mesh mesh = drawn(ground);
            for (int i = 0; i < 40; i++) {
                Aabb box = Aabb.centredOn(
                        new Vec3(random.nextInt(width), random.nextDouble(36, 46), random.nextInt(depth)),
                        new Vec3(random.nextInt(24) / 2.0, random.nextDouble(4), random.nextInt(24) / 2.0));
                Set<Triangle> expected = IntStream.range(0, mesh.triangleCount())
                        .mapToObj(mesh::triangle)
                        .filter(triangle -> Aabb.around(triangle.corners()).touches(box))
                        .collect(Collectors.toSet());
                List<Triangle> found = Arrays.stream(ground.touching(box, QueryListener.NONE))
                        .mapToObj(ground::triangle)
                        .toList();
                assertThat(found).hasSameSizeAs(expected).allMatch(expected::contains);
                total += found.size();
            }
        }
        assertThat(total).isGreaterThan(1000);
    }

    @Test
    void bothSidesOfEveryBorderAreAtOneHeight() {
        Ground ground = rough(new Random(3), 193, 193, 20_000);
        for (int border = Block.CELLS; border < 192; border += Block.CELLS) {
            for (double along = 0.25; along < 192; along += 0.5) {
                assertThat(ground.heightAt(border - 1e-7, along).orElseThrow())
                        .isCloseTo(ground.heightAt(border + 1e-7, along).orElseThrow(), within(1e-4));
                assertThat(ground.heightAt(along, border - 1e-7).orElseThrow())
                        .isCloseTo(ground.heightAt(along, border + 1e-7).orElseThrow(), within(1e-4));
            }
        }
    }

    @Test
    void aRayDownTheSeamBetweenTilesHits() {
        Terrain terrain = Terrain.of(new HeightMap(1537, 1537, (x, z) -> 8 * x + 16 * z));
        Ground ground = new Ground(terrain, Levels.byDistance(terrain, new Vec3(500, 0, 500), 40));
        for (int z = 0; z <= 1536; z += 7) {
            assertThat(ground.heightAt(512, z).orElseThrow()).isCloseTo((8 * 512 + 16 * z) / 512.0, within(1e-9));
        }
        assertThat(terrain.nodeCount()).isEqualTo(48 * 48 * (341 + 85 + 21 + 5 + 1));
        assertThat(NodeLayout.IMPLIED.megabytes(terrain)).isLessThan(10);
    }

    @Test
    void anEditLeavesTheOldTerrainAndIsFoundInTheNew() {
        Terrain flat = Terrain.of(new HeightMap(129, 129, (x, z) -> 0));
        Terrain spiked = flat.with(2, 1, Block.of((x, z) -> x == 16 && z == 16 ? 5120 : 0));
        Ray level = new Ray(new Vec3(0, 5, 48), Vec3.X);
        Levels finest = new Levels(flat, (column, row) -> 0);
        assertThat(new Ground(flat, finest).nearest(level, Interval.AHEAD, QueryListener.NONE))
                .isNull();
        assertThat(new Ground(spiked, finest)
                        .nearest(level, Interval.AHEAD, QueryListener.NONE)
                        .t())
                .isEqualTo(79.5);
        assertThat(spiked.block(0, 0)).isSameAs(flat.block(0, 0));
    }

    @Test
    void theTriangleCountIsThatOfTheMesh() {
        Ground ground = rough(new Random(5), 70, 101, 10);
        assertThat(ground.triangleCount()).isEqualTo(drawn(ground).triangleCount());
    }

    @Test
    void theLayoutsHoldTheirBytes() {
        assertThat(Arrays.stream(NodeLayout.values()).map(NodeLayout::bytes)).containsExactly(40, 16, 4);
        // The last quarter of the second quarter; and 1.0f is 0x3F800000.
        assertThat(NodeLayout.indexOf(32 + 24, 8, 8)).isEqualTo(4 * 2 + 4);
        assertThat(NodeLayout.INDEXED.fields(12, 0, 56, 8, 8, HeightRange.of(0, 512)).stream()
                        .flatMap(field -> field.bytes().stream()))
                .containsExactly(49, 0, 56, 0, 8, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0x80, 0x3F);
    }
}
