package dev.rayscope.core.image;

/** The sRGB transfer curve (IEC 61966-2-1), between linear light and the values that files and screens hold. */
public final class Srgb {
    private Srgb() {}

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
