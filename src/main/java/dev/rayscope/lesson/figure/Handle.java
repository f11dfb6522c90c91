package dev.rayscope.lesson.figure;

import dev.rayscope.core.math.Vec2;
import dev.rayscope.lesson.Values;
import java.util.function.BiFunction;

/** A place in a flat figure that can be dragged, within a reach of it, and what dragging it to a point does. */
public record Handle(Vec2 at, double reach, BiFunction<Values, Vec2, Values> drag) {}
