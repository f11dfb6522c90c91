package dev.rayscope.lesson.figure;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.lesson.Memo;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.figure.Mark.Anchor;
import org.jspecify.annotations.Nullable;

/** The low, wide diagram that shows a texture: the whole of it, and the texels round one place. */
public final class TexelSheet {
    public static final int SHOWN = 11;

    private static final double HEIGHT = 168;
    private static final double SIDE = 148;
    private static final Vec2 LEFT = new Vec2(36, 0);
    private static final Vec2 RIGHT = new Vec2(216, 0);
    private static final int LONGEST_THUMBNAIL = 384;
    private static final Memo<Bitmap, Bitmap> THUMBNAILS = new Memo<>(4);

    private final Sketch sketch = new Sketch();

    /** The whole texture, on the left or the right, with a mark at a UV if that is on it. */
    public TexelSheet whole(boolean onTheLeft, Bitmap image, @Nullable Vec2 uv, String caption) {
        Vec2 corner = onTheLeft ? LEFT : RIGHT;
        sketch.picture(THUMBNAILS.get(image, () -> thumbnail(image)), corner, corner.plus(SIDE, SIDE), true);
        if (uv != null && new Viewport(0, 0, 1, 1).contains(uv)) {
            sketch.dot(corner.plus(uv.times(SIDE)), Role.RAY, Mark.Symbol.CROSSHAIR);
        }
        return captioned(corner, caption);
    }

    /** A square of {@link #SHOWN} texels on the right, with so many across its middle outlined. */
    public TexelSheet near(Bitmap patch, int outlined, String caption) {
        magnified(sketch, patch, RIGHT, SIDE, outlined);
        return captioned(RIGHT, caption);
    }

    private TexelSheet captioned(Vec2 corner, String caption) {
        sketch.label(corner.plus(SIDE / 2, SIDE), caption, Role.MUTED, Anchor.BELOW);
        return this;
    }

    public Diagram diagram(String title) {
        return sketch.diagram(title).withHeight(HEIGHT);
    }

    static void magnified(Sketch sketch, Bitmap patch, Vec2 corner, double side, int outlined) {
        double cell = side / patch.width();
        Vec2 middle = corner.plus(side / 2, side / 2);
        Vec2 half = new Vec2(cell, cell).times(outlined / 2.0);
        sketch.picture(patch, corner, corner.plus(side, side), false);
        for (int i = 1; i < patch.width(); i++) {
            sketch.line(
                    corner.plus(i * cell, 0),
                    corner.plus(i * cell, side),
                    Style.thin(Role.SHADOW).faded(0.14));
            sketch.line(
                    corner.plus(0, i * cell),
                    corner.plus(side, i * cell),
                    Style.thin(Role.SHADOW).faded(0.14));
        }
        sketch.rectangle(middle.minus(half), middle.plus(half), Style.bold(Role.RAY));
    }

    private static Bitmap thumbnail(Bitmap image) {
        int every = (Math.max(image.width(), image.height()) + LONGEST_THUMBNAIL - 1) / LONGEST_THUMBNAIL;
        return Bitmap.of(
                Math.max(1, image.width() / every),
                Math.max(1, image.height() / every),
                (x, y) -> 0xFF000000 | image.wrapped(x * every, y * every));
    }
}
