package dev.rayscope.core.image;

import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The sRGB transfer curve (IEC 61966-2-1), between linear light and the values that files and screens hold. */
public final class Srgb {
    /** Fine enough that every byte survives decoding and encoding again. */
    private static final int STEPS = 8191;

    private static final byte[] ENCODED = new byte[STEPS + 1];
    private static final float[] DECODED = new float[256];

    static {
        IntStream.rangeClosed(0, STEPS).forEach(i -> ENCODED[i] = (byte) toByte(fromLinear((double) i / STEPS)));
        IntStream.range(0, 256).forEach(i -> DECODED[i] = (float) toLinear(i / 255.0));
    }

    private Srgb() {}

    /** Linear light to a byte, by table. */
    public static int encode(float linear) {
        return ENCODED[Math.max(0, Math.min(STEPS, (int) (linear * STEPS + 0.5f)))] & 0xFF;
    }

    /** Linear light to 0xRRGGBB, by table. */
    public static int encodeColour(float red, float green, float blue) {
        return encode(red) << 16 | encode(green) << 8 | encode(blue);
    }

    /** The lowest byte of the value to linear light, by table. */
    public static float decode(int value) {
        return DECODED[value & 0xFF];
    }

    /** 0xRRGGBB to linear light. */
    public static Vector3f decodeColour(int rgb) {
        return new Vector3f(decode(rgb >> 16), decode(rgb >> 8), decode(rgb));
    }

    public static double toLinear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    public static double fromLinear(double linear) {
        return linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    /** Three values from 0 to 1 as 0xRRGGBB, with no curve applied. */
    public static int pack(double red, double green, double blue) {
        return toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    public static int toByte(double value) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}
