package dev.rayscope.bench;

import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Blender;
import dev.rayscope.core.skinning.Influences;
import dev.rayscope.core.skinning.JointPose;
import dev.rayscope.core.skinning.Method;
import dev.rayscope.core.skinning.Rig;
import dev.rayscope.core.skinning.Skinner;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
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

/** One frame of skinning, from the joints' poses: positions and normals, 64 joints, and four weights at every vertex. */
@State(Scope.Benchmark)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SkinBenchmark {
    private static final int JOINTS = 64;

    /** A model's path, or a number of triangles for a knot. */
    @Param({"100000", "1000000"})
    public String model;

    @Param({"LBS", "DQS"})
    public Method method;

    @Param({"false", "true"})
    public boolean parallel;

    private Rig rig;
    private float[] positions;
    private float[] normals;

    @Setup
    public void prepare() throws IOException {
        Mesh mesh = Knots.orFile(model).mesh();
        Influences.Builder influences = new Influences.Builder();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int first = vertex * JOINTS / mesh.vertexCount();
            influences.vertex(IntStream.range(0, 4)
                    .mapToObj(k -> new Influences.Influence((first + k) % JOINTS, (4 - k) / 10.0))
                    .toList());
        }
        rig = new Rig(
                mesh,
                IntStream.range(0, JOINTS)
                        .mapToObj(i -> new Rig.Node(
                                "", -1, new JointPose(Vec3.ZERO, new Quaterniond().rotateY(0.01 * i), Vec3.ONE)))
                        .toList(),
                IntStream.range(0, JOINTS)
                        .mapToObj(i -> new Rig.Bone(i, new Matrix4d()))
                        .toList(),
                influences.build(),
                List.of());
        positions = new float[3 * mesh.vertexCount()];
        normals = new float[positions.length];
    }

    @Benchmark
    public float[] frame() {
        new Skinner(new Blender(rig, rig.modelFromNodes(rig.rest())), method).skin(positions, normals, parallel);
        return positions;
    }
}
