package dev.rayscope.bench;

import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.ReadOptions;
import dev.rayscope.core.geometry.Model;
import dev.rayscope.tools.MakeModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** Test models of any size. */
final class Knots {
    private Knots() {}

    /** A knot with about so many triangles, if the text is a number; else the model at that path. */
    static Model orFile(String text) throws IOException {
        ModelLibrary models = new ModelLibrary(ReadOptions.GEOMETRY);
        if (!text.matches("\\d+")) {
            return models.read(Path.of(text));
        }
        Path folder = Files.createTempDirectory("knot");
        try {
            return models.read(MakeModels.writeKnot(Integer.parseInt(text), folder));
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }
}
