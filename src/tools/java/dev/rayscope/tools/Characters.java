package dev.rayscope.tools;

import dev.rayscope.core.math.Vec3;
import dev.rayscope.tools.GltfSculptor.Swing;
import java.util.Arrays;

/** The built-in skinned models. */
final class Characters {
    private static final int CREAM = 0xEFE6D2;
    private static final int TEAL = 0x2B8C9B;
    private static final int RED = 0xD9544D;
    private static final int NAVY = 0x34466B;
    private static final int SKIN = 0xE8B98F;

    private Characters() {}

    private static Swing swing(int joint, Vec3 axis, double... degrees) {
        return new Swing(joint, axis, Arrays.stream(degrees).boxed().toList());
    }

    /** Striped along its length, so that twist shows. */
    static GltfSculptor limb() {
        GltfSculptor limb = new GltfSculptor("limb");
        int shoulder = limb.joint("shoulder", -1, new Vec3(-2, 0, 0));
        int elbow = limb.joint("elbow", shoulder, Vec3.ZERO);
        return limb.limb(
                        new Vec3(-2, 0, 0),
                        new Vec3(2, 0, 0),
                        0.55,
                        40,
                        1,
                        (ring, stripe) -> stripe % 4 < 2 ? CREAM : TEAL,
                        shoulder,
                        elbow)
                .clip("wring", "LINEAR", 4, swing(elbow, Vec3.X, 0, 90, 179, 90, 0))
                .clip("flex", "CUBICSPLINE", 3, swing(elbow, Vec3.Z, 0, 115, 0));
    }

    /** A small sailor in a striped jumper, who faces +z. Its three clips use the three kinds of key. */
    static GltfSculptor character() {
        GltfSculptor sailor = new GltfSculptor("character");
        int hips = sailor.joint("hips", -1, new Vec3(0, 1.55, 0));
        int chest = sailor.joint("chest", hips, new Vec3(0, 2.05, 0));
        int head = sailor.joint("head", chest, new Vec3(0, 2.85, 0));
        sailor.limb(
                new Vec3(0, 1.65, 0),
                new Vec3(0, 2.45, 0),
                0.44,
                12,
                0.35,
                (ring, stripe) -> ring < 1 ? NAVY : ring / 2 % 2 == 0 ? CREAM : RED,
                hips,
                chest);
        sailor.limb(
                new Vec3(0, 3.2, 0),
                new Vec3(0, 3.32, 0),
                0.38,
                2,
                1,
                (ring, stripe) -> ring > 2 ? NAVY : ring == 2 ? CREAM : SKIN,
                head);
        sailor.limb(new Vec3(0, 3.14, 0.3), new Vec3(0, 3.14, 0.4), 0.06, 1, 1, (ring, stripe) -> RED, head);
        int[][] sides = new int[2][];
        for (int i = 0; i < 2; i++) {
            double side = i == 0 ? 1 : -1;
            String prefix = i == 0 ? "left " : "right ";
            Vec3 armpit = new Vec3(0.42 * side, 2.55, 0);
            Vec3 hand = new Vec3(1.2 * side, 1.45, 0);
            int shoulder = sailor.joint(prefix + "shoulder", chest, armpit);
            int elbow = sailor.joint(prefix + "elbow", shoulder, armpit.towards(hand, 0.5));
            int thigh = sailor.joint(prefix + "hip", hips, new Vec3(0.22 * side, 1.45, 0));
            int knee = sailor.joint(prefix + "knee", thigh, new Vec3(0.22 * side, 0.8, 0));
            sailor.limb(
                    armpit,
                    hand,
                    0.16,
                    16,
                    0.24,
                    (ring, stripe) -> ring > 13 ? SKIN : stripe % 4 < 2 ? CREAM : RED,
                    shoulder,
                    elbow);
            sailor.limb(
                    new Vec3(0.22 * side, 1.45, 0),
                    new Vec3(0.22 * side, 0.25, 0),
                    0.2,
                    14,
                    0.26,
                    (ring, stripe) -> NAVY,
                    thigh,
                    knee);
            sailor.limb(
                    new Vec3(0.22 * side, 0.15, -0.03),
                    new Vec3(0.22 * side, 0.15, 0.28),
                    0.15,
                    1,
                    1,
                    (ring, stripe) -> 0x4A3328,
                    knee);
            sailor.limb(
                    new Vec3(0.14 * side, 3.25, 0.3),
                    new Vec3(0.14 * side, 3.25, 0.33),
                    0.05,
                    1,
                    1,
                    (ring, stripe) -> 0x1B1E24,
                    head);
            sides[i] = new int[] {shoulder, elbow, thigh, knee};
        }
        int[] left = sides[0];
        int[] right = sides[1];
        return sailor.clip(
                        "wave",
                        "CUBICSPLINE",
                        2.4,
                        swing(left[0], Vec3.Z, 55, 65, 55, 65, 55),
                        swing(left[1], Vec3.Z, 110, 35, 110, 35, 110),
                        swing(chest, Vec3.Y, -25, 25, -25),
                        swing(head, Vec3.Z, 8, -8, 8),
                        swing(right[1], Vec3.Z, 95, 105, 95))
                .clip(
                        "march",
                        "LINEAR",
                        1.2,
                        swing(left[2], Vec3.X, -65, -10, 20, -10, -65),
                        swing(left[3], Vec3.X, 100, 15, 10, 60, 100),
                        swing(right[2], Vec3.X, 20, -10, -65, -10, 20),
                        swing(right[3], Vec3.X, 10, 60, 100, 15, 10),
                        swing(left[0], Vec3.X, 40, -45, 40),
                        swing(right[0], Vec3.X, -45, 40, -45),
                        swing(chest, Vec3.Y, 20, -20, 20))
                .clip(
                        "semaphore",
                        "STEP",
                        3,
                        swing(left[0], Vec3.Z, 55, 120, 0, 55),
                        swing(right[0], Vec3.Z, 0, -55, -120, 0),
                        swing(head, Vec3.Y, 30, 0, -30, 30));
    }
}
