package dev.rayscope.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rayscope.assets.Documents;
import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.Names;
import dev.rayscope.assets.SceneFile;
import dev.rayscope.assets.UserFiles;
import dev.rayscope.assets.Yaml;
import dev.rayscope.lesson.Kind;
import dev.rayscope.lesson.Values;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The whole state of the window: the lesson that is open, the theme, and where each visited lesson was left. */
public record Workspace(String lesson, boolean dark, Map<String, Bookmark> lessons) {
    /** A place in one lesson. */
    public record Bookmark(Lesson lesson, String step, Setup setup) {
        public static Bookmark atStart(Lesson lesson, Setup setup) {
            return new Bookmark(lesson, lesson.stepIds().get(0), setup);
        }
    }

    public static final String EXTENSION = "rayscope";

    private static final String FORMAT = "rayscope-state";
    private static final int VERSION = 1;

    public Workspace {
        lessons = Collections.unmodifiableMap(new LinkedHashMap<>(lessons));
    }

    /** What a new user sees. */
    public static Workspace fresh(Course course, ModelLibrary models) {
        return new Workspace("", true, Map.of())
                .with(Bookmark.atStart(course.first(), course.first().initial(models)));
    }

    /** Open at the bookmark. */
    public Workspace with(Bookmark bookmark) {
        Map<String, Bookmark> changed = new LinkedHashMap<>(lessons);
        changed.put(bookmark.lesson.id(), bookmark);
        return new Workspace(bookmark.lesson.id(), dark, changed);
    }

    public Bookmark current() {
        return requireNonNull(lessons.get(lesson));
    }

    /** Whether a YAML file is a saved state, and not a scene. */
    public static boolean isState(Yaml yaml) {
        return yaml.find("format").isPresent();
    }

    public static Workspace read(Path file, Course course, ModelLibrary models) {
        Yaml yaml = Yaml.read(file);
        Yaml format = yaml.get("format");
        format.checked(() -> Names.choose(List.of(FORMAT), format.text()));
        yaml.requireVersion(VERSION);
        yaml.allowOnly("format", "version", "lesson", "theme", "lessons");
        Map<String, Bookmark> lessons = new LinkedHashMap<>();
        yaml.get("lessons").entries().forEach((id, saved) -> {
            Lesson lesson = course.lesson(saved.checked(() -> Names.choose(course.ids(), id)));
            saved.allowOnly("step", "preset", "mistake", "image", "scene", "set");
            Values values = lesson.values(saved, SceneFile.folderOf(file), models)
                    .withMistake(saved.find("mistake")
                            .map(mistake -> choice(mistake, lesson.mistakeIds()))
                            .orElse(null));
            Setup setup = new Setup(choice(saved.get("preset"), lesson.presetIds()), values);
            lessons.put(lesson.id(), new Bookmark(lesson, choice(saved.get("step"), lesson.stepIds()), setup));
        });
        boolean dark = choice(yaml.get("theme"), List.of("dark", "light")).equals("dark");
        return new Workspace(choice(yaml.get("lesson"), List.copyOf(lessons.keySet())), dark, lessons);
    }

    private static String choice(Yaml yaml, List<String> options) {
        return yaml.checked(() -> Names.choose(options, yaml.text()));
    }

    public void write(Path file) {
        Map<String, Object> saved = new LinkedHashMap<>();
        lessons.forEach((id, bookmark) -> saved.put(id, document(bookmark, SceneFile.folderOf(file))));
        String text = Yaml.write(Documents.map(
                "format",
                FORMAT,
                "version",
                VERSION,
                "lesson",
                lesson,
                "theme",
                dark ? "dark" : "light",
                "lessons",
                saved));
        UserFiles.writeAtomically(file, text.getBytes(UTF_8));
    }

    private static Map<String, Object> document(Bookmark bookmark, Path folder) {
        Values values = bookmark.setup.values();
        Map<String, Object> set = Documents.map("click", Kind.Point.PIXEL.format(values.click()));
        // A setting can outlive what it names, such as an object; its parameter knows what it means now.
        bookmark.lesson.params(values).stream()
                .filter(param -> values.settings().containsKey(param.id()))
                .forEach(param -> set.put(param.id(), param.text(values)));
        Map<String, Object> document = Documents.map("step", bookmark.step, "preset", bookmark.setup.preset());
        if (values.mistake() != null) {
            document.put("mistake", values.mistake());
        }
        if (values.image() != null) {
            document.put("image", UserFiles.nameFrom(folder, values.image().file()));
        }
        document.putAll(Documents.map("set", set, "scene", SceneFile.write(values.scene(), folder)));
        return document;
    }
}
