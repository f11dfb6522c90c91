package dev.rayscope.core.raster;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rayscope.Main;
import dev.rayscope.Samples;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.Shapes;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.image.Texture;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.picking.Hit;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.core.raster.RenderState.Blend;
import dev.rayscope.core.raster.RenderState.Compare;
import dev.rayscope.core.raster.RenderState.Stencil;
import dev.rayscope.core.shading.Light;
import dev.rayscope.core.shading.LitShader;
import dev.rayscope.core.shading.PositionShader;
import dev.rayscope.core.shading.Sampler;
import dev.rayscope.core.shading.SceneDraws;
import dev.rayscope.core.shading.SurfaceShader;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RendererTest {
    private static final Renderer RENDERER = Renderer.ALL_CORES;
    private static final RenderState COUNTING =
            RenderState.OPAQUE.withDepth(Compare.ALWAYS, false).withBlend(Blend.ADD);
    private static final Mesh SCREEN = Shapes.grid(1, 1, (u, v) -> new Vec3(2 * u - 1, 1 - 2 * v, 0));

    private static Draw flat(Mesh mesh, Matrix4dc clipFromLocal, RenderState state, float red, float alpha) {
        return new Draw(
                "",
                mesh,
                new PositionShader(mesh, clipFromLocal),
                material -> fragment -> fragment.colour(0).set(red, 0, 0, alpha),
                state);
    }

    private static Draw atDepth(double depth, RenderState state, float red, float alpha) {
        return flat(SCREEN, new Matrix4d().translation(0, 0, depth), state, red, alpha);
    }

    private static Pass data(int width, int height, Convention convention, Draw... draws) {
        return new Pass(width, height, convention, List.of(Pass.Target.data()), 32, List.of(draws));
    }

    private static IntStream reds(Framebuffer frame) {
        return IntStream.range(0, frame.width() * frame.height())
                .map(i -> (int) frame.colour(0).read(i, new Vector4f()).x);
    }

    private static Scene street(Convention convention) {
        return Main.course()
                .first()
                .initial(Samples.MODELS)
                .values()
                .scene()
                .withViewport(new Viewport(0, 0, 200, 150))
                .rewrittenFor(convention);
    }

    private static Pass lit(Scene scene) {
        return new Pass(
                200,
                150,
                scene.convention(),
                List.of(Pass.Target.srgb(0)),
                24,
                scene.objects().stream()
                        .map(object -> {
                            Mesh mesh = object.model().drawn();
                            return SceneDraws.surface(
                                    scene,
                                    object,
                                    mesh,
                                    SurfaceShader.of(mesh, object.placement().worldFromLocal(), scene.clipFromWorld()),
                                    material -> new LitShader(
                                            scene, Light.sun(Vec3.Y), material.colour(), null, null, null));
                        })
                        .toList());
    }

    @Test
    void edgesThroughPixelCentresCoverEachPixelOnce() {
        // Every vertex lies on a pixel's centre, so every edge runs through many.
        Mesh lattice = Shapes.grid(17, 17, (u, v) -> new Vec3((136 * u - 3.5) / 64 - 1, (136 * v - 3.5) / 64 - 1, 0.5));
        assertThat(reds(RENDERER.render(
                                data(128, 128, Convention.DIRECT3D, flat(lattice, new Matrix4d(), COUNTING, 1, 1))))
                        .distinct())
                .containsExactly(1);
    }

    @Test
    void aCentreOnAnEdgeBelongsToTheTopAndTheLeft() {
        Mesh square = Shapes.grid(1, 1, (u, v) -> new Vec3(u - 0.75, 0.75 - v, 0.5));
        assertThat(reds(RENDERER.render(data(4, 4, Convention.DIRECT3D, flat(square, new Matrix4d(), COUNTING, 1, 1)))))
                .containsExactly(1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @EnumSource
    void fromInsideAClosedSurfaceEachPixelIsCoveredOnceThoughTrianglesAreClipped(Convention convention) {
        Random random = new Random(7);
        for (int i = 0; i < 30; i++) {
            Mesh shell = Samples.builtIn(i % 2 == 0 ? "cube" : "sphere").mesh();
            Camera camera = new Camera(
                    Samples.within(random, 0.45),
                    Samples.within(random, 5),
                    Samples.within(random, 1),
                    new Lens.Perspective(random.nextDouble(20, 140), 0.01, 10));
            Matrix4d clip = new Scene(convention, new Viewport(0, 0, 150, 90), camera, List.of()).clipFromWorld();
            assertThat(reds(RENDERER.render(data(150, 90, convention, flat(shell, clip, COUNTING, 1, 1))))
                            .distinct())
                    .as("view %d", i)
                    .containsExactly(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPixelShowsThePickedTriangleAtThePickedPointAndItsReplayEqualsTheFrame(Convention convention) {
        Scene scene =
                street(convention).withCamera(street(convention).camera().withLens(new Lens.Perspective(45, 6.5, 12)));
        Pass pass = lit(scene);
        Framebuffer frame = RENDERER.render(pass);
        Picker picker = new Picker(scene);
        Random random = new Random(8);
        int compared = 0;
        for (int i = 0; i < 900; i++) {
            int x = random.nextInt(200);
            int y = random.nextInt(150);
            PixelHistory history = RENDERER.replay(pass, x, y);
            assertThat(history.result().picture().get(0, 0))
                    .isEqualTo(frame.picture().get(x, y));
            assertThat(history.result().depth(x, y)).isEqualTo(frame.depth(x, y));

            Vec2 centre = new Vec2(x + 0.5, y + 0.5);
            Hit hit = picker.pick(centre);
            if (IntStream.range(0, 4)
                    .allMatch(k -> Hit.sameAnswer(
                            hit, picker.pick(centre.plus((k & 1) == 0 ? 0.05 : -0.05, k < 2 ? 0.05 : -0.05))))) {
                assertThat(history.winner().map(entry -> entry.draw().name() + entry.triangle()))
                        .isEqualTo(Optional.ofNullable(hit)
                                .map(found -> found.object().name() + found.triangle()));
                if (hit != null) {
                    assertClose(
                            Vec3.of(((LitShader) history.winner().orElseThrow().shader()).position), hit.point(), 0.01);
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    @Test
    void anyNumberOfThreadsGivesTheSamePicture() {
        Pass pass = lit(street(Convention.DIRECT3D)).resized(640, 480);
        int[] alone = new Renderer(1).render(pass).picture().argb();
        IntStream.of(2, 3, 8)
                .forEach(threads -> assertThat(Arrays.equals(
                                new Renderer(threads).render(pass).picture().argb(), alone))
                        .isTrue());
    }

    @Test
    void eachTestStopsItsOwnFragmentAndTheHistorySaysWhich() {
        Stencil marking = new Stencil(
                Compare.ALWAYS, 7, Stencil.Operation.KEEP, Stencil.Operation.KEEP, Stencil.Operation.REPLACE);
        Stencil unmarked = new Stencil(
                Compare.NOT_EQUAL, 7, Stencil.Operation.INCREMENT, Stencil.Operation.KEEP, Stencil.Operation.KEEP);
        Pass pass = data(
                2,
                2,
                Convention.DIRECT3D,
                atDepth(0.5, RenderState.OPAQUE.withStencil(marking), 0.2f, 1),
                atDepth(0.1, RenderState.OPAQUE.withAlphaCutoff(0.5f), 9, 0.4f),
                atDepth(0.1, RenderState.OPAQUE.withStencil(unmarked), 9, 1),
                atDepth(0.6, RenderState.OPAQUE, 9, 1),
                atDepth(0.1, RenderState.OPAQUE.culling(RenderState.Cull.FRONT, false), 9, 1),
                atDepth(
                        0.4,
                        RenderState.OPAQUE
                                .culling(RenderState.Cull.BACK, false)
                                .withBlend(Blend.ALPHA)
                                .withDepth(Compare.LESS, false),
                        1,
                        0.25f));

        assertThat(RENDERER.replay(pass, 1, 0).fragments())
                .map(PixelHistory.Entry::outcome)
                .containsExactly(
                        Outcome.WRITTEN,
                        Outcome.FAILED_ALPHA,
                        Outcome.FAILED_STENCIL,
                        Outcome.FAILED_DEPTH,
                        Outcome.WRITTEN);
        Framebuffer frame = RENDERER.render(pass);
        assertThat(frame.colour(0).read(1, new Vector4f()).x).isCloseTo(0.25f + 0.75f * 0.2f, within(1e-6f));
        assertThat(frame.depth(1, 0)).isEqualTo(0.5f);
        assertThat(frame.stencil(1, 0)).isEqualTo(8);
    }

    @Test
    void blendingHappensInLinearLightAndDepthIsRounded() {
        Framebuffer frame = RENDERER.render(new Pass(
                1,
                1,
                Convention.DIRECT3D,
                List.of(Pass.Target.srgb(0xFF000000)),
                2,
                List.of(atDepth(0.4, RenderState.OPAQUE.withBlend(Blend.ALPHA), 1, 0.5f))));
        assertThat(frame.picture().get(0, 0))
                .as("half of full light is 188 in sRGB")
                .isEqualTo(0xFFBC0000);
        assertThat(frame.depth(0, 0)).isEqualTo(1f / 3);
    }

    @Test
    void aDistantCheckerboardIsGreyOnlyWithMipmaps() {
        Bitmap checks = Bitmap.of(256, 256, (x, y) -> (x + y) % 2 == 0 ? 0xFFFFFFFF : 0xFF000000);
        Function<Texture.Filter, DoubleSummaryStatistics> reds = filter -> {
            Sampler sampler = new Sampler(checks.texture(Texture.Encoding.SRGB), filter);
            Draw draw = new Draw(
                    "",
                    SCREEN,
                    SurfaceShader.of(SCREEN, new Matrix4d(), new Matrix4d()),
                    material -> fragment -> sampler.sample(fragment, fragment.colour(0)),
                    RenderState.OPAQUE);
            Framebuffer frame = RENDERER.render(data(37, 37, Convention.OPENGL, draw));
            return IntStream.range(0, 37 * 37)
                    .mapToDouble(i -> frame.colour(0).read(i, new Vector4f()).x)
                    .summaryStatistics();
        };
        assertThat(List.of(
                        reds.apply(Texture.Filter.NEAREST).getMin(),
                        reds.apply(Texture.Filter.NEAREST).getMax()))
                .containsExactly(0.0, 1.0);
        assertThat(List.of(
                        reds.apply(Texture.Filter.MIPMAPPED).getMin(),
                        reds.apply(Texture.Filter.MIPMAPPED).getMax()))
                .allMatch(red -> Math.abs(red - 0.5) < 0.01);
    }

    @Test
    void bilinearSamplingWeighsTheFourNearestCentresAndRepeats() {
        Texture texture = new Bitmap(3, 2, new int[] {0, 51, 102, 153, 204, 255}).texture(Texture.Encoding.LINEAR);
        Vector4f out = new Vector4f();
        texture.bilinear(0.25f, 0.5f, out);
        assertThat(out.z).isCloseTo(0.35f, within(1e-6f));
        texture.bilinear(-2, 0.25f, out);
        assertThat(out.z).isCloseTo(0.2f, within(1e-6f));
    }

    @Test
    void everyByteSurvivesSrgb() {
        IntStream.range(0, 256)
                .forEach(value -> assertThat(Srgb.encode(Srgb.decode(value))).isEqualTo(value));
    }
}
