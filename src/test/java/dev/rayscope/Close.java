package dev.rayscope;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rayscope.core.math.Vec3;

/** Assertions on vectors. */
public final class Close {
    private Close() {}

    public static void assertClose(Vec3 actual, Vec3 expected, double tolerance) {
        assertThat(actual.distanceTo(expected))
                .as("%s should be %s", actual, expected)
                .isLessThanOrEqualTo(tolerance);
    }
}
