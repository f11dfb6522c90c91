package dev.rayscope.core.geometry;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rayscope.Samples;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BvhTest {
    private final Random random = new Random(4);

    /** On a lattice, triangles coincide, share edges, and lie in the planes that rays run along. */
    private Vec3 point(boolean lattice) {
        return lattice
                ? new Vec3(random.nextInt(5) - 2, random.nextInt(5) - 2, random.nextInt(5) - 2).times(0.5)
                : Samples.within(random, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 0, false",
        "7, 1, 0, false",
        "900, 1, 0, false",
        "900, 1e-12, 0, false",
        "900, 1e12, 0, false",
        "900, 1, 1e5, false",
        "300, 1, 0, true"
    })
    void itFindsExactlyWhatTestingEveryTriangleFinds(int triangles, double size, double offset, boolean lattice) {
        UnaryOperator<Vec3> place = point -> point.times(size).plus(Vec3.ONE.times(offset));
        float[] corners = new float[9 * triangles];
        for (int i = 0; i < triangles; i++) {
            Vec3 centre = point(lattice);
            for (int corner = 0; corner < 3; corner++) {
                place.apply(centre.plus(point(lattice).times(lattice || triangles < 9 ? 1 : 0.15)))
                        .store(corners, 9 * i + 3 * corner);
            }
        }
        Mesh mesh = Samples.triangles(corners);
        Bvh bvh = Bvh.of(mesh);
        int hits = 0;
        for (int i = 0; i < 3000; i++) {
            Vec3 origin = place.apply(point(lattice).times(i % 3 == 0 ? 1 : i % 3 == 1 ? 4 : 1024));
            Vec3 direction = lattice && i % 2 == 0
                    ? Vec3.ZERO.with(i % 3, 1)
                    : place.apply(point(lattice)).minus(origin);
            Ray ray = new Ray(origin, direction.length() == 0 ? Vec3.X : direction);
            Interval range = i % 4 == 0 ? Interval.ALL : i % 4 == 1 ? new Interval(0.5, 1) : Interval.AHEAD;
            TriangleHit expected = TriangleSearch.everyTriangle(mesh, ray, range);
            assertThat(bvh.nearest(ray, range)).as("ray %d", i).isEqualTo(expected);
            assertThat(bvh.nearest(ray, range, new TreeWalk().of(bvh))).isEqualTo(expected);
            assertThat(bvh.any(ray, range, Bvh.Listener.NONE) == null).isEqualTo(expected == null);
            hits += expected == null ? 0 : 1;
        }
        assertThat(hits).isGreaterThan(20);
    }

    @Test
    void thousandsOfCopiesOfOneTriangleGiveTheFirst() {
        Mesh copies = Mesh.of(
                new float[] {-1, -1, 0, 1, -1, 0, 0, 1, 0},
                IntStream.range(0, 15_000).map(i -> i % 3).toArray());
        assertThat(Bvh.of(copies).nearest(new Ray(new Vec3(0, 0, -2), Vec3.Z), Interval.AHEAD))
                .isEqualTo(new TriangleHit(0, 2, 0.25, 0.5));
    }

    @Test
    void theTwoTriangleTestsAgreeAwayFromEdges() {
        for (int i = 0; i < 3000; i++) {
            float[] corners = new float[9];
            IntStream.range(0, 3).forEach(corner -> Samples.within(random, 1).store(corners, 3 * corner));
            Mesh mesh = Samples.triangles(corners);
            double u = random.nextInt(-5, 12) / 10.0 + 0.03;
            double v = random.nextInt(-5, 12) / 10.0 + 0.03;
            Vec3 direction = Samples.within(random, 1);
            Ray ray = new Ray(mesh.triangle(0).at(u, v).minus(direction.times(3)), direction);

            MollerTrumbore numbers = MollerTrumbore.test(ray, mesh.triangle(0));
            TriangleHit hit = new WatertightRay(ray).hit(mesh, 0);

            boolean inside = u > 0 && v > 0 && u + v < 1;
            assertClose(new Vec3(numbers.u(), numbers.v(), numbers.t()), new Vec3(u, v, 3), 1e-8);
            assertThat(numbers.verdict(Interval.AHEAD) == MollerTrumbore.Verdict.HIT)
                    .isEqualTo(inside);
            assertThat(hit != null).isEqualTo(inside);
            if (inside) {
                assertClose(new Vec3(hit.u(), hit.v(), hit.t()), new Vec3(u, v, 3), 1e-8);
            }
        }
    }
}
