package dev.rayscope.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import org.jspecify.annotations.Nullable;

/** The lines of a model in a text format. Only numbers matter there, so odd bytes in comments are let through. */
class ModelLines extends LineNumberReader {
    private final String file;

    ModelLines(String file, InputStream stream) {
        super(new InputStreamReader(stream, UTF_8), 1 << 16);
        this.file = file;
    }

    @Override
    public @Nullable String readLine() throws IOException {
        boolean first = getLineNumber() == 0;
        String line = super.readLine();
        if (line != null && line.indexOf(0) >= 0) {
            throw fail(TextFiles.NOT_UTF_8);
        }
        return line != null && first ? TextFiles.withoutMark(line) : line;
    }

    final BadInputException fail(String cause) {
        return BadInputException.atLine(file, Math.max(1, getLineNumber()), cause);
    }
}
