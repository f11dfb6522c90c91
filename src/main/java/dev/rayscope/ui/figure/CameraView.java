package dev.rayscope.ui.figure;

import dev.rayscope.core.geometry.Scene;
import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Viewport;
import dev.rayscope.core.picking.AnswerMap;
import dev.rayscope.export.Projection;
import dev.rayscope.lesson.figure.CameraFigure;
import dev.rayscope.ui.look.Look;
import dev.rayscope.ui.look.Widgets;
import java.util.Arrays;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** What the scene's camera sees, inside the window that holds its viewport. Clicking or dragging here picks. */
public final class CameraView extends Region {
    private static final double TINT_OPACITY = 0.3;

    private final Look look;
    private final Layers layers;
    private final Region windowFrame = Widgets.styled(new Region(), "pretend-window");
    private final Region viewportFrame = Widgets.styled(new Region(), "pretend-viewport");
    private @Nullable CameraFigure figure;

    /** The size here of one of the scene's pixels. */
    private double zoom = 1;

    /** The listener gets the centre of the pixel under the pointer, which may lie outside the viewport. */
    public CameraView(Look look, Consumer<Vec2> onClick) {
        this.look = look;
        layers = new Layers(look);
        windowFrame.setManaged(false);
        viewportFrame.setManaged(false);
        getChildren().addAll(windowFrame, viewportFrame, layers);
        setId("camera-view");
        setAccessibleText(Widgets.say("camera.help"));
        setFocusTraversable(true);
        setPickOnBounds(true);
        setCursor(Cursor.CROSSHAIR);
        setOnMousePressed(event -> {
            requestFocus();
            pick(event, onClick, false);
        });
        setOnMouseDragged(event -> pick(event, onClick, true));
        look.onChange(this::draw);
    }

    public void show(CameraFigure next) {
        figure = next;
        draw();
    }

    /** A drag that strays stops at the viewport's edge. */
    private void pick(MouseEvent event, Consumer<Vec2> onClick, boolean dragged) {
        if (figure != null) {
            Viewport viewport = figure.scene().viewport();
            Vec2 at = viewport.at(new Vec2(
                    (event.getX() - layers.getLayoutX()) / viewportFrame.getWidth(),
                    (event.getY() - layers.getLayoutY()) / viewportFrame.getHeight()));
            onClick.accept(
                    dragged || viewport.contains(at)
                            ? viewport.pixelCentre(at)
                            : new Vec2(Math.floor(at.x()), Math.floor(at.y())));
        }
    }

    @Override
    protected void layoutChildren() {
        draw();
    }

    private void draw() {
        CameraFigure shown = figure;
        if (shown == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        Scene scene = shown.scene();
        Viewport viewport = scene.viewport();
        arrange(viewport);
        layers.solids().setLens(scene.camera().lens());
        layers.solids()
                .show(
                        shown.scenery().solids(),
                        scene.convention().toRightHanded().mul(scene.viewFromWorld()));
        Projection projection = Projection.through(
                scene.clipFromWorld(), scene.convention(), viewportFrame.getWidth(), viewportFrame.getHeight());
        layers.paintGround(shown.scenery().ground(), projection, false);
        layers.marks().paint(look.scale(), painter -> {
            tint(shown.tint());
            painter.paint(shown.scenery().marks(), projection, 1);
            painter.paint(shown.overlay(), Projection.flat(zoom, new Vec2(viewport.x(), viewport.y()).times(-zoom)), 1);
        });
    }

    private void arrange(Viewport viewport) {
        Viewport window = CameraFigure.windowOf(viewport);
        zoom = Math.min(getWidth() / window.width(), getHeight() / window.height());
        double left = Math.floor((getWidth() - zoom * window.width()) / 2);
        double top = Math.floor((getHeight() - zoom * window.height()) / 2);
        windowFrame.resizeRelocate(left, top, zoom * window.width(), zoom * window.height());
        double x = Math.rint(left + zoom * (viewport.x() - window.x()));
        double y = Math.rint(top + zoom * (viewport.y() - window.y()));
        double width = Math.max(1, Math.rint(zoom * viewport.width()));
        double height = Math.max(1, Math.rint(zoom * viewport.height()));
        viewportFrame.resizeRelocate(x, y, width, height);
        layers.setArea(x, y, width, height);
    }

    private void tint(CameraFigure.@Nullable Tint tint) {
        if (tint == null) {
            return;
        }
        AnswerMap map = tint.map();
        int colour = Srgb.toByte(TINT_OPACITY) << 24 | look.palette().fill(tint.role());
        int[] argb = new int[map.samples()];
        Arrays.setAll(argb, i -> map.changed(i % map.columns(), i / map.columns()) ? colour : 0);
        MarkCanvas canvas = layers.marks();
        canvas.getGraphicsContext2D()
                .drawImage(
                        Look.image(new Bitmap(map.columns(), map.rows(), argb)),
                        0,
                        0,
                        canvas.getWidth(),
                        canvas.getHeight());
    }
}
