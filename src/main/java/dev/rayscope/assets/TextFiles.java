package dev.rayscope.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Reads UTF-8 text, with or without a byte-order mark. */
public final class TextFiles {
    static final String NOT_UTF_8 = "it is not UTF-8 text (UTF-16, perhaps); save it as UTF-8";

    private TextFiles() {}

    public static String read(Path file, int mostMegabytes) {
        try (InputStream stream = UserFiles.open(file, mostMegabytes)) {
            return read(stream);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    public static String readBuiltIn(String name) {
        try (InputStream stream = UserFiles.builtIn(name)) {
            return read(stream);
        } catch (IOException e) {
            throw BadInputException.of(name, e);
        }
    }

    private static String read(InputStream stream) throws IOException {
        return withoutMark(UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(stream.readAllBytes()))
                .toString());
    }

    static String withoutMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
