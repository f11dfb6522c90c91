package dev.rayscope.lesson;

/** What figures need from outside: the lesson's words, and a way to measure times. */
public record Studio(Words words, Stopwatch stopwatch) {}
