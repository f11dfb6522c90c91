package dev.rayscope.bench;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.Levels;
import dev.rayscope.core.terrain.NodeLayout;
import dev.rayscope.core.terrain.QueryListener;
import dev.rayscope.core.terrain.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Closest-hit rays at a terrain in full detail, on one thread. */
@State(Scope.Benchmark)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class TerrainBenchmark {
    private static final int RAYS = 200_000;

    /** As for {@link Grids#terrain}. */
    @Param({"1", "3"})
    public String terrain;

    /** A file with an origin and a direction on each line, or "random" for a view of the whole from above one side. */
    @Param("random")
    public String rays;

    private Ground ground;
    private float[] rayNumbers;

    @Setup
    public void prepare() throws IOException {
        Terrain loaded = Grids.terrain(terrain);
        ground = new Ground(loaded, new Levels(loaded, (column, row) -> 0));
        Random random = new Random(1);
        List<String> lines = rays.equals("random") ? List.of() : Files.readAllLines(Path.of(rays));
        rayNumbers = new float[6 * RAYS];
        for (int i = 0; i < RAYS; i++) {
            Vec3 origin = new Vec3(0.1, 0.25, 0.5).times(loaded.width());
            Vec3 direction = new Vec3(random.nextDouble(-0.5, 0.5), 0, random.nextDouble(-0.5, 0.5))
                    .times(loaded.width())
                    .minus(origin);
            if (!lines.isEmpty()) {
                double[] given = Arrays.stream(lines.get(i % lines.size()).split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                origin = new Vec3(given[0], given[1], given[2]);
                direction = new Vec3(given[3], given[4], given[5]);
            }
            origin.plus(Grids.centreOf(loaded)).store(rayNumbers, 6 * i);
            direction.store(rayNumbers, 6 * i + 3);
        }
        System.out.printf(
                Locale.ROOT,
                "%n%d hits; %.2f MB of quadtrees, and %d regions%n",
                rays(),
                NodeLayout.IMPLIED.megabytes(loaded),
                loaded.regionCount());
    }

    @Benchmark
    @OperationsPerInvocation(RAYS)
    public int rays() {
        int hits = 0;
        for (int i = 0; i < rayNumbers.length; i += 6) {
            Ray ray = new Ray(Vec3.of(rayNumbers, i), Vec3.of(rayNumbers, i + 3));
            hits += ground.nearest(ray, Interval.AHEAD, QueryListener.NONE) == null ? 0 : 1;
        }
        return hits;
    }
}
