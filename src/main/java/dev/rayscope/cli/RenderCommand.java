package dev.rayscope.cli;

import static java.util.Objects.requireNonNullElse;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.ReadOptions;
import dev.rayscope.assets.UserFiles;
import dev.rayscope.content.Lesson;
import dev.rayscope.content.Page;
import dev.rayscope.export.Palette;
import dev.rayscope.export.Png;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Stopwatch;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.Figures;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Draws a step's figure as a PNG file, with no display.")
final class RenderCommand implements Runnable {
    private static final Kind.Whole WIDTHS = new Kind.Whole(200, 4000);

    @Mixin
    private LessonOptions options = new LessonOptions();

    @Option(names = "--step", paramLabel = "ID", description = "The step to draw; the first by default.")
    private @Nullable String step;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "The file to write.")
    private Path output = Path.of("");

    @Option(
            names = "--figure",
            paramLabel = "camera|outside|diagram|map",
            description = "Which figure to draw; the step's main one by default.")
    private Figures.@Nullable Which figure;

    @Option(names = "--theme", paramLabel = "light|dark", description = "The colours; light by default.")
    private Palette palette = Palette.LIGHT;

    @Option(names = "--width", paramLabel = "PIXELS", description = "The picture's width; 1200 by default.")
    private String width = "1200";

    private final Context context;

    RenderCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        if (!UserFiles.extension(output).equals("png")) {
            throw new BadInputException(output.toString(), "the picture is a PNG, so its name must end in .png");
        }
        int pixels = BadInputException.at("--width " + width, () -> WIDTHS.parse(width));
        Lesson lesson = options.lesson(context.course());
        Values values =
                options.setup(lesson, new ModelLibrary(ReadOptions.QUIET)).values();
        Page page = new Page(lesson, values, LessonOptions.step(lesson, step), Stopwatch.REAL);
        Png.write(
                BadInputException.at(
                        "--figure",
                        () -> Png.of(
                                page.figures(),
                                requireNonNullElse(
                                        figure, lesson.step(page.step().id()).figure()),
                                palette,
                                pixels)),
                output);
        context.out().println("Wrote " + output);
    }
}
