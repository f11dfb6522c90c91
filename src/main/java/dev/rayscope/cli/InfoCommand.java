package dev.rayscope.cli;

import dev.rayscope.assets.Documents;
import dev.rayscope.assets.ImageFile;
import dev.rayscope.assets.ModelFile;
import dev.rayscope.assets.ReadOptions;
import dev.rayscope.assets.UserFiles;
import dev.rayscope.core.geometry.Mesh;
import dev.rayscope.lesson.Quantity;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Prints the facts of a model or an image.")
final class InfoCommand implements Runnable {
    @Parameters(
            paramLabel = "FILE",
            description = "A model (OBJ, glTF, GLB, FBX, COLLADA, STL, PLY, the book's .txt or .m3d) or an image.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Prints JSON, with numbers unrounded.")
    private boolean json;

    private final Context context;

    InfoCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        Map<String, Object> facts = ImageFile.EXTENSIONS.contains(UserFiles.extension(file)) ? image() : model();
        if (json) {
            Json.println(facts, context.out());
        } else {
            context.out().println(file);
            facts.forEach((name, fact) -> TraceCommand.printNamed(name, Quantity.brief(fact), context.out()));
        }
    }

    private Map<String, Object> model() {
        ModelFile model = ModelFile.read(file, ReadOptions.GEOMETRY);
        Mesh mesh = model.mesh();
        return Documents.map(
                "triangles",
                mesh.triangleCount(),
                "area",
                mesh.area(),
                "bounds",
                Documents.map("min", mesh.bounds().min(), "max", mesh.bounds().max()),
                "joints",
                model.joints(),
                "clips",
                model.clips());
    }

    private Map<String, Object> image() {
        ImageFile image = ImageFile.read(file);
        IntSummaryStatistics values = image.firstChannel();
        return Documents.map(
                "width",
                image.width(),
                "height",
                image.height(),
                "bits",
                image.bits(),
                "min",
                values.getMin(),
                "max",
                values.getMax());
    }
}
