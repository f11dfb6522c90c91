package dev.rayscope.cli;

import dev.rayscope.content.Course;
import dev.rayscope.content.Launch;
import java.io.PrintWriter;
import java.util.Optional;

/** What commands need from the program round them. */
public record Context(Course course, Window window, PrintWriter out) {
    /** The window, as far as the command line knows it. */
    public interface Window {
        /** Returns once it is closed, or at once with the reason why it cannot open. */
        Optional<String> open(Launch launch);
    }
}
