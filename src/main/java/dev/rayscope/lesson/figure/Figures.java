package dev.rayscope.lesson.figure;

import java.util.Map;

/** A step's pictures: the one to click, the scene from outside, a diagram, and the tables that its text may place. */
public record Figures(CameraFigure camera, SpaceFigure outside, Diagram diagram, Map<String, Table> tables) {}
