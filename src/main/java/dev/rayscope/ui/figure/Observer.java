package dev.rayscope.ui.figure;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import dev.rayscope.lesson.figure.Orbit;
import dev.rayscope.lesson.figure.Pose;
import dev.rayscope.lesson.figure.Sketch;
import javafx.scene.layout.Region;

/** What the user has done to the outside view: a drag orbits, another button or Shift pans, and the wheel zooms. */
final class Observer {
    private static final double DEGREES_PER_PIXEL = 0.4;
    private static final double PIXELS_PER_KEY = 20;
    private static final Interval DISTANCES = new Interval(0.03, 12);

    private final Runnable redraw;
    private Vec2 turn = new Vec2(0, 0);
    private Vec2 pan = new Vec2(0, 0);
    private double distance = 1;
    private Vec2 pointer = new Vec2(0, 0);
    private double basePitch;

    Observer(Region view, Runnable redraw) {
        this.redraw = redraw;
        view.setOnMousePressed(event -> {
            pointer = new Vec2(event.getX(), event.getY());
            if (event.getClickCount() == 2) {
                reset();
                redraw.run();
            }
        });
        view.setOnMouseDragged(event -> {
            Vec2 now = new Vec2(event.getX(), event.getY());
            drag(now.minus(pointer), !event.isPrimaryButtonDown() || event.isShiftDown(), view.getHeight());
            pointer = now;
        });
        view.setOnScroll(event -> zoom(event.getDeltaY()));
        view.setOnKeyPressed(event -> {
            Vec2 arrow = Arrows.direction(event);
            if (arrow != null) {
                drag(arrow.times(PIXELS_PER_KEY), event.isShiftDown(), view.getHeight());
                event.consume();
            }
        });
        view.setOnKeyTyped(
                event -> zoom(event.getCharacter().equals("-") ? -40 : "+=".contains(event.getCharacter()) ? 40 : 0));
    }

    void reset() {
        turn = new Vec2(0, 0);
        pan = new Vec2(0, 0);
        distance = 1;
    }

    Pose apply(Pose pose) {
        basePitch = pose.orbit().pitch();
        Vec3 position = pose.position();
        return new Pose(
                pose.displayFromWorld(),
                pose.orbit().turned(turn.x(), turn.y()),
                position.plus(Sketch.flat(pan.times(position.z()))).with(2, position.z() * distance));
    }

    private void drag(Vec2 pixels, boolean panning, double height) {
        if (panning) {
            double unitsPerPixel = 2 * Math.tan(Math.toRadians(Orbit.FIELD_OF_VIEW) / 2) * distance / height;
            pan = pan.plus(-pixels.x() * unitsPerPixel, pixels.y() * unitsPerPixel);
        } else {
            Orbit turned = new Orbit(turn.x(), basePitch + turn.y())
                    .turned(-pixels.x() * DEGREES_PER_PIXEL, pixels.y() * DEGREES_PER_PIXEL);
            turn = new Vec2(turned.yaw(), turned.pitch() - basePitch);
        }
        redraw.run();
    }

    private void zoom(double wheel) {
        distance = DISTANCES.clamp(distance * Math.exp(-wheel / 300));
        redraw.run();
    }
}
