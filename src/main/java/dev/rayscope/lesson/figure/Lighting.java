package dev.rayscope.lesson.figure;

import dev.rayscope.core.math.Vec3;
import java.util.List;

/** The soft studio light on every 3D figure. It follows the viewer. */
public final class Lighting {
    /** A distant lamp. The direction towards it is in a right-handed view space. */
    public record Lamp(Vec3 towards, double strength) {}

    public static final double AMBIENT = 0.48;
    public static final double GHOST_OPACITY = 0.3;
    public static final List<Lamp> LAMPS = List.of(
            new Lamp(new Vec3(-0.35, 0.8, 0.55).unit(), 0.52),
            new Lamp(new Vec3(0.8, 0.1, 0.55).unit(), 0.24),
            new Lamp(new Vec3(-0.3, -0.6, -0.5).unit(), 0.14));

    private Lighting() {}
}
