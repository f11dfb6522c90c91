package dev.rayscope.core.skinning;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rayscope.Samples;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.geometry.Vertex;
import dev.rayscope.core.math.DualQuaternion;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Influences.Influence;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Blends whose answers follow from geometry. */
class SkinningTest {
    private static final double ROOT_HALF = Math.sqrt(0.5);
    private static final JointPose STILL = turned(Vec3.Z, 0);
    private static final Vertex ON_X = new Vertex(Vec3.X, Vec3.Z, new Vec2(0, 0), Vec3.X, 1);

    /** The built-in limb lies along x, with its elbow at the origin. */
    private static final Rig LIMB = ((RiggedModel) Samples.builtIn("limb")).rig();

    private static final int ELBOW = 1;
    private static final double LIMB_RADIUS = 0.55;

    @Test
    void aNegatedQuaternionIsTheSameTurn() {
        JointPose negated = new JointPose(Vec3.ZERO, new Quaterniond(0, 0, -ROOT_HALF, -ROOT_HALF), Vec3.ONE);
        Blender blender = halfAndHalf(STILL, negated);
        assertMovesTo(blender, Method.DQS, new Vec3(ROOT_HALF, ROOT_HALF, 0));
        assertMovesTo(blender, Method.LBS, new Vec3(0.5, 0.5, 0));
    }

    /** Splitting a matrix always gives w ≥ 0, so the negated quaternion has to be put in afterwards. */
    @Test
    void aNegatedQuaternionThatReachesTheBlendIsTurnedBack() {
        Rig rig = halfAndHalf(STILL, turned(Vec3.Z, 90)).rig();
        Blender blender = new Blender(rig, rig.modelFromNodes(rig.rest())) {
            @Override
            protected DualQuaternion dualQuaternion(Quaterniondc rotation, Vec3 translation) {
                return super.dualQuaternion(rotation, translation).times(rotation.z() > 0.5 ? -1 : 1);
            }
        };
        assertThat(blender.dualQuaternions(0).terms())
                .extracting(Blender.Term::sign)
                .containsExactly(1.0, -1.0);
        assertMovesTo(blender, Method.DQS, new Vec3(ROOT_HALF, ROOT_HALF, 0));
    }

    @Test
    void theBlendGoesTheShortWayRound() {
        assertMovesTo(halfAndHalf(turned(Vec3.Z, 170), turned(Vec3.Z, -170)), Method.DQS, new Vec3(-1, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 30, 90, 180, -135})
    void jointsHalfATurnApartKeepTheRestRadius(double first) {
        Blender blender = halfAndHalf(turned(Vec3.Z, first), turned(Vec3.Z, first + 180));
        Vec3 midway = onCircle(first + 90);
        for (Vertex posed : bothWays(blender, Method.DQS)) {
            // Either way round is as short.
            assertClose(posed.position(), midway.times(posed.position().dot(midway) < 0 ? -1 : 1), 1e-6);
        }
        assertMovesTo(blender, Method.LBS, Vec3.ZERO);
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void weightsAreScaledToSumToOne(Method method) {
        JointPose far = moved(new Vec3(100, 0, 0));
        assertMovesTo(oneVertex(ON_X, List.of(far), 0.98), method, new Vec3(101, 0, 0));
        assertMovesTo(oneVertex(ON_X, List.of(STILL, far), 3, 1), method, new Vec3(26, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void aVertexWithNoWeightFollowsItsFirstBone(Method method) {
        assertMovesTo(oneVertex(ON_X, List.of(moved(Vec3.Y), moved(Vec3.Z)), 0, 0), method, new Vec3(1, 1, 0));
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void theTangentFrameTurnsWithTheJointButDoesNotMove(Method method) {
        JointPose joint = new JointPose(new Vec3(5, 6, 7), turned(Vec3.Z, 90).rotation(), Vec3.ONE);
        Vertex posed = oneVertex(ON_X, List.of(joint), 1).posed(0, method);
        assertClose(posed.position(), new Vec3(5, 7, 7), 1e-9);
        assertClose(posed.normal(), Vec3.Z, 1e-9);
        assertClose(posed.tangent(), Vec3.Y, 1e-9);
        assertClose(posed.bitangent(), new Vec3(-1, 0, 0), 1e-9);
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void allOfSevenInfluencesCount(Method method) {
        List<JointPose> joints = IntStream.rangeClosed(1, 7)
                .mapToObj(i -> moved(Vec3.Y.times(i)))
                .toList();
        // (1 + 4 + ... + 49) / (1 + 2 + ... + 7) = 140 / 28.
        assertMovesTo(oneVertex(ON_X, joints, 1, 2, 3, 4, 5, 6, 7), method, new Vec3(1, 5, 0));
    }

    @Test
    void jointsScaledToAHundredthStillBlendAlongTheArc() {
        Vec3 hundredth = Vec3.ONE.times(0.01);
        Blender blender = halfAndHalf(scaled(STILL, hundredth), scaled(turned(Vec3.Z, 90), hundredth));
        assertMovesTo(blender, Method.DQS, onCircle(45).times(0.01));
        assertMovesTo(blender, Method.LBS, new Vec3(0.005, 0.005, 0));
    }

    @Test
    void scalesAreBlendedBeforeTheTurn() {
        Blender blender = halfAndHalf(STILL, scaled(turned(Vec3.Z, 90), new Vec3(3, 1, 0.5)));
        assertMovesTo(blender, Method.DQS, onCircle(45).times(2));
        assertMovesTo(blender, Method.LBS, new Vec3(0.5, 1.5, 0));
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void anUnevenScaleKeepsTheNormalSquareToTheSurface(Method method) {
        Vertex onSlope = ON_X.withNormal(onCircle(45)).withTangent(onCircle(-45), 1);
        Blender blender = oneVertex(onSlope, List.of(scaled(turned(Vec3.Z, 90), new Vec3(2, 1, 1))), 1);
        // x + y = 1 stretches to x + 2y = 2, and then turns.
        for (Vertex posed : bothWays(blender, method)) {
            assertClose(posed.position(), new Vec3(0, 2, 0), 1e-6);
            assertClose(posed.normal(), new Vec3(-2, 1, 0).unit(), 1e-6);
        }
        assertClose(blender.posed(0, method).tangent(), new Vec3(1, 2, 0).unit(), 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"LBS, -1", "DQS, -1", "LBS, -2", "DQS, -2"})
    void aMirroredJointMirrorsTheWholeFrame(Method method, double scaleX) {
        Vertex onFace = new Vertex(new Vec3(1, 2, 3), Vec3.X, new Vec2(0, 0), Vec3.Y, 1);
        Blender blender = oneVertex(onFace, List.of(scaled(STILL, new Vec3(scaleX, 1, 1))), 1);
        for (Vertex posed : bothWays(blender, method)) {
            assertClose(posed.position(), new Vec3(scaleX, 2, 3), 1e-6);
            assertClose(posed.normal(), new Vec3(-1, 0, 0), 1e-6);
        }
        assertClose(blender.posed(0, method).tangent(), Vec3.Y, 1e-9);
        assertClose(blender.posed(0, method).bitangent(), Vec3.Z, 1e-9);
    }

    @Test
    void twoMirroredJointsBlendAlongTheMirroredArc() {
        Vec3 mirror = new Vec3(-1, 1, 1);
        Blender blender = halfAndHalf(scaled(STILL, mirror), scaled(turned(Vec3.Z, 90), mirror));
        assertMovesTo(blender, Method.DQS, onCircle(225));
        assertMovesTo(blender, Method.LBS, new Vec3(-0.5, -0.5, 0));
    }

    @ParameterizedTest
    @EnumSource(Method.class)
    void aJointScaledToNothingDrawsItsSkinToAPoint(Method method) {
        assertMovesTo(oneVertex(ON_X, List.of(scaled(moved(Vec3.Y), Vec3.ZERO)), 1), method, Vec3.Y);
    }

    enum Scaling {
        NONE,
        EVEN,
        UNEVEN,
        MIRRORED;

        Vec3 any(Random random) {
            Vec3 uneven = Vec3.ONE.plus(Samples.within(random, 0.5));
            return switch (this) {
                case NONE -> Vec3.ONE;
                case EVEN -> Vec3.ONE.times(uneven.x());
                case UNEVEN -> uneven;
                case MIRRORED -> uneven.times(new Vec3(1, -1, 1));
            };
        }
    }

    @ParameterizedTest
    @EnumSource(Scaling.class)
    void theWholeMeshAgreesWithOneVertexAtATime(Scaling scaling) {
        // Enough vertices to be split between threads, and no round number.
        Blender blender = randomSkin(new Random(4), scaling, 8192 + 301);
        int floats = blender.rig().mesh().positions().length;
        for (Method method : Method.values()) {
            float[] positions = new float[floats];
            float[] normals = new float[floats];
            new Skinner(blender, method).skin(positions, normals, false);
            for (int i = 0; i < floats; i += 3) {
                Vertex expected = blender.posed(i / 3, method);
                assertClose(Vec3.of(positions, i), expected.position(), 1e-4);
                assertClose(Vec3.of(normals, i).unit(), expected.normal(), 1e-3);
            }

            float[] parallelPositions = new float[floats];
            float[] parallelNormals = new float[floats];
            new Skinner(blender, method).skin(parallelPositions, parallelNormals, true);
            assertThat(parallelPositions).isEqualTo(positions);
            assertThat(parallelNormals).isEqualTo(normals);
        }
    }

    @ParameterizedTest
    @CsvSource({"DQS, 180, 0.55", "DQS, -180, 0.55", "LBS, 180, 0", "LBS, 120, 0.275"})
    void aTwistCollapsesTheLimbsMiddleOnlyWithLinearBlend(Method method, double twist, double radius) {
        List<JointPose> poses = new Limb(LIMB, ELBOW).turned(LIMB.rest(), 0, twist);
        Mesh posed = new Skinner(new Blender(LIMB, LIMB.modelFromNodes(poses)), method).mesh();
        int[] middle = IntStream.range(0, posed.vertexCount())
                .filter(i -> Math.abs(LIMB.mesh().position(i).x()) < 1e-6)
                .toArray();

        assertThat(middle).hasSizeGreaterThan(8);
        for (int vertex : middle) {
            assertThat(LIMB.mesh().position(vertex).length()).isCloseTo(LIMB_RADIUS, within(1e-4));
            assertThat(posed.position(vertex).length()).isCloseTo(radius, within(1e-4));
        }
    }

    /** The middle of a chord that spans θ is cos(θ/2) from the centre. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 45, 90, -120, 150, 180})
    void linearBlendShrinksTheAreaByTheSquaredCosineOfHalfTheTwist(double twist) {
        Limb elbow = new Limb(LIMB, ELBOW);
        double cosine = Math.cos(Math.toRadians(twist / 2));
        assertThat(elbow.measure(0, twist, Method.LBS).area()).isCloseTo(cosine * cosine, within(1e-4));
        assertThat(elbow.measure(0, twist, Method.DQS).area()).isCloseTo(1, within(1e-4));
    }

    private static void assertMovesTo(Blender blender, Method method, Vec3 expected) {
        bothWays(blender, method)
                .forEach(posed -> assertClose(posed.position(), expected, 1e-6 * Math.max(1, expected.length())));
    }

    /** The first vertex from the blender and from the skinner. */
    private static List<Vertex> bothWays(Blender blender, Method method) {
        Vertex fast = new Skinner(blender, method).mesh().vertex(0);
        return List.of(blender.posed(0, method), fast.withNormal(fast.normal().unitOrZero()));
    }

    private static Vec3 onCircle(double degrees) {
        return new Vec3(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)), 0);
    }

    private static JointPose turned(Vec3 axis, double degrees) {
        return new JointPose(Vec3.ZERO, new Quaterniond().fromAxisAngleDeg(axis.toJoml(), degrees), Vec3.ONE);
    }

    private static JointPose moved(Vec3 translation) {
        return new JointPose(translation, new Quaterniond(), Vec3.ONE);
    }

    private static JointPose scaled(JointPose pose, Vec3 scale) {
        return new JointPose(pose.translation(), pose.rotation(), scale);
    }

    private static Blender halfAndHalf(JointPose first, JointPose second) {
        return oneVertex(ON_X, List.of(first, second), 0.5, 0.5);
    }

    private static Blender oneVertex(Vertex vertex, List<JointPose> joints, double... weights) {
        List<Influence> influences = IntStream.range(0, weights.length)
                .mapToObj(bone -> new Influence(bone, weights[bone]))
                .toList();
        return skin(List.of(vertex), List.of(influences), joints);
    }

    /** Turns stay under 60°, since a blended matrix that is nearly flat has no normal to compare. */
    private static Blender randomSkin(Random random, Scaling scaling, int vertexCount) {
        List<JointPose> joints = Stream.generate(() -> new JointPose(
                        Samples.within(random, 3),
                        turned(Samples.within(random, 1).unit(), random.nextDouble(60))
                                .rotation(),
                        scaling.any(random)))
                .limit(12)
                .toList();
        List<Vertex> vertices = Stream.generate(() -> ON_X.withPosition(Samples.within(random, 2))
                        .withNormal(Samples.within(random, 1).unit()))
                .limit(vertexCount)
                .toList();
        List<List<Influence>> influences = Stream.generate(() -> Arrays.stream(
                                random.ints(random.nextInt(1, 8), 0, joints.size())
                                        .toArray())
                        .mapToObj(bone -> new Influence(bone, random.nextDouble(0.05, 1)))
                        .toList())
                .limit(vertexCount)
                .toList();
        return skin(vertices, influences, joints);
    }

    /** Each joint is a root that was bound at the origin, so its pose is its whole move. */
    private static Blender skin(List<Vertex> vertices, List<List<Influence>> influences, List<JointPose> joints) {
        MeshBuilder mesh = new MeshBuilder();
        vertices.forEach(mesh::vertex);
        mesh.triangle(0, 0, 0);
        Influences.Builder weights = new Influences.Builder();
        influences.forEach(weights::vertex);
        Matrix4dc atOrigin = new Matrix4d();
        Rig rig = new Rig(
                mesh.build(),
                joints.stream().map(pose -> new Rig.Node("joint", -1, pose)).toList(),
                IntStream.range(0, joints.size())
                        .mapToObj(node -> new Rig.Bone(node, atOrigin))
                        .toList(),
                weights.build(),
                List.of());
        return new Blender(rig, rig.modelFromNodes(rig.rest()));
    }
}
