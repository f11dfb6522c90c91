package dev.rayscope.cli;

import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.ReadOptions;
import dev.rayscope.content.Launch;
import dev.rayscope.content.Lesson;
import dev.rayscope.content.Workspace;
import dev.rayscope.lesson.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Opens the window on a lesson.")
final class OpenCommand implements Runnable {
    @Mixin
    private LessonOptions options = new LessonOptions();

    @Option(names = "--step", paramLabel = "ID", description = "The step to open; the first by default.")
    private @Nullable String step;

    private final Context context;

    OpenCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        Lesson lesson = options.lesson(context.course());
        String stepId = LessonOptions.step(lesson, step);
        open(
                context,
                (models, last) ->
                        Optional.of(last.with(new Workspace.Bookmark(lesson, stepId, options.setup(lesson, models)))));
    }

    /** Where no window can open, prints what it would have shown, and why. */
    static void open(Context context, Launch launch) {
        context.window().open(launch).ifPresent(reason -> {
            ModelLibrary models = new ModelLibrary(ReadOptions.QUIET);
            Workspace fresh = Workspace.fresh(context.course(), models);
            Workspace.Bookmark bookmark =
                    launch.workspace(models, fresh).orElse(fresh).current();
            TraceCommand.print(bookmark.lesson(), bookmark.setup().values(), context.out());
            context.out().println(Words.INTERFACE.get("noWindow", reason));
        });
    }
}
