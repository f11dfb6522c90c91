package dev.rayscope.lesson;

/** What figures need from outside: the lesson's words, a way to measure times, and whether the user is dragging. */
public record Studio(Words words, Stopwatch stopwatch, boolean preview) {}
