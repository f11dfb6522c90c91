package dev.rayscope.assets;

import dev.rayscope.core.geometry.MeshBuilder;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.math.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.util.StringTokenizer;

/** The words of one of the book's text formats, one at a time, whatever the line breaks. */
final class BookWords {
    private final ModelLines lines;
    private String line = "";
    private StringTokenizer words = new StringTokenizer("");

    BookWords(String file, InputStream stream) {
        lines = new ModelLines(file, stream);
    }

    /** Says what was wanted if the file ends first. */
    String next(String wanted) throws IOException {
        while (!words.hasMoreTokens()) {
            String read = lines.readLine();
            if (read == null) {
                throw fail("the file ends where " + wanted + " should be, so it is cut off");
            }
            line = read;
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

    /** A heading between rows of asterisks. */
    void section(String name) throws IOException {
        String found = next("the heading " + name);
        if (!found.replace("*", "").equalsIgnoreCase(name)) {
            throw fail("expected the heading " + name + " and found " + Numbers.quote(found));
        }
    }

    /** What follows the colon on the current line, which is then done with. */
    String restOfLine() {
        words = new StringTokenizer("");
        return line.substring(line.indexOf(':') + 1).strip();
    }

    Vec3 labelled(String label) throws IOException {
        expect(label);
        return vector("a number of " + label);
    }

    double[] numbers(int count, String wanted) throws IOException {
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = number(wanted);
        }
        return numbers;
    }

    void triangle(MeshBuilder mesh, long vertices) throws IOException {
        mesh.triangle((int) below(vertices, "an index"), (int) below(vertices, "an index"), (int)
                below(vertices, "an index"));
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
