package dev.rayscope.topics.picking;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rayscope.Main;
import dev.rayscope.Samples;
import dev.rayscope.content.Lesson;
import dev.rayscope.content.Page;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.TriangleSearch;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.picking.AnswerMap;
import dev.rayscope.core.picking.PickTrace;
import dev.rayscope.lesson.Values;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PickingMistakesTest {
    private static final Lesson LESSON = Main.course().lesson("picking");

    @ParameterizedTest
    @CsvSource({
        "y-not-flipped, ndc",
        "y-bracket-slip, ndc",
        "viewport-offset-ignored, ndc",
        "pixel-ratio, ndc",
        "aspect-ignored, view",
        "full-angle, view",
        "wrong-handedness, view",
        "ortho-ray-from-eye, view",
        "view-not-inverted, world",
        "direction-as-point, world",
        "ray-reused, local",
        "last-hit-wins, nearest",
        "local-distance-compared, nearest",
        "behind-accepted, aabb",
        "clip-planes-ignored, triangle"
    })
    void eachStartsAtItsStageAndChangesTheAnswerInEveryConvention(String mistake, String stage) {
        Values witness = LESSON.preset(LESSON.mistake(mistake).witness(), Samples.MODELS)
                .values()
                .withMistake(mistake);
        for (Convention convention : Convention.values()) {
            Page page = new Page(LESSON, witness.withScene(witness.scene().rewrittenFor(convention)), stage, work -> 1);
            assertThat(page.differences().get(0).step()).isEqualTo(stage);
            assertThat(page.differences())
                    .anyMatch(difference -> difference.name().equals("pickedTriangle"));
            assertThat(page.figures().camera().tint().map().changedCount()).isPositive();
        }
    }

    /** The click is at (0.5, 0.5) in NDC, tan 30° is 0.57735, and the view matrix only moves z by 5. */
    @ParameterizedTest
    @CsvSource({
        "y-not-flipped, 0.57735, -0.288675, 1, -5", "y-bracket-slip, 0.57735, -0.866025, 1, -5",
                "viewport-offset-ignored, 0.866025, 0.173205, 1, -5",
        "pixel-ratio, -0.288675, 0.433013, 1, -5", "aspect-ignored, 0.288675, 0.288675, 1, -5",
                "full-angle, 1.732051, 0.866025, 1, -5",
        "wrong-handedness, 0.57735, 0.288675, -1, -5", "view-not-inverted, 0.57735, 0.288675, 1, 5",
                "direction-as-point, 0.57735, 0.288675, -4.951190, -5"
    })
    void theWrongRayIsTheOneWorkedOutByHand(String mistake, double x, double y, double z, double originZ) {
        Camera camera = new Camera(new Vec3(0, 0, -5), Vec3.ZERO, Vec3.Y, new Lens.Perspective(60, 1, 100));
        Scene scene = new Scene(Convention.DIRECT3D, new Viewport(100, 40, 800, 400), camera, List.of());
        Ray ray = PickingMistakes.picker(mistake, scene, TriangleSearch.BVH)
                .rayThrough(new Vec2(700, 140))
                .world();
        assertClose(ray.direction(), new Vec3(x, y, z).unit(), 1e-5);
        assertClose(ray.origin(), new Vec3(0, 0, originZ), 1e-12);
    }

    @Test
    void aReusedRayGoesThroughTheViewMatrixOnceForEachObject() {
        Mesh mesh = Samples.builtIn("cube").mesh();
        Scene scene = Samples.scene(
                new Vec3(0, 0, -5),
                Vec3.ZERO,
                Vec3.Y,
                Samples.object("first", mesh, Placement.IDENTITY.withPosition(new Vec3(10, 0, 0))),
                Samples.object("second", mesh, Placement.IDENTITY));
        PickTrace trace =
                PickTrace.of(PickingMistakes.picker("ray-reused", scene, TriangleSearch.BVH), new Vec2(400, 300));
        assertClose(trace.objects().get(1).local().origin(), new Vec3(-10, 0, -10), 1e-12);
        assertThat(trace.hit()).isNull();
    }

    @Test
    void theMapCountsTheShareOfPixelsThatChange() {
        AnswerMap map = new AnswerMap(new Viewport(10, 10, 800, 600), () -> click -> click.x() < 210);
        assertThat(map.changedCount()).isEqualTo(map.samples() / 4);
    }
}
