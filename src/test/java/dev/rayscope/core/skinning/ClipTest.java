package dev.rayscope.core.skinning;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.skinning.Clip.Channel;
import dev.rayscope.core.skinning.Clip.Interpolation;
import dev.rayscope.core.skinning.Clip.Property;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keys against the glTF specification's formulas, worked through for small numbers. */
class ClipTest {
    private static final JointPose REST = new JointPose(Vec3.ZERO, new Quaterniond(), Vec3.ONE);
    private static final List<Double> TIMES = List.of(1.0, 3.0, 7.0);
    private static final List<Double> TWO_TIMES = List.of(1.0, 3.0);

    @ParameterizedTest
    @CsvSource({"-5, 10", "1, 10", "2.999, 10", "3, 20", "6.999, 20", "7, -20", "99, -20"})
    void aStepKeyHoldsUntilTheNext(double time, double x) {
        Channel channel = channel(Property.TRANSLATION, Interpolation.STEP, TIMES, x(10), x(20), x(-20));
        assertClose(at(channel, time).translation(), Vec3.X.times(x), 0);
    }

    @ParameterizedTest
    @CsvSource({"-5, 10", "1, 10", "1.5, 12.5", "3, 20", "6, -10", "7, -20", "99, -20"})
    void linearKeysAreJoinedByLinesAndHoldAtTheEnds(double time, double x) {
        Channel channel = channel(Property.TRANSLATION, Interpolation.LINEAR, TIMES, x(10), x(20), x(-20));
        assertClose(at(channel, time).translation(), Vec3.X.times(x), 1e-12);
    }

    /** A normalised straight line would give 27.8° at a quarter of the way. 480° is 120° with its quaternion negated. */
    @ParameterizedTest
    @CsvSource({"120, 0, 0", "120, 1.5, 30", "120, 2.5, 90", "120, 9, 120", "480, 1.5, 30", "240, 1.5, -30"})
    void linearRotationsTurnAtASteadyRateTheShortWayRound(double last, double time, double degrees) {
        Channel channel = channel(Property.ROTATION, Interpolation.LINEAR, TWO_TIMES, aboutZ(0), aboutZ(last));
        assertTurnedBy(at(channel, time), degrees);
    }

    /**
     * The keys lie on x = t³, with slopes of 3t², so the spline is that cubic. The first in-tangent and the last
     * out-tangent play no part.
     */
    @ParameterizedTest
    @CsvSource({"-5, 1", "1, 1", "1.5, 3.375", "2, 8", "3, 27", "4, 64", "6, 216", "7, 343", "99, 343"})
    void aCubicSplineReproducesACubicAndHoldsAtTheEnds(double time, double x) {
        Channel channel = channel(
                Property.TRANSLATION,
                Interpolation.CUBICSPLINE,
                TIMES,
                x(999),
                x(1),
                x(3),
                x(27),
                x(27),
                x(27),
                x(147),
                x(343),
                x(999));
        assertClose(at(channel, time).translation(), Vec3.X.times(x), 1e-9);
    }

    @Test
    void aCubicRotationIsNormalised() {
        Channel channel = channel(
                Property.ROTATION,
                Interpolation.CUBICSPLINE,
                TWO_TIMES,
                x(0),
                aboutZ(0),
                x(0),
                x(0),
                aboutZ(180),
                x(0));
        // With flat tangents, a quarter of the way gives the keys weights of 27/32 and 5/32.
        assertTurnedBy(at(channel, 1.5), Math.toDegrees(2 * Math.atan2(5, 27)));
        assertTurnedBy(at(channel, 2), 90);
    }

    @ParameterizedTest
    @CsvSource({"0", "2", "9"})
    void aSingleKeyHoldsForEver(double time) {
        Channel channel = channel(Property.SCALE, Interpolation.LINEAR, List.of(2.0), new Vector4d(2, 3, 4, 0));
        assertClose(at(channel, time).scale(), new Vec3(2, 3, 4), 0);
    }

    @Test
    void channelsCombineAndLeaveOtherJointsAlone() {
        Clip clip = new Clip(
                "both",
                List.of(
                        channel(Property.TRANSLATION, Interpolation.LINEAR, TIMES, x(10), x(20), x(-20)),
                        channel(Property.ROTATION, Interpolation.LINEAR, TWO_TIMES, aboutZ(0), aboutZ(180))));
        JointPose doubled = new JointPose(Vec3.Y, new Quaterniond(), Vec3.ONE.times(2));

        List<JointPose> poses = clip.at(2, List.of(doubled, doubled));

        assertClose(Vec3.X.asPoint(poses.get(0).matrix()), new Vec3(15, 2, 0), 1e-9);
        assertThat(poses.get(1)).isEqualTo(doubled);
        assertThat(clip.duration()).isEqualTo(7);
    }

    @Test
    void keysThatMakeNoSenseAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> channel(Property.SCALE, Interpolation.LINEAR, List.of(2.0, 1.0), x(1), x(2)))
                .withMessageContaining("in order");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> channel(Property.SCALE, Interpolation.CUBICSPLINE, TWO_TIMES, x(1), x(2)))
                .withMessageContaining("do not pair up");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> channel(Property.SCALE, Interpolation.LINEAR, TWO_TIMES, x(1), x(Double.NaN)))
                .withMessageContaining("finite");
    }

    private static void assertTurnedBy(JointPose pose, double degrees) {
        double angle = Math.toRadians(degrees);
        assertClose(Vec3.X.asPoint(pose.matrix()), new Vec3(Math.cos(angle), Math.sin(angle), 0), 1e-9);
    }

    private static Channel channel(
            Property property, Interpolation interpolation, List<Double> times, Vector4dc... values) {
        return new Channel(0, property, interpolation, times, List.of(values));
    }

    private static JointPose at(Channel channel, double time) {
        return new Clip("clip", List.of(channel)).at(time, List.of(REST)).get(0);
    }

    private static Vector4dc x(double x) {
        return new Vector4d(x, 0, 0, 0);
    }

    private static Vector4dc aboutZ(double degrees) {
        double half = Math.toRadians(degrees / 2);
        return new Vector4d(0, 0, Math.sin(half), Math.cos(half));
    }
}
