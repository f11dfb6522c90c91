package dev.rayscope.bench;

import dev.rayscope.core.decals.Decal;
import dev.rayscope.core.decals.DecalClipper;
import dev.rayscope.core.decals.GroundReceiver;
import dev.rayscope.core.decals.Receiver;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Convention;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.terrain.Ground;
import dev.rayscope.core.terrain.Levels;
import dev.rayscope.core.terrain.Terrain;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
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

/** An 8 by 8 decal, straight down onto 513 by 513 samples: the query, the clipping, and a mesh with normals and UVs. */
@State(Scope.Benchmark)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class DecalBenchmark {
    /** As for {@link Grids#terrain}. */
    @Param("1")
    public String terrain;

    private Receiver ground;
    private Decal decal;

    @Setup
    public void prepare() throws IOException {
        Terrain loaded = Grids.terrain(terrain);
        ground = new GroundReceiver(
                new Ground(loaded, new Levels(loaded, (column, row) -> 0)),
                new Matrix4d().translation(Grids.centreOf(loaded).times(-1).toJoml()));
        decal = Decal.facing(new Vec3(10.3, 0, -20.6), Vec3.Y, 8, 200, Convention.OPENGL);
    }

    @Benchmark
    public Mesh decal() {
        return DecalClipper.mesh(decal, ground.touching(decal));
    }
}
