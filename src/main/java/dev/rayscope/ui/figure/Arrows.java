package dev.rayscope.ui.figure;

import dev.rayscope.core.math.Vec2;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The arrow keys as directions on the screen. */
public final class Arrows {
    private Arrows() {}

    /** Null for any other key. */
    public static @Nullable Vec2 direction(KeyEvent event) {
        return switch (event.getCode()) {
            case LEFT, KP_LEFT -> new Vec2(-1, 0);
            case RIGHT, KP_RIGHT -> new Vec2(1, 0);
            case UP, KP_UP -> new Vec2(0, -1);
            case DOWN, KP_DOWN -> new Vec2(0, 1);
            default -> null;
        };
    }
}
