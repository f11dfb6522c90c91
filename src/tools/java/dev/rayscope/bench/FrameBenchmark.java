package dev.rayscope.bench;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
import dev.rayscope.core.geometry.Shapes;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Texture;
import dev.rayscope.core.math.Camera;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Lens;
import dev.rayscope.core.math.Placement;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.raster.Draw;
import dev.rayscope.core.raster.Framebuffer;
import dev.rayscope.core.raster.Pass;
import dev.rayscope.core.raster.RenderState;
import dev.rayscope.core.raster.Renderer;
import dev.rayscope.core.shading.EncodedNormal;
import dev.rayscope.core.shading.Light;
import dev.rayscope.core.shading.LitShader;
import dev.rayscope.core.shading.NormalMapping;
import dev.rayscope.core.shading.Sampler;
import dev.rayscope.core.shading.ShadowLookup;
import dev.rayscope.core.shading.ShadowMap;
import dev.rayscope.core.shading.ShadowSettings;
import dev.rayscope.core.shading.SurfaceShader;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One frame of 1280 by 720: a 1024² shadow pass, then a model before a wall, normal-mapped and with 3 × 3 PCF. */
@State(Scope.Benchmark)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FrameBenchmark {
    private static final ShadowSettings SHADOWS = new ShadowSettings(1024, 32, 0.002, 0, 0, 3, false, 1);
    private static final Light LIGHT = Light.sun(new Vec3(-0.4, 0.5, 1));

    /** A model's path, or a number of triangles for a knot. */
    @Param("100000")
    public String model;

    @Param("2")
    public int threads;

    private Scene scene;
    private Scene fromLight;
    private List<Mesh> meshes;
    private Sampler bumps;

    @Setup
    public void prepare() throws IOException {
        SceneObject object = new SceneObject("model", Knots.orFile(model), Placement.IDENTITY, true);
        SceneObject wall = new SceneObject(
                "wall",
                new Model("wall", Shapes.grid(1, 1, (u, v) -> new Vec3(24 * u - 12, 9 - 18 * v, -2))),
                Placement.IDENTITY,
                true);
        scene = new Scene(
                Convention.OPENGL,
                new Viewport(0, 0, 1280, 720),
                new Camera(new Vec3(1, 1.5, 7), Vec3.ZERO, Vec3.Y, new Lens.Perspective(45, 0.5, 50)),
                List.of(object, wall));
        fromLight = new Scene(
                Convention.OPENGL,
                new Viewport(0, 0, 1024, 1024),
                new Camera(LIGHT.towards().times(10), Vec3.ZERO, Vec3.Y, new Lens.Orthographic(10, 0, 20)),
                List.of(object));
        meshes = scene.objects().stream()
                .map(each -> each.model()
                        .drawn()
                        .mapped(vertex -> vertex.withUv(new Vec2(
                                                vertex.position().x(),
                                                vertex.position().y())
                                        .times(0.25))
                                .withTangent(
                                        new Vec3(0, 1, 0.001)
                                                .cross(vertex.normal())
                                                .unit(),
                                        1)))
                .toList();
        Bitmap ripples = Bitmap.of(
                512,
                512,
                (x, y) -> 0xFF000000
                        | EncodedNormal.of(
                                        new Vec3(0.3 * Math.sin(x * Math.PI / 16), 0.3 * Math.sin(y * Math.PI / 16), 1)
                                                .unit())
                                .rgb());
        bumps = new Sampler(ripples.texture(Texture.Encoding.LINEAR), Texture.Filter.BILINEAR);
    }

    @Benchmark
    public ShadowMap shadowPass() {
        return ShadowMap.render(fromLight, SHADOWS, new Renderer(threads));
    }

    @Benchmark
    public Framebuffer frame() {
        ShadowMap shadows = shadowPass();
        List<Draw> draws = IntStream.range(0, 2)
                .mapToObj(i -> new Draw(
                        "",
                        meshes.get(i),
                        SurfaceShader.of(meshes.get(i), new Matrix4d(), scene.clipFromWorld()),
                        material -> new LitShader(
                                scene,
                                LIGHT,
                                0xE7CBAA,
                                null,
                                new NormalMapping(bumps, true),
                                new ShadowLookup(shadows)),
                        RenderState.OPAQUE.culling(RenderState.Cull.BACK, false)))
                .toList();
        return new Renderer(threads)
                .render(new Pass(1280, 720, Convention.OPENGL, List.of(Pass.Target.srgb(0)), 24, draws));
    }
}
