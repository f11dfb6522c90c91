package dev.rayscope.content;

import dev.rayscope.assets.BadInputException;
import dev.rayscope.assets.ModelLibrary;
import dev.rayscope.assets.Names;
import dev.rayscope.assets.SceneFile;
import dev.rayscope.assets.TextFiles;
import dev.rayscope.assets.UserFiles;
import dev.rayscope.assets.Yaml;
import dev.rayscope.core.geometry.Lazy;
import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.SceneParams;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Topic;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.Words;
import dev.rayscope.lesson.figure.Figures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A topic with its folder of lessons/: the order of its steps, its presets and its words. */
public final class Lesson {
    /** The controls and the source excerpts that go with a step, and which of its figures is the main one. */
    public record StepPlan(List<String> controls, List<String> code, Figures.Which figure) {}

    /** The preset that shows a mistake, the excerpts of its wrong code, and the mistake that its repair uncovers. */
    public record MistakePlan(
            String witness, List<String> code, @Nullable String uncovers) {}

    private final String id;
    private final Topic topic;
    private final Words words;
    private final Lazy<Script> script;
    private final Map<String, StepPlan> steps = new LinkedHashMap<>();
    private final Map<String, Yaml> presets;
    private final Map<String, MistakePlan> mistakes = new LinkedHashMap<>();

    Lesson(String id, List<Topic> topics) {
        this.id = id;
        String folder = "lessons/" + id + "/";
        Yaml yaml = Yaml.readBuiltIn(folder + "lesson.yaml");
        yaml.allowOnly("topic", "steps", "presets", "mistakes");
        Yaml topicId = yaml.get("topic");
        topic = topics.stream()
                .filter(each -> each.id().equals(topicId.text()))
                .findFirst()
                .orElseThrow(() -> topicId.fail("there is no such topic"));
        words = Words.parse(TextFiles.readBuiltIn(folder + "en.properties"));
        script = new Lazy<>(() -> new Script(folder + "en.md"));
        presets = yaml.get("presets").entries();
        yaml.get("steps").entries().forEach((step, plan) -> {
            plan.allowOnly("controls", "code", "figure");
            Figures.Which figure = plan.find("figure")
                    .map(name -> name.checked(() -> Names.parse(Figures.Which.class, name.text())))
                    .orElse(Figures.Which.OUTSIDE);
            steps.put(
                    step,
                    new StepPlan(plan.get("controls").texts(), plan.get("code").texts(), figure));
        });
        yaml.get("mistakes").entries().forEach((mistake, plan) -> {
            plan.allowOnly("witness", "code", "uncovers");
            plan.checked(() -> Names.choose(topic.mistakes(), mistake));
            String witness = plan.checked(
                    () -> Names.choose(presetIds(), plan.get("witness").text()));
            mistakes.put(
                    mistake,
                    new MistakePlan(
                            witness,
                            plan.get("code").texts(),
                            plan.find("uncovers")
                                    .map(next -> next.checked(() -> Names.choose(topic.mistakes(), next.text())))
                                    .orElse(null)));
        });
    }

    public String id() {
        return id;
    }

    public String title() {
        return words.get("title");
    }

    public Topic topic() {
        return topic;
    }

    /** Throws if nothing is edited in this lesson. */
    public Topic.Editor editor() {
        return topic.editor().orElseThrow(() -> new BadInputException(id, "this lesson has no terrain to edit"));
    }

    public Words words() {
        return words;
    }

    public String thumbnail() {
        return "lessons/" + id + "/thumbnail.png";
    }

    Script script() {
        return script.get();
    }

    /** The heading of a step or a mistake. */
    public String titleOf(String section) {
        return script().section(section).title();
    }

    /** A quantity's name in words, if the lesson has some for it. */
    public String labelOf(String quantity) {
        return words.has("quantity." + quantity) ? words.get("quantity." + quantity) : quantity;
    }

    public List<String> stepIds() {
        return List.copyOf(steps.keySet());
    }

    public List<String> presetIds() {
        return List.copyOf(presets.keySet());
    }

    public List<String> mistakeIds() {
        return List.copyOf(mistakes.keySet());
    }

    public StepPlan step(String step) {
        return known(steps, "step", step);
    }

    public MistakePlan mistake(String mistake) {
        return known(mistakes, "mistake", mistake);
    }

    private static <T> T known(Map<String, T> map, String kind, String id) {
        T value = map.get(id);
        if (value == null) {
            throw BadInputException.unknown(kind, id, map.keySet());
        }
        return value;
    }

    /** The lesson as it first opens. */
    public Setup initial(ModelLibrary models) {
        return preset(presetIds().get(0), models);
    }

    public Setup preset(String preset, ModelLibrary models) {
        Yaml yaml = known(presets, "preset", preset);
        yaml.allowOnly("scene", "set");
        return new Setup(preset, values(yaml, Path.of(""), models));
    }

    /** Reads {@code scene} and {@code set}, as presets and saved states have them. */
    Values values(Yaml yaml, Path folder, ModelLibrary models) {
        List<Assignment> assignments = new ArrayList<>();
        yaml.find("set")
                .ifPresent(set -> set.entries()
                        .forEach((name, value) -> assignments.add(new Assignment(
                                name,
                                value.isList() ? String.join(",", value.texts()) : value.text(),
                                value.place()))));
        Values.Image image = yaml.find("image")
                .map(name -> name.located(() -> Opening.image(UserFiles.resolve(folder, name.text()))))
                .orElse(null);
        return Assignment.applyAll(
                assignments,
                Values.of(SceneFile.read(yaml.get("scene"), folder, models)).withImage(image),
                this::params);
    }

    public List<Param> params(Values values) {
        return Stream.concat(SceneParams.of(values.scene()).stream(), topic.params(values).stream())
                .toList();
    }

    /** The lesson function, in this lesson's order of steps. */
    public List<Step> steps(Values values) {
        Map<String, Step> computed = topic.steps(values).stream().collect(Collectors.toMap(Step::id, step -> step));
        return steps.keySet().stream()
                .map(step -> known(computed, "step", step))
                .toList();
    }
}
