package dev.rayscope.core.terrain;

import dev.rayscope.core.math.Interval;
import org.joml.SimplexNoise;

/** The built-in height maps. Each is one function of position, so tiles that are laid side by side have no seam. */
public final class Landforms {
    /** In cells. */
    public static final int TILE = 512;

    private Landforms() {}

    /** Ridged hills around a valley with a mesa in it, so many tiles each way. The middle tile is always the same. */
    public static HeightMap hills(int tiles) {
        int middle = tiles * TILE / 2;
        return new HeightMap(
                tiles * TILE + 1, tiles * TILE + 1, (x, z) -> (int) (height(x - middle, z - middle) / Terrain.UNIT));
    }

    private static double height(float x, float z) {
        double ridges = 0;
        double weight = 1;
        for (int octave = 0; octave < 6; octave++) {
            float frequency = (1 << octave) / 330f;
            double noise = SimplexNoise.noise(x * frequency + 7.3f * octave + 2, z * frequency - 3.1f * octave);
            double ridge = Math.pow(1 - Math.sqrt(noise * noise + 0.004), 2);
            ridges += weight * ridge;
            weight *= 0.2 + 0.36 * ridge;
        }
        double valley = 0.22 + 0.78 * Interval.smoothstep(Math.hypot(x, z - 70) / 300);
        double mesa =
                Interval.smoothstep((30 - Math.hypot(x - 62, z - 60)) / 5 + 0.5 * SimplexNoise.noise(x / 17, z / 17));
        return (6 + 62 * valley * ridges) * (1 - 0.8 * mesa) + 34 * mesa;
    }
}
