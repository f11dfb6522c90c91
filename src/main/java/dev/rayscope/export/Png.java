package dev.rayscope.export;

import dev.rayscope.assets.UserFiles;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.Role;
import dev.rayscope.lesson.figure.CameraFigure;
import dev.rayscope.lesson.figure.Diagram;
import dev.rayscope.lesson.figure.Figures;
import dev.rayscope.lesson.figure.SceneFigure;
import dev.rayscope.lesson.figure.SpaceFigure;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Figures as PNG files. */
public final class Png {
    private static final double TITLE_HEIGHT = 30;
    private static final double OUTSIDE_ASPECT = 4.0 / 3;

    /** The width at which a 3D figure's labels and lines have the size that they have in the smallest window. */
    private static final double NATURAL_WIDTH = 640;

    private Png() {}

    /** One of a step's figures. The width is in pixels; a tall viewport has that as its height. */
    public static BufferedImage of(Figures figures, Figures.Which which, Palette palette, int width) {
        Diagram map = figures.map();
        return switch (which) {
            case CAMERA -> of(layers(figures.camera(), width), palette);
            case OUTSIDE -> of(layers(figures.outside(), width), palette);
            case DIAGRAM -> of(figures.diagram(), palette, width);
            case MAP -> {
                if (map == null) {
                    throw new IllegalArgumentException("this step has no map");
                }
                yield of(map, palette, width);
            }
        };
    }

    private static Layered layers(SceneFigure figure, int width) {
        if (figure instanceof SpaceFigure outside) {
            return new OutsideLayers(
                    outside, outside.pose(1, OUTSIDE_ASPECT), 1, outside.clippedSolids(), size(width, OUTSIDE_ASPECT));
        }
        CameraFigure camera = (CameraFigure) figure;
        double aspect = camera.scene().viewport().aspect();
        return new CameraLayers(camera, size(Math.min(width, width * aspect), aspect));
    }

    private static Vec2 size(double width, double aspect) {
        return new Vec2(Math.max(1, Math.rint(width)), Math.max(1, Math.rint(width / aspect)));
    }

    private static BufferedImage of(Layered figure, Palette palette) {
        Vec2 size = figure.size();
        return drawn(size, palette, pen -> {
            MarkPainter painter =
                    new MarkPainter(pen, palette, null, Math.max(size.x(), size.y()) / NATURAL_WIDTH, size);
            painter.paint(figure.ground(), figure.groundProjection(), 1);
            pen.picture(
                    SolidRenderer.render(figure.solids(), (int) size.x(), (int) size.y()), new Vec2(0, 0), size, false);
            figure.paintMarks(painter);
            painter.finish();
        });
    }

    /** A diagram under its title. */
    private static BufferedImage of(Diagram diagram, Palette palette, int width) {
        double scale = width / Diagram.WIDTH;
        Vec2 size = size(width, Diagram.WIDTH / (diagram.height() + TITLE_HEIGHT));
        return drawn(size, palette, pen -> {
            pen.text(diagram.title(), new Vec2(12, 21).times(scale), 13 * scale, palette.colour(Role.INK), 1);
            MarkPainter painter = new MarkPainter(pen, palette, null, scale, size);
            painter.paint(diagram.marks(), Projection.flat(scale, new Vec2(0, scale * TITLE_HEIGHT)), 1);
            painter.finish();
        });
    }

    private static BufferedImage drawn(Vec2 size, Palette palette, Consumer<Pen> drawing) {
        BufferedImage image = new BufferedImage((int) size.x(), (int) size.y(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(palette.background()));
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        drawing.accept(new ImagePen(graphics));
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
