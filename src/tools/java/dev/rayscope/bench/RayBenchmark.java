package dev.rayscope.bench;

import dev.rayscope.core.geometry.Bvh;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.geometry.SceneObject;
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
import dev.rayscope.core.picking.Picker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Closest-hit rays and BVH builds, on one thread. Any model and any file of rays can be given, to match a peer's. */
@State(Scope.Benchmark)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class RayBenchmark {
    private static final int RAYS = 200_000;

    /** A model's path, or a number of triangles for a knot. */
    @Param({"10000", "100000", "1000000"})
    public String model;

    /** A file with an origin and a direction on each line, or "random" for clicks all over the picture. */
    @Param("random")
    public String rays;

    private Mesh mesh;
    private Bvh bvh;
    private Picker picker;
    private Vec2[] clicks;
    private float[] rayNumbers;

    @Setup
    public void prepare() throws IOException {
        Model loaded = Knots.orFile(model);
        mesh = loaded.mesh();
        bvh = loaded.bvh();
        System.out.printf(Locale.ROOT, "%n%.1f bytes a triangle%n", (double) bvh.bytes() / mesh.triangleCount());

        Sphere sphere = loaded.sphere();
        Camera camera = new Camera(
                sphere.centre().plus(new Vec3(0.5, 0.8, 2.4).times(sphere.radius())),
                sphere.centre(),
                Vec3.Y,
                new Lens.Perspective(40, sphere.radius() / 10, 10 * sphere.radius()));
        picker = new Picker(new Scene(
                Convention.OPENGL,
                new Viewport(0, 0, 1000, 1000),
                camera,
                List.of(new SceneObject("model", loaded, Placement.IDENTITY, true))));
        Random random = new Random(1);
        clicks = Stream.generate(() -> new Vec2(random.nextDouble(1000), random.nextDouble(1000)))
                .limit(RAYS)
                .toArray(Vec2[]::new);
        String[] words = rays.equals("random")
                ? new String[0]
                : Files.readString(Path.of(rays)).strip().split("\\s+", -1);
        rayNumbers = new float[6 * RAYS];
        for (int i = 0; i < RAYS; i++) {
            Ray ray = picker.rayThrough(clicks[i]).world();
            for (int k = 0; k < 6; k++) {
                rayNumbers[6 * i + k] = words.length > 0
                        ? Float.parseFloat(words[(6 * i + k) % words.length])
                        : (float) (k < 3 ? ray.origin() : ray.direction()).get(k % 3);
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(RAYS)
    public int rays() {
        int hits = 0;
        for (int i = 0; i < rayNumbers.length; i += 6) {
            hits += bvh.nearest(new Ray(Vec3.of(rayNumbers, i), Vec3.of(rayNumbers, i + 3)), Interval.AHEAD) == null
                    ? 0
                    : 1;
        }
        return hits;
    }

    /** The whole way, from the pixel. */
    @Benchmark
    @OperationsPerInvocation(RAYS)
    public int picks() {
        int hits = 0;
        for (Vec2 click : clicks) {
            hits += picker.pick(click) == null ? 0 : 1;
        }
        return hits;
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public Bvh build() {
        return Bvh.of(mesh);
    }
}
