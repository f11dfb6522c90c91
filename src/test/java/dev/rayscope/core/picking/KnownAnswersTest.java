package dev.rayscope.core.picking;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rayscope.Samples;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.RayBox;
import dev.rayscope.core.geometry.RaySphere;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.math.Aabb;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Sphere;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small cases that have each been a bug in some real picker. */
class KnownAnswersTest {
    private static final Vec2 CENTRE = new Vec2(400, 300);
    private static final Mesh ROUND_ORIGIN = Samples.triangles(-1, -1, 0, 1, -1, 0, 0, 1, 0);

    private static Hit pick(TriangleSearch search, Vec3 eye, Vec3 up, SceneObject... objects) {
        return new Picker(Samples.scene(eye, Vec3.ZERO, up, objects), search).pick(CENTRE);
    }

    @ParameterizedTest
    @EnumSource
    void theSecondObjectGetsARayOfItsOwn(TriangleSearch search) {
        Hit hit = pick(
                search,
                new Vec3(0, 0, -5),
                Vec3.Y,
                Samples.object("first", ROUND_ORIGIN, Placement.IDENTITY.withPosition(new Vec3(10, 0, 0))),
                Samples.object("second", ROUND_ORIGIN, Placement.IDENTITY));
        assertThat(hit.object().name()).isEqualTo("second");
        assertThat(hit.distance()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource
    void aFloorWithAFlatBoxIsHit(TriangleSearch search) {
        SceneObject floor = new SceneObject("floor", Samples.builtIn("floor"), Placement.IDENTITY, true);
        assertThat(pick(search, new Vec3(0, 3, 0), Vec3.Z, floor).distance()).isEqualTo(3);
        assertThat(pick(search, new Vec3(0, 3, -4), Vec3.Y, floor).distance()).isCloseTo(5, within(1e-12));
    }

    @ParameterizedTest
    @EnumSource
    void aTriangleWithTwoEqualCornersIsNeverHit(TriangleSearch search) {
        Model slivers = new Model(
                "",
                Samples.triangles(-1, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0));
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Vec3 origin = Samples.within(random, 5);
            Vec3 onASliver = (i % 2 == 0 ? Vec3.X : Vec3.ONE).times(random.nextInt(5) / 4.0);
            assertThat(search.nearest(slivers, new Ray(origin, onASliver.minus(origin)), Interval.ALL))
                    .isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {2e-4f, 1e-9f, 1e-20f})
    void aTinyTriangleIsHit(float leg) {
        Mesh tiny = Samples.triangles(-leg / 4, -leg / 4, 0, 3 * leg / 4, -leg / 4, 0, -leg / 4, 3 * leg / 4, 0);
        for (TriangleSearch search : TriangleSearch.values()) {
            assertThat(pick(search, new Vec3(0, 0, -1), Vec3.Y, Samples.object("tiny", tiny, Placement.IDENTITY))
                            .distance())
                    .isCloseTo(1, within(1e-12));
        }
    }

    @Test
    void aRayInAFaceOfABoxIsInsideIt() {
        for (int along = 0; along < 3; along++) {
            for (double face : new double[] {0, 1}) {
                for (double zero : new double[] {0.0, -0.0}) {
                    Ray ray = new Ray(Vec3.ONE.times(face).with(along, -2), new Vec3(zero, zero, zero).with(along, 1));
                    RayBox slabs = RayBox.test(ray, new Aabb(Vec3.ZERO, Vec3.ONE));
                    assertThat(slabs.inside()).isEqualTo(new Interval(2, 3));
                    assertThat(slabs.hits(Interval.AHEAD)).isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aVeryFarPlaneLeavesTheCentreRayAlone(Convention convention) {
        Camera camera = new Camera(new Vec3(1, 2, 3), new Vec3(4, 6, 15), Vec3.Y, new Lens.Perspective(60, 1, 1e8));
        Scene scene = new Scene(convention, new Viewport(0, 0, 800, 600), camera, List.of());
        assertClose(
                new Picker(scene).rayThrough(CENTRE).world().direction(), new Vec3(3, 4, 12).times(1.0 / 13), 1e-15);
    }

    @ParameterizedTest
    @EnumSource
    void aMirroredFaceKeepsItsOutside(TriangleSearch search) {
        Mesh face = Samples.triangles(1, -1, -1, 1, 1, -1, 1, 0, 1);
        Hit hit = pick(
                search,
                new Vec3(-5, 0, 0),
                Vec3.Y,
                Samples.object("face", face, Placement.IDENTITY.withScale(new Vec3(-1, 1, 1))));
        assertThat(hit.distance()).isCloseTo(4, within(1e-12));
        assertClose(hit.object().worldNormal(0), new Vec3(-1, 0, 0), 1e-12);
    }

    @ParameterizedTest
    @EnumSource
    void noRaySlipsThroughAnEdgeOrACorner(TriangleSearch search) {
        Random random = new Random(2);
        for (String name : List.of("sphere", "cube")) {
            Model model = Samples.builtIn(name);
            for (int i = 0; i < 6000; i++) {
                Triangle triangle =
                        model.mesh().triangle(random.nextInt(model.mesh().triangleCount()));
                Vec3 aim = triangle.corners()
                        .get(i % 3)
                        .towards(triangle.corners().get((i + 1) % 3), i % 2 == 0 ? 0 : random.nextDouble());
                Vec3 inside = i % 5 == 0 ? Vec3.ZERO : Samples.within(random, 0.5);
                Vec3 origin = i % 7 < 3 ? inside : inside.towards(aim, Math.pow(10, 1 + random.nextInt(6)));
                assertThat(search.nearest(model, new Ray(origin, aim.minus(origin)), Interval.AHEAD)
                                .t())
                        .as("%s, ray %d", name, i)
                        .isCloseTo(1, within(1e-9));
            }
        }
    }

    @Test
    void aSphereIsEnteredAndLeftAtItsRoots() {
        RaySphere test = RaySphere.test(new Ray(new Vec3(3, 0, -10), new Vec3(0, 0, 2)), new Sphere(Vec3.ZERO, 5));
        assertThat(List.of(test.a(), test.b(), test.c(), test.discriminant())).containsExactly(4.0, -40.0, 84.0, 256.0);
        assertThat(test.inside()).isEqualTo(new Interval(3, 7));
        assertThat(test.hits(new Interval(7.5, 9))).isFalse();
    }
}
