package dev.rayscope.topics.terrain.brushes;

import dev.rayscope.assets.Numbers;
import dev.rayscope.core.brushes.Brush;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.terrain.Terrain;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Setting;
import dev.rayscope.lesson.Values;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every stroke so far, as text: a brush and then the points of its path, each ended by a semicolon, as in "raise 14 0.6
 * 0.9 round sand;0 70;5 72;". Points are in samples from the terrain's middle, so they stay put when tiles are added.
 */
final class Strokes {
    static final Setting<String> SETTING = new Setting<>("strokes", new Kind.Text(), "");

    /** Well within what a saved state may hold. */
    private static final int MOST_LETTERS = 1_000_000;

    private static final Kind<Double> COORDINATE = new Kind.Bounded(-2048, 2048);

    /** Hears each entry, and where in the text it ends. */
    interface Reader {
        default void brush(Brush brush, int end) {}

        default void point(Vec2 fromMiddle, int end) {}
    }

    private Strokes() {}

    /** The masks come first, since strokes name them. */
    static List<Param> params() {
        return Stream.of(MaskLibrary.SETTING, SETTING)
                .map(setting -> Param.of(
                        setting.id(),
                        setting.kind(),
                        setting::in,
                        (values, text) -> checked(setting.set(values, text))))
                .toList();
    }

    private static Values checked(Values values) {
        String text = fitting(SETTING.in(values));
        Checks.require(text.isEmpty() || text.endsWith(";"), "each brush and each point must end with a semicolon");
        Checks.require(text.isEmpty() || Character.isLetter(text.charAt(0)), "the strokes must start with a brush");
        read(text, 0, MaskLibrary.in(values), new Reader() {});
        Tools.checkMasks(values);
        return values;
    }

    private static String fitting(String text) {
        Checks.require(
                text.length() <= MOST_LETTERS,
                "there is no room for more strokes; export the height map, and open it to carry on");
        return text;
    }

    static void read(String text, int from, MaskLibrary library, Reader reader) {
        int start = from;
        while (start < text.length()) {
            int end = text.indexOf(';', start) + 1;
            String[] words = words(text, start, end);
            if (words.length == 2) {
                reader.point(point(words), end);
            } else {
                reader.brush(Tools.brush(words, library), end);
            }
            start = end;
        }
    }

    private static String[] words(String text, int start, int end) {
        return text.substring(start, end - 1).strip().split(" ", -1);
    }

    private static Vec2 point(String[] words) {
        return new Vec2(COORDINATE.parse(words[0]), COORDINATE.parse(words[1]));
    }

    static Vec2 middleOf(Terrain terrain) {
        return new Vec2(terrain.width() - 1, terrain.depth() - 1).times(0.5);
    }

    /** Starts a stroke with the chosen tool. */
    static Values begun(Values values) {
        return SETTING.set(values, fitting(SETTING.in(values) + Tools.brushText(values) + ";"));
    }

    /** Carries the last stroke on, once the point is far enough from its end for another dab. */
    static Values extended(Values values, Vec2 fromMiddle) {
        String text = SETTING.in(values);
        if (text.isEmpty()) {
            return extended(begun(values), fromMiddle);
        }
        String[] last = words(text, text.lastIndexOf(';', text.length() - 2) + 1, text.length());
        if (last.length == 2
                && point(last).minus(fromMiddle).length() < Tools.brush(values).spacing()) {
            return values;
        }
        return SETTING.set(
                values,
                fitting(text + Numbers.decimals(fromMiddle.x(), 1) + " " + Numbers.decimals(fromMiddle.y(), 1) + ";"));
    }
}
