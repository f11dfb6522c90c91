package dev.rayscope.cli;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.ReadOptions;
import dev.rayscope.content.Lesson;
import dev.rayscope.content.Setup;
import dev.rayscope.content.Workspace;
import dev.rayscope.export.HeightPng;
import dev.rayscope.lesson.Topic;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Writes a lesson's sculpted terrain as a 16-bit PNG height map.")
final class ExportCommand implements Runnable {
    @Mixin
    private LessonOptions options = new LessonOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "The file to write.")
    private Path output = Path.of("");

    @Option(
            names = "--state",
            paramLabel = "FILE",
            description = "A saved state to take the strokes from, in place of a preset.")
    private @Nullable Path state;

    private final Context context;

    ExportCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        Lesson lesson = options.lesson(context.course());
        Topic.Editor editor = lesson.editor();
        ModelLibrary models = new ModelLibrary(ReadOptions.QUIET);
        Setup setup = state == null
                ? options.setup(lesson, models)
                : options.changed(saved(state, lesson, models), lesson, models);
        HeightPng.write(editor, setup.values(), output);
        context.out().println("Wrote " + output);
    }

    private Setup saved(Path file, Lesson lesson, ModelLibrary models) {
        Workspace.Bookmark bookmark =
                Workspace.read(file, context.course(), models).lessons().get(lesson.id());
        if (bookmark == null) {
            throw new BadInputException(file.toString(), "it holds nothing of the lesson " + lesson.id());
        }
        return bookmark.setup();
    }
}
