package dev.rayscope.assets;

import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.util.StringTokenizer;

/** The words of one of the book's text formats, one at a time, whatever the line breaks. */
final class BookWords {
    private final ModelLines lines;
    private StringTokenizer words = new StringTokenizer("");

    BookWords(String file, InputStream stream) {
        lines = new ModelLines(file, stream);
    }

    /** Says what was wanted if the file ends first. */
    String next(String wanted) throws IOException {
        while (!words.hasMoreTokens()) {
            String line = lines.readLine();
            if (line == null) {
                throw fail("the file ends where " + wanted + " should be, so it is cut off");
            }
            words = new StringTokenizer(line.replace("{", " { ").replace("}", " } "), " \t:");
        }
        return words.nextToken();
    }

    void expect(String word) throws IOException {
        String found = next("'" + word + "'");
        if (!found.equalsIgnoreCase(word)) {
            throw fail("expected '" + word + "' and found " + Numbers.quote(found));
        }
    }

    void skipPast(String word) throws IOException {
        String found;
        do {
            found = next("'" + word + "'");
        } while (!found.equalsIgnoreCase(word));
    }

    double number(String wanted) throws IOException {
        String word = next(wanted);
        try {
            double value = Numbers.parse(word);
            Checks.requireUsable(wanted, value);
            return value;
        } catch (IllegalArgumentException e) {
            throw fail("expected " + wanted + ", but " + e.getMessage());
        }
    }

    Vec3 vector(String wanted) throws IOException {
        return new Vec3(number(wanted), number(wanted), number(wanted));
    }

    /** A whole number from zero up to, but not including, the limit. */
    long below(long limit, String wanted) throws IOException {
        double value = number(wanted);
        if (value < 0 || value >= limit || value % 1 != 0) {
            throw fail(wanted + " must be a whole number from 0 to " + (limit - 1) + ", not " + Numbers.exact(value));
        }
        return (long) value;
    }

    /** A count after its label, such as "VertexCount: 1860". */
    long count(String label) throws IOException {
        expect(label);
        return below((long) Checks.LARGEST, label);
    }

    void requireWithinLimits(long triangles, long vertices) {
        try {
            ModelFile.requireWithinLimits(triangles, vertices);
        } catch (IllegalArgumentException e) {
            throw fail(String.valueOf(e.getMessage()));
        }
    }

    BadInputException fail(String cause) {
        return lines.fail(cause);
    }
}
