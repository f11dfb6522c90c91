package dev.rayscope.core.geometry;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rayscope.Samples;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class MeshToolsTest {
    @Test
    void aNormalThatOpposesItsWindingIsTurnedRound() {
        Mesh triangle = Mesh.of(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, 2});
        Mesh inward = triangle.mapped(vertex -> vertex.withNormal(new Vec3(0, 0, -1)));
        assertThat(Normals.completed(inward).normal(0).z()).isEqualTo(1);
    }

    @Test
    void aStarIsCutIntoTrianglesOfItsOwnArea() {
        Random random = new Random(5);
        for (int corners = 4; corners < 40; corners++) {
            double[] radii = random.doubles(corners, 0.2, 2).toArray();
            double step = 2 * Math.PI / corners;
            Matrix4d turn = new Matrix4d()
                    .rotate(
                            random.nextDouble(6),
                            Samples.within(random, 1).unit().toJoml());
            List<Vec3> star = IntStream.range(0, corners)
                    .mapToObj(i -> new Vec3(Math.cos(i * step), Math.sin(i * step), 0)
                            .times(radii[i])
                            .asPoint(turn))
                    .toList();
            int[] cut = Triangulator.triangulate(star);
            double area = IntStream.range(0, corners - 2)
                    .mapToDouble(i -> new Triangle(
                                    star.get(cut[3 * i]), star.get(cut[3 * i + 1]), star.get(cut[3 * i + 2]))
                            .area())
                    .sum();
            double wedges = IntStream.range(0, corners)
                    .mapToDouble(i -> radii[i] * radii[(i + 1) % radii.length] * Math.sin(step) / 2)
                    .sum();
            assertThat(area).isCloseTo(wedges, within(1e-9));
        }
    }

    @Test
    void aSimplifiedSphereIsStillThatSphere() {
        Mesh simple = Simplifier.toAtMost(3000, Shapes.grid(300, 150, Shapes::onSphere));
        assertThat(simple.triangleCount()).isBetween(1000, 3000);
        assertThat(simple.area()).isCloseTo(4 * Math.PI, withinPercentage(3));
    }

    @Test
    void aCubeKeepsSharpCornersAndASphereIsSmooth() {
        Mesh cube = Normals.completed(Samples.builtIn("cube").mesh());
        IntStream.range(0, cube.vertexCount())
                .forEach(i -> assertThat(cube.normal(i).dot(cube.position(i))).isCloseTo(1, within(1e-6)));
        Mesh sphere = Normals.completed(Samples.builtIn("sphere").mesh());
        IntStream.range(0, sphere.vertexCount()).forEach(i -> assertClose(sphere.normal(i), sphere.position(i), 0.08));
    }

    @Test
    void clippingKeepsThePartInside() {
        Clipper box = Clipper.into(new Aabb(new Vec3(0, -1, -3), new Vec3(5, 1, 0.5)), new Matrix4d());
        assertThat(box.mesh(Samples.builtIn("floor").drawn(), new Matrix4d().scaling(2))
                        .area())
                .isCloseTo(2 * 2.5, within(1e-6));
        assertThat(box.line(new Vec3(-1, 0, 0), new Vec3(7, 0, 0))).containsExactly(Vec3.ZERO, new Vec3(5, 0, 0));
    }

    @Test
    void aPlaneCutsASphereInACircle() {
        CrossSection plane = CrossSection.along(new Ray(new Vec3(1.2, 0, -5), Vec3.Z), Vec3.Y);
        List<CrossSection.Segment> cut = plane.cut(Shapes.grid(96, 48, Shapes::onSphere), new Matrix4d().scaling(2));
        assertThat(cut.stream()
                        .mapToDouble(
                                segment -> segment.to().minus(segment.from()).length())
                        .sum())
                .isCloseTo(2 * Math.PI * 1.6, withinPercentage(0.5));
    }
}
