package dev.rayscope.ui.figure;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.export.LabelLayout;
import dev.rayscope.export.MarkPainter;
import dev.rayscope.export.Pen;
import dev.rayscope.lesson.Memo;
import dev.rayscope.ui.look.Look;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** A canvas that paints marks, and knows which label the pointer is on. */
final class MarkCanvas extends Canvas implements Pen {
    private static final String FAMILY = "Inter";

    private final Look look;
    private final Memo<Bitmap, Image> images = new Memo<>(6);
    private final Text ruler = new Text();
    private List<LabelLayout.Placed> labels = List.of();

    MarkCanvas(Look look) {
        this.look = look;
        setMouseTransparent(true);
    }

    /** Clears the canvas and lets the drawing paint on it. */
    void paint(double scale, Consumer<MarkPainter> drawing) {
        getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        MarkPainter painter =
                new MarkPainter(this, look.palette(), look.lit(), scale, new Vec2(getWidth(), getHeight()));
        drawing.accept(painter);
        labels = painter.finish();
    }

    void setSize(double width, double height) {
        setWidth(width);
        setHeight(height);
    }

    /** Pointing at a label, anywhere in the given node, lights its role. */
    void lightFrom(Node node) {
        node.addEventHandler(MouseEvent.MOUSE_MOVED, event -> {
            Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
            look.light(labels.stream()
                    .filter(label -> label.contains(new Vec2(at.getX(), at.getY())))
                    .findFirst()
                    .map(label -> label.label().role())
                    .orElse(null));
        });
        node.addEventHandler(MouseEvent.MOUSE_EXITED, event -> look.light(null));
        node.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> look.light(null));
    }

    @Override
    public void stroke(List<Vec2> points, boolean closed, double width, boolean dashed, int colour, double opacity) {
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.setStroke(Look.colour(colour, opacity));
        graphics.setLineWidth(width);
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineDashes(dashed ? new double[] {Pen.dash(width)} : new double[0]);
        if (points.size() == 2) {
            // A lone line is drawn by a shader, where a path is first rasterised on the CPU.
            graphics.strokeLine(
                    points.get(0).x(),
                    points.get(0).y(),
                    points.get(1).x(),
                    points.get(1).y());
        } else if (closed) {
            graphics.strokePolygon(coordinates(points, Vec2::x), coordinates(points, Vec2::y), points.size());
        } else {
            graphics.strokePolyline(coordinates(points, Vec2::x), coordinates(points, Vec2::y), points.size());
        }
    }

    @Override
    public void fill(List<Vec2> corners, int colour, double opacity) {
        getGraphicsContext2D().setFill(Look.colour(colour, opacity));
        getGraphicsContext2D()
                .fillPolygon(coordinates(corners, Vec2::x), coordinates(corners, Vec2::y), corners.size());
    }

    @Override
    public void picture(Bitmap image, Vec2 topLeft, Vec2 bottomRight, boolean smooth) {
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.setImageSmoothing(smooth);
        graphics.drawImage(
                images.get(image, () -> Look.image(image)),
                topLeft.x(),
                topLeft.y(),
                bottomRight.x() - topLeft.x(),
                bottomRight.y() - topLeft.y());
    }

    @Override
    public void text(String text, Vec2 at, double size, int colour, double opacity) {
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.setFont(Font.font(FAMILY, size));
        graphics.setFill(Look.colour(colour, opacity));
        graphics.fillText(text, Math.rint(at.x()), Math.rint(at.y()));
    }

    @Override
    public double textWidth(String text, double size) {
        ruler.setFont(Font.font(FAMILY, size));
        ruler.setText(text);
        return ruler.getLayoutBounds().getWidth();
    }

    private static double[] coordinates(List<Vec2> points, ToDoubleFunction<Vec2> axis) {
        return points.stream().mapToDouble(axis).toArray();
    }
}
