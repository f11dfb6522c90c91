package dev.rayscope.core.shading;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rayscope.Main;
import dev.rayscope.Samples;
import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.ReadOptions;
import dev.rayscope.content.Lesson;
import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.Triangle;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Values;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NormalMappingTest {
    private static final Lesson LESSON = Main.course().lesson("normal-maps");

    private static Map<String, Quantity> quantities(Values values, String step) {
        return LESSON.steps(values)
                .get(LESSON.stepIds().indexOf(step))
                .measured(false)
                .quantities();
    }

    @ParameterizedTest
    @CsvSource({", 0.32", "read-as-srgb, 38.8"})
    void theFlatTexelTilts(String mistake, double degrees) {
        Values flat = LESSON.initial(Samples.MODELS)
                .values()
                .withImage(new Values.Image(
                        Path.of(""), new Bitmap(1, 1, new int[] {0xFF8080FF}), new Lazy<>(() -> null)));
        assertThat((Double) quantities(flat.withMistake(mistake), "decode")
                        .get("tilt")
                        .value())
                .isCloseTo(degrees, withinPercentage(1));
    }

    @Test
    void aSlopeOfOneGivesANormalAtFortyFiveDegrees() {
        assertClose(new HeightField(16, (u, v) -> u).slopes(5, 5).normal(), new Vec3(-1, 0, 1).unit(), 1e-12);
        assertClose(new HeightField(16, (u, v) -> v).slopes(5, 5).normal(), new Vec3(0, 1, 1).unit(), 1e-12);
    }

    @Test
    void aTrianglesUvsGiveBackTheAxesThatTheyWereMadeWith() {
        Random random = new Random(9);
        for (int i = 0; i < 200; i++) {
            Vec3 alongU = Samples.within(random, 2);
            Vec3 alongV = Samples.within(random, 2);
            List<Vec2> uvs = Stream.generate(() -> new Vec2(random.nextDouble(), random.nextDouble()))
                    .limit(3)
                    .toList();
            List<Vec3> corners = uvs.stream()
                    .map(uv -> alongU.times(uv.x()).plus(alongV.times(uv.y())))
                    .toList();
            UvBasis basis = UvBasis.of(
                    new Triangle(corners.get(0), corners.get(1), corners.get(2)), uvs.get(0), uvs.get(1), uvs.get(2));
            assertClose(basis.alongU(), alongU, 1e-9);
            assertClose(basis.alongV(), alongV, 1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bricks", "sphere", "bent", "mirrored", "stretched"})
    void theFrameFollowsTheUvsAndBothSpacesLightAlikeInEveryConvention(String preset) {
        Values start = LESSON.preset(preset, Samples.MODELS).values();
        for (Convention convention : Convention.values()) {
            Values values = start.withScene(start.scene().rewrittenFor(convention));
            Map<String, Quantity> lighting = quantities(values, "lighting");
            assertThat((Double) lighting.get("tangentDot").value())
                    .isCloseTo((Double) lighting.get("worldDot").value(), within(1e-5));
            assertThat((Double) lighting.get("worldDot").value())
                    .isCloseTo(
                            (Double) quantities(start, "lighting")
                                    .get("worldDot")
                                    .value(),
                            within(1e-3));
            assertThat(((Vec3) quantities(values, "tbn").get("bitangent").value()).degreesTo((Vec3)
                            quantities(values, "tangents").get("faceBitangent").value()))
                    .isLessThan(25);
        }
    }

    @Test
    void theMapIsMuchNearerToRealGeometryThanAFlatSurfaceIs() {
        Map<String, Quantity> compared =
                quantities(LESSON.initial(Samples.MODELS).values(), "compare");
        assertThat((Double) compared.get("mappedDifference").value())
                .isLessThan((Double) compared.get("flatDifference").value() / 2);
    }

    /** Its real domes stand 0.32 to the left of its mapped ones, whose UVs are turned another way in each row. */
    @Test
    void normalTangentTestsMappedDomesFaceAsItsRealOnesDo() {
        Model model = new ModelLibrary(ReadOptions.QUIET).read(Samples.file("gltf/NormalTangentTest.glb"));
        Scene scene = new Scene(
                Convention.OPENGL,
                new Viewport(0, 0, 1200, 1200),
                new Camera(new Vec3(0, 0, 5), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(2.4, 1, 9)),
                List.of(new SceneObject("test", model, Placement.IDENTITY, true)));
        Values values = Values.of(scene);
        Function<Vec2, Vec3> normalAt = point ->
                (Vec3) quantities(values.withClick(new Vec2(600 + 500 * point.x(), 600 - 500 * point.y())), "tbn")
                        .get("normal")
                        .value();
        for (int dome = 0; dome < 15; dome++) {
            for (Vec2 offset : List.of(new Vec2(0.05, 0), new Vec2(-0.02, 0.05))) {
                Vec2 real = new Vec2(-0.96 + 0.8 * (dome % 3), -0.8 + 0.4 * Math.floorDiv(dome, 3)).plus(offset);
                assertThat(normalAt.apply(real).degreesTo(Vec3.Z)).isGreaterThan(20);
                assertThat(normalAt.apply(real.plus(0.32, 0)).degreesTo(normalAt.apply(real)))
                        .as("dome %d", dome)
                        .isLessThan(4);
            }
        }
    }
}
