package dev.rayscope.export;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Vec2;
import java.util.List;

/** The few things that a surface must be able to draw. Positions are in pixels, and colours are 0xRRGGBB. */
public interface Pen {
    /** The length of the dashes, and of the gaps, in a line of the given width. */
    static double dash(double width) {
        return 2 + 1.5 * width;
    }

    void stroke(List<Vec2> points, boolean closed, double width, boolean dashed, int colour, double opacity);

    void fill(List<Vec2> corners, int colour, double opacity);

    void picture(Bitmap image, Vec2 topLeft, Vec2 bottomRight, boolean smooth);

    /** Writes from the left end of the baseline. */
    void text(String text, Vec2 at, double size, int colour, double opacity);

    double textWidth(String text, double size);
}
