package dev.rayscope.lesson.figure;

/** What can stand beside the camera's picture: the scene from outside, or a second picture to compare with. */
public sealed interface SceneFigure permits CameraFigure, SpaceFigure {}
