package dev.rayscope.lesson.figure;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.Values;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A place in a flat figure that can be dragged, within a reach of it, and what pressing at a point and dragging to one
 * do. In a camera's figure, {@code hover} gives marks in the world that follow the pointer.
 */
public record Handle(
        Vec2 at,
        double reach,
        BiFunction<Values, Vec2, Values> press,
        BiFunction<Values, Vec2, Values> drag,
        Function<Vec2, List<Mark>> hover) {
    public Handle(Vec2 at, double reach, BiFunction<Values, Vec2, Values> drag) {
        this(at, reach, drag, drag, pointer -> List.of());
    }
}
