package dev.rayscope.core.math;

import static dev.rayscope.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Orbiting keeps the eye on a sphere round the target. */
class CameraTest {
    private static final Vec3 TARGET = new Vec3(1, 2, 3);
    private static final Camera START =
            new Camera(new Vec3(1, 2, -2), TARGET, Vec3.Y, new Lens.Perspective(45, 0.5, 100));

    @ParameterizedTest
    @EnumSource(Convention.class)
    void orbitingKeepsTheTargetAndTheDistance(Convention convention) {
        Random random = new Random(4);
        Camera camera = START;
        for (int i = 0; i < 200; i++) {
            camera = camera.orbited(random.nextDouble(-400, 400), random.nextDouble(-120, 120), 1, convention);
            assertThat(camera.target()).isEqualTo(TARGET);
            assertThat(camera.eye().distanceTo(TARGET)).isCloseTo(5, within(1e-9));
        }
    }

    /** Facing +z with y up, right is +x in a left-handed world and -x in a right-handed one. */
    @ParameterizedTest
    @CsvSource({"DIRECT3D, 5", "OPENGL, -5"})
    void aQuarterTurnToTheRightEndsOnTheViewersRight(Convention convention, double x) {
        assertClose(START.orbited(90, 0, 1, convention).eye(), TARGET.plus(Vec3.X.times(x)), 1e-9);
    }

    @Test
    void risingAndZoomingCombine() {
        assertClose(
                START.orbited(0, 30, 2, Convention.DIRECT3D).eye(),
                TARGET.plus(new Vec3(0, 5, -5 * Math.sqrt(3))),
                1e-9);
    }
}
