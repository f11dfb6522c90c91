package dev.rayscope.core.shading;

import dev.rayscope.core.geometry.Bvh;
import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Ray;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.core.picking.Picker;
import dev.rayscope.core.raster.Framebuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector4f;

/** A shadow map's answer for each pixel, marked against an exact ray to the light. */
public final class ShadowScore {
    public enum Mark {
        UNLIT,
        RIGHT,
        WRONGLY_DARK,
        WRONGLY_LIT
    }

    /** A ray starts this share of the scene's size away from its surface, which is well above a float's rounding. */
    private static final double CLEARANCE = 2e-5;

    private final int width;
    private final Mark[] marks;

    /** The frame's second target holds what {@link LitShader} writes there. Half visible or more counts as lit. */
    public ShadowScore(Framebuffer frame, Scene scene, Light light) {
        width = frame.width();
        marks = new Mark[width * frame.height()];
        Predicate<Vec3> reaches = exact(scene, light);
        IntStream.range(0, marks.length).parallel().forEach(pixel -> {
            Vector4f stored = frame.colour(1).read(pixel, new Vector4f());
            marks[pixel] = stored.w <= 0
                    ? Mark.UNLIT
                    : mark(stored.w - 1 >= 0.5, reaches.test(new Vec3(stored.x, stored.y, stored.z)));
        });
    }

    private static Mark mark(boolean litByMap, boolean reallyLit) {
        return litByMap == reallyLit ? Mark.RIGHT : reallyLit ? Mark.WRONGLY_DARK : Mark.WRONGLY_LIT;
    }

    /** Whether the light really reaches a point: a picking ray towards it, for which any hit will do. */
    public static Predicate<Vec3> exact(Scene scene, Light light) {
        List<Picker.Target> targets = new Picker(scene).targets();
        double clearance = CLEARANCE * scene.bounds().reach();
        return point -> {
            Ray ray = light.rayFrom(point);
            Interval range = new Interval(
                    clearance / ray.direction().length(), light.position() == null ? Double.POSITIVE_INFINITY : 1);
            for (Picker.Target target : targets) {
                if (target.object()
                                .model()
                                .bvh()
                                .any(ray.transformed(target.localFromWorld()), range, Bvh.Listener.NONE)
                        != null) {
                    return false;
                }
            }
            return true;
        };
    }

    public Mark at(int x, int y) {
        return marks[y * width + x];
    }

    public long count(Mark mark) {
        return Arrays.stream(marks).filter(mark::equals).count();
    }
}
