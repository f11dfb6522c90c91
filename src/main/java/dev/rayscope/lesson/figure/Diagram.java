package dev.rayscope.lesson.figure;

import java.util.List;

/** A flat drawing on a sheet of a fixed size, with y running down. Its marks have z = 0. */
public record Diagram(String title, List<Mark> marks) {
    public static final double WIDTH = 400;
    public static final double HEIGHT = 270;
}
