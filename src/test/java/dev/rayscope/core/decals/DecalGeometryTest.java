package dev.rayscope.core.decals;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rayscope.Samples;
import dev.rayscope.core.geometry.Clipper;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.terrain.Block;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.HeightMap;
import dev.rayscope.core.terrain.Levels;
import dev.rayscope.core.terrain.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecalGeometryTest {
    private static final Matrix4d IN_PLACE = new Matrix4d();

    private final Random random = new Random(5);

    private static Receiver ground(IntBinaryOperator samples, IntBinaryOperator levels, Matrix4d placement) {
        Terrain terrain = Terrain.of(new HeightMap(97, 97, samples));
        return new GroundReceiver(new Ground(terrain, new Levels(terrain, levels)), placement);
    }

    private static Mesh clipped(Decal decal, Receiver receiver) {
        return DecalClipper.mesh(decal, receiver.touching(decal));
    }

    private static Decal down(double x, double z, double size) {
        return Decal.facing(new Vec3(x, 40, z), Vec3.Y, size, 200, Convention.OPENGL);
    }

    @Test
    void onASlopeTheAreaGrowsByTheStretch() {
        // It rises by 3 in 4, so that 4 of level ground is 5 of slope.
        Receiver slope = ground((x, z) -> 384 * x, (column, row) -> 0, IN_PLACE);
        Decal decal = down(31.3, 33.9, 8);
        Receiver.Spot spot =
                requireNonNull(slope.pick(new Ray(new Vec3(31.3, 99, 33.9), new Vec3(0, -1, 0)), Interval.AHEAD));
        assertThat(clipped(decal, slope).area()).isCloseTo(80, within(1e-3));
        assertThat(decal.stretchOn(spot.normal())).isCloseTo(1.25, within(1e-6));
        assertThat(Decal.facing(spot.point(), Vec3.Y, 8, 20, Convention.OPENGL)
                        .heightsOf(clipped(decal, slope))
                        .min())
                .isCloseTo(-3, within(1e-4));
    }

    @Test
    void roughGroundCoversThePictureExactlyOnceAtAnyLevelsOfDetail() {
        int[] samples = random.ints(97 * 97, 0, 9000).toArray();
        Matrix4d mirrored = new Matrix4d().scaling(1, 2, -1).translate(0, 0, -96);
        for (int i = 0; i < 40; i++) {
            int[] levels = random.ints(9, 0, Block.LEVELS).toArray();
            Receiver rough = ground(
                    (x, z) -> samples[97 * z + x],
                    (column, row) -> levels[3 * row + column],
                    i % 2 == 0 ? IN_PLACE : mirrored);
            double size = random.nextDouble(1, 30);
            Mesh mesh = clipped(down(random.nextDouble(16, 80), random.nextDouble(16, 80), size), rough);
            double fromAbove = 0;
            double ofPicture = 0;
            for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
                Vec2 first = mesh.uv(mesh.vertexOf(triangle, 0));
                fromAbove += mesh.triangle(triangle).areaNormal().y() / 2;
                ofPicture += Math.abs(mesh.uv(mesh.vertexOf(triangle, 1))
                                .minus(first)
                                .cross(mesh.uv(mesh.vertexOf(triangle, 2)).minus(first)))
                        / 2;
            }
            assertThat(fromAbove).isCloseTo(size * size, withinPercentage(0.01));
            assertThat(ofPicture).isCloseTo(1, within(1e-4));
        }
    }

    @ParameterizedTest
    @CsvSource({"16.5, 16.5, 1", "32.5, 16.5, 2", "32.5, 32.5, 4"})
    void clippingCostsTheSameWhereBlocksMeet(double x, double z, int blocks) {
        Receiver flat = ground((i, j) -> 0, (column, row) -> 0, IN_PLACE);
        List<Receiver.Touched> touched = flat.touching(down(x, z, 8));
        assertThat(touched).hasSize(blocks).allMatch(each -> each.piece().mesh().triangleCount() == 2 * 32 * 32);
        assertThat(touched.stream().mapToInt(each -> each.triangles().size()).sum())
                .isEqualTo(2 * 9 * 9);
    }

    @Test
    void aBoxQueryEqualsALoopOverAllTriangles() {
        Model knot = Samples.builtIn("knot");
        Mesh mesh = knot.mesh();
        for (int i = 0; i < 30; i++) {
            Aabb volume = Aabb.centredOn(
                    mesh.position(random.nextInt(mesh.vertexCount())), Vec3.ONE.times(random.nextDouble(0.5)));
            int[] expected = IntStream.range(0, mesh.triangleCount())
                    .filter(triangle ->
                            Aabb.around(mesh.triangle(triangle).corners()).touches(volume))
                    .toArray();
            assertThat(Arrays.stream(knot.bvh().touching(volume)).sorted().toArray())
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"car", "torus"})
    void onAModelItEqualsClippingTheWholeMesh(String name) {
        Placement placement = new Placement(new Vec3(1, 2, 3), new Vec3(1, 1, 0), 40, new Vec3(2, 1, -1.5));
        SceneObject object = new SceneObject(name, Samples.builtIn(name), placement, true);
        Receiver receiver = new ObjectReceiver(Samples.scene(new Vec3(0, 0, 9), Vec3.ZERO, Vec3.Y, object));
        for (int i = 0; i < 10; i++) {
            Vec3 centre = object.worldTriangle(random.nextInt(object.mesh().triangleCount()))
                    .centre();
            Decal decal = Decal.facing(centre, Samples.within(random, 1).unit(), 1, 0.6, Convention.DIRECT3D);
            Mesh expected =
                    Clipper.into(Decal.BOX, decal.decalFromWorld()).mesh(object.mesh(), placement.worldFromLocal());
            assertThat(clipped(decal, receiver).area()).isCloseTo(expected.area(), withinPercentage(0.01));
        }
    }
}
