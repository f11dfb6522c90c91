package dev.rayscope.lesson.figure;

import java.util.List;

/** The contents of a 3D figure, in world space: marks behind the solids, the solids, and marks over them. */
public record Scenery(List<Mark> ground, List<Solid> solids, List<Mark> marks) {}
