package dev.rayscope.assets;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * How to read a model: whether to decode its textures, who hears of things that were left out, and who hears how much
 * of the file has been read. Either listener may cancel by throwing a CancellationException.
 */
public record ReadOptions(boolean textures, Consumer<String> notices, DoubleConsumer progress) {
    /** For work that never looks at a surface. */
    public static final ReadOptions GEOMETRY = new ReadOptions(false, notice -> {}, fraction -> {});

    /** Reads everything, and reports nothing. */
    public static final ReadOptions QUIET = new ReadOptions(true, notice -> {}, fraction -> {});
}
