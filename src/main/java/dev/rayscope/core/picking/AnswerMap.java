package dev.rayscope.core.picking;

import dev.rayscope.core.math.Interval;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Viewport;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Where two ways of picking disagree, sampled at pixel centres on an even grid over the viewport. */
public final class AnswerMap {
    /** Says whether the answer at a click changes. */
    public interface Comparison {
        boolean differs(Vec2 click);
    }

    private static final int SAMPLES = 30_000;

    private final int columns;
    private final int rows;
    private final boolean[] changed;

    /** Rows run in parallel, and each asks for a comparison of its own, since a faulty picker may keep state. */
    public AnswerMap(Viewport viewport, Supplier<Comparison> comparisons) {
        double spacing = Math.max(1, Math.sqrt(viewport.width() * viewport.height() / SAMPLES));
        Interval count = new Interval(1, 1024);
        columns = (int) count.clamp(Math.rint(viewport.width() / spacing));
        rows = (int) count.clamp(Math.rint(viewport.height() / spacing));
        changed = new boolean[columns * rows];
        IntStream.range(0, rows).parallel().forEach(row -> {
            Comparison comparison = comparisons.get();
            for (int column = 0; column < columns; column++) {
                Vec2 fraction = new Vec2((column + 0.5) / columns, (row + 0.5) / rows);
                changed[row * columns + column] = comparison.differs(viewport.pixelCentre(viewport.at(fraction)));
            }
        });
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public boolean changed(int column, int row) {
        return changed[row * columns + column];
    }

    public int samples() {
        return changed.length;
    }

    public int changedCount() {
        return (int) IntStream.range(0, changed.length).filter(i -> changed[i]).count();
    }
}
