package dev.rayscope.export;

import dev.rayscope.assets.UserFiles;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.figure.Diagram;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Figures as PNG files. */
public final class Png {
    private static final double TITLE_HEIGHT = 30;

    private Png() {}

    /** A diagram under its title, at the given width in pixels. */
    public static BufferedImage of(Diagram diagram, Palette palette, int width) {
        double scale = width / Diagram.WIDTH;
        int height = (int) Math.round(scale * (Diagram.HEIGHT + TITLE_HEIGHT));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(palette.background()));
        graphics.fillRect(0, 0, width, height);
        Pen pen = new ImagePen(graphics);
        pen.text(diagram.title(), new Vec2(12, 21).times(scale), 13 * scale, palette.colour(Role.INK), 1);
        MarkPainter painter = new MarkPainter(pen, palette, null, scale, new Vec2(width, height));
        painter.paint(diagram.marks(), Projection.flat(scale, new Vec2(0, scale * TITLE_HEIGHT)), 1);
        painter.finish();
        graphics.dispose();
        return image;
    }

    public static void write(BufferedImage image, Path file) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        UserFiles.writeAtomically(file, bytes.toByteArray());
    }
}
