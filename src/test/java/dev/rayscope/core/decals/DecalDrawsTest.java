package dev.rayscope.core.decals;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.rayscope.Samples;
import dev.rayscope.core.geometry.Material;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.core.raster.Draw;
import dev.rayscope.core.raster.Pass;
import dev.rayscope.core.raster.Renderer;
import dev.rayscope.core.shading.Light;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each way's picture, against what exact rays find. */
class DecalDrawsTest {
    private static final int SIDE = 120;
    private static final Bitmap QUARTERS =
            Bitmap.of(64, 64, (x, y) -> y < 32 ? (x < 32 ? 0xFFFF0000 : 0xFF00FF00) : 0xFF0000FF);
    private static final DecalSettings BIASED = new DecalSettings(QUARTERS, 0.01, 8, 0.1, 85);

    /** A black wall or ball, with a decal where the middle of the picture lands. */
    private record Setup(Scene scene, ObjectReceiver receiver, Decal decal) {
        static Setup of(String model, Convention convention) {
            Mesh black = Samples.builtIn(model).mesh().withMaterials(material -> new Material(0, null));
            Placement placement = Placement.IDENTITY.withScale(
                    Vec3.ONE.times(2 / black.bounds().size().x()));
            Camera camera =
                    new Camera(new Vec3(0.7, 0.5, 4), new Vec3(0.1, 0.1, 1), Vec3.Y, new Lens.Perspective(30, 0.5, 20));
            Scene scene = new Scene(
                            Convention.OPENGL,
                            new Viewport(0, 0, SIDE, SIDE),
                            camera,
                            List.of(Samples.object(model, black, placement)))
                    .rewrittenFor(convention);
            Hit hit = requireNonNull(new Picker(scene).pick(new Vec2(SIDE / 2.0, SIDE / 2.0)));
            Vec3 axis = Vec3.Z.times(-convention.forward());
            return new Setup(scene, new ObjectReceiver(scene), Decal.facing(hit.point(), axis, 0.9, 1, convention));
        }

        Pass pass(List<Draw> draws) {
            return new Pass(SIDE, SIDE, scene.convention(), List.of(Pass.Target.srgb(0xFF000000)), 24, draws);
        }

        List<Draw> draws(Way way, DecalSettings settings) {
            DecalDraws draws = new DecalDraws(scene, Light.sun(decal.axis()), settings);
            Draw surface = draws.depthOnly(receiver.pieces().get(0));
            List<Draw> all = new ArrayList<>(List.of(surface));
            all.addAll(draws.decal(
                    "decal", way, decal, receiver, () -> Renderer.ALL_CORES.render(pass(List.of(surface)))));
            return all;
        }

        /** Pixels near an edge in the decal's picture are not judged. */
        long wrongPixels(Way way, DecalSettings settings) {
            Bitmap picture =
                    Renderer.ALL_CORES.render(pass(draws(way, settings))).picture();
            Picker picker = new Picker(scene);
            long wrong = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                Hit hit = picker.pick(new Vec2(i % SIDE, Math.floorDiv(i, SIDE)).plus(0.5, 0.5));
                Vec3 offset = hit == null ? Vec3.ONE : hit.point().minus(decal.centre());
                double reach = Math.max(Math.abs(offset.x()), Math.abs(offset.y()));
                int expected = reach > 0.45 ? 0 : offset.y() < 0 ? 0xFF : offset.x() < 0 ? 0xFF0000 : 0xFF00;
                int colour = picture.argb()[i] & 0xFFFFFF;
                boolean judged =
                        Math.abs(reach - 0.45) > 0.04 && Math.min(Math.abs(offset.x()), Math.abs(offset.y())) > 0.04;
                boolean right = (colour & ~expected) == 0 && (colour == 0) == (expected == 0);
                wrong += judged && !right ? 1 : 0;
            }
            return wrong;
        }
    }

    @ParameterizedTest
    @EnumSource(Convention.class)
    void everyWayPaintsAFlatWallTheRightWayRound(Convention convention) {
        Setup wall = Setup.of("cube", convention);
        assertThat(Way.values())
                .allSatisfy(way -> assertThat(wall.wrongPixels(way, BIASED)).isZero());
    }

    @ParameterizedTest
    @EnumSource(Convention.class)
    void allButTheQuadFitABall(Convention convention) {
        Setup ball = Setup.of("sphere", convention);
        assertThat(Arrays.stream(Way.values()).filter(way -> ball.wrongPixels(way, BIASED) > 0))
                .containsExactly(Way.QUAD);
    }

    @Test
    void withoutBiasOnlyTheClippedTrianglesFight() {
        Setup wall = Setup.of("cube", Convention.OPENGL);
        DecalSettings unbiased = new DecalSettings(QUARTERS, 0, 0, 0, 85);
        assertThat(wall.wrongPixels(Way.CLIPPED, unbiased)).isPositive();
        assertThat(wall.wrongPixels(Way.REDRAW, unbiased)).isZero();
        assertThat(wall.wrongPixels(Way.DEPTH, unbiased)).isZero();
    }

    @Test
    void aQuadMakesAsManyFragmentsAsItsAreaOnTheScreen() {
        Setup wall = Setup.of("cube", Convention.OPENGL);
        List<Vec2> corners = Stream.of(new Vec3(-1, -1, 0), new Vec3(1, 1, 0), new Vec3(1, -1, 0), new Vec3(-1, 1, 0))
                .map(corner -> wall.decal.centre().plus(corner.times(0.45)).projected(wall.scene.screenFromWorld()))
                .map(point -> new Vec2(point.x(), point.y()))
                .toList();
        double area = Math.abs(corners.get(1)
                        .minus(corners.get(0))
                        .cross(corners.get(3).minus(corners.get(2))))
                / 2;
        DecalCost cost = DecalCost.of(wall.pass(wall.draws(Way.QUAD, BIASED).subList(1, 2)));
        assertThat(cost.triangles()).isEqualTo(2);
        assertThat((double) cost.fragments()).isCloseTo(area, withinPercentage(2));
    }
}
