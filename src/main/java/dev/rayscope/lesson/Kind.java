package dev.rayscope.lesson;

import dev.rayscope.assets.Names;
import dev.rayscope.assets.Numbers;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec2;
import dev.rayscope.core.math.Vec3;
import java.util.List;

/** What sort of value a parameter holds: its text form, and so the control that edits it. */
public sealed interface Kind<T> {
    /** Throws an IllegalArgumentException that says what is wrong with the text. */
    T parse(String text);

    String format(T value);

    /** A number. The range is its slider's; a typed value may go beyond. */
    record Real(double min, double max) implements Kind<Double> {
        @Override
        public Double parse(String text) {
            return Numbers.parse(text);
        }

        @Override
        public String format(Double value) {
            return Numbers.exact(value);
        }
    }

    /** A number that must keep within its range. */
    record Bounded(double min, double max) implements Kind<Double> {
        @Override
        public Double parse(String text) {
            double value = Numbers.parse(text);
            Checks.require(
                    min <= value && value <= max,
                    "it must be from " + Numbers.brief(min, 6) + " to " + Numbers.brief(max, 6));
            return value;
        }

        @Override
        public String format(Double value) {
            return Numbers.exact(value);
        }
    }

    /** A whole number within a range. */
    record Whole(int min, int max) implements Kind<Integer> {
        @Override
        public Integer parse(String text) {
            double value = Numbers.parse(text);
            Checks.require(
                    value % 1 == 0 && min <= value && value <= max,
                    "it must be a whole number from " + min + " to " + max);
            return (int) value;
        }

        @Override
        public String format(Integer value) {
            return value.toString();
        }
    }

    /** Seconds within a loop, which the window can play. */
    record Time(double length) implements Kind<Double> {
        @Override
        public Double parse(String text) {
            double seconds = Numbers.parse(text);
            Checks.requireUsable("the time", seconds);
            return seconds;
        }

        @Override
        public String format(Double value) {
            return Numbers.exact(value);
        }
    }

    /** Two numbers, which a key nudges by the step. */
    record Point(double step) implements Kind<Vec2> {
        public static final Point PIXEL = new Point(1);

        @Override
        public Vec2 parse(String text) {
            double[] xy = Numbers.parseList(text, 2);
            Checks.requireUsable("each number", xy);
            return new Vec2(xy[0], xy[1]);
        }

        @Override
        public String format(Vec2 value) {
            return Numbers.exact(value.x()) + "," + Numbers.exact(value.y());
        }
    }

    record Vector() implements Kind<Vec3> {
        @Override
        public Vec3 parse(String text) {
            double[] xyz = Numbers.parseList(text, 3);
            return new Vec3(xyz[0], xyz[1], xyz[2]);
        }

        @Override
        public String format(Vec3 value) {
            return Numbers.exact(value.x()) + "," + Numbers.exact(value.y()) + "," + Numbers.exact(value.z());
        }
    }

    record Choice(List<String> options) implements Kind<String> {
        @Override
        public String parse(String text) {
            return Names.choose(options, text);
        }

        @Override
        public String format(String value) {
            return value;
        }
    }

    record Text() implements Kind<String> {
        @Override
        public String parse(String text) {
            return text;
        }

        @Override
        public String format(String value) {
            return value;
        }
    }

    record Flag() implements Kind<Boolean> {
        @Override
        public Boolean parse(String text) {
            return Names.parseFlag(text);
        }

        @Override
        public String format(Boolean value) {
            return value.toString();
        }
    }
}
