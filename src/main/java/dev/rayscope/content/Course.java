package dev.rayscope.content;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.Yaml;
import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.lesson.Topic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The lessons, in the order of lessons/course.yaml. Each is read when it is first needed. */
public final class Course {
    private final Map<String, Lazy<Lesson>> lessons = new LinkedHashMap<>();

    public Course(List<Topic> topics) {
        Yaml course = Yaml.readBuiltIn("lessons/course.yaml");
        course.allowOnly("lessons");
        for (String id : course.get("lessons").texts()) {
            lessons.put(id, new Lazy<>(() -> new Lesson(id, topics)));
        }
    }

    public List<String> ids() {
        return List.copyOf(lessons.keySet());
    }

    public List<Lesson> lessons() {
        return lessons.values().stream().map(Lazy::get).toList();
    }

    public Lesson first() {
        return lesson(ids().get(0));
    }

    public Lesson lesson(String id) {
        Lazy<Lesson> lesson = lessons.get(id);
        if (lesson == null) {
            throw BadInputException.unknown("lesson", id, ids());
        }
        return lesson.get();
    }
}
