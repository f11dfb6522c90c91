package dev.rayscope.content;

import dev.rayscope.lesson.Param;
import dev.rayscope.lesson.Quantity;
import dev.rayscope.lesson.Step;
import dev.rayscope.lesson.Stopwatch;
import dev.rayscope.lesson.Studio;
import dev.rayscope.lesson.Values;
import dev.rayscope.lesson.figure.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/** Everything that one step shows, for one set of values. The text and its numbers are always the right ones. */
public final class Page {
    /** A quantity that the mistake changes. */
    public record Difference(String step, String name, Quantity right, Quantity wrong) {}

    private final Lesson lesson;
    private final Values values;
    private final int index;
    private final Step step;
    private final List<Param> params;
    private final Scope scope;
    private final Figures figures;
    private final List<Difference> differences = new ArrayList<>();

    public Page(Lesson lesson, Values values, String stepId, Stopwatch stopwatch) {
        this(lesson, values, stepId, stopwatch, false);
    }

    /** A preview draws its pictures smaller, to keep up with a drag. */
    public Page(Lesson lesson, Values values, String stepId, Stopwatch stopwatch, boolean preview) {
        this.lesson = lesson;
        this.values = values;
        lesson.step(stepId);
        index = lesson.stepIds().indexOf(stepId);
        List<Step> right = measuredAt(index, lesson.steps(values.withMistake(null)), preview);
        List<Step> shown = values.mistake() == null ? right : measuredAt(index, lesson.steps(values), preview);
        step = right.get(index);
        params = lesson.params(values);
        scope = new Scope(right, index, values, params);
        figures = shown.get(index).figures().apply(new Studio(lesson.words(), stopwatch, preview));
        for (int i = 0; i < right.size(); i++) {
            compare(right.get(i), shown.get(i));
        }
    }

    private static List<Step> measuredAt(int index, List<Step> steps, boolean preview) {
        return IntStream.range(0, steps.size())
                .mapToObj(i -> i == index ? steps.get(i).measured(preview) : steps.get(i))
                .toList();
    }

    private void compare(Step right, Step wrong) {
        right.quantities().forEach((name, quantity) -> {
            Quantity other =
                    wrong.quantities().getOrDefault(name, new Quantity(null, quantity.role(), quantity.digits()));
            if (quantity.differsFrom(other)) {
                differences.add(new Difference(right.id(), name, quantity, other));
            }
        });
    }

    public Lesson lesson() {
        return lesson;
    }

    public Values values() {
        return values;
    }

    public int index() {
        return index;
    }

    public Step step() {
        return step;
    }

    public Figures figures() {
        return figures;
    }

    public List<Param> params() {
        return params;
    }

    /** In the order in which the lesson works them out, so the first is where the mistake starts. */
    public List<Difference> differences() {
        return differences;
    }

    public String title() {
        return lesson.titleOf(step.id());
    }

    public List<Block> text() {
        return Prose.of(lesson.script().section(step.id()), scope, figures.tables());
    }

    /** The symptom and the repair of the mistake that is on, if one is. */
    public List<Block> mistakeText() {
        String mistake = values.mistake();
        return mistake == null ? List.of() : Prose.of(lesson.script().section(mistake), scope, figures.tables());
    }

    /** The few parameters that matter at this step. An id may hold a value, as in {{object}}.scale. */
    public List<Param> controls() {
        return lesson.step(step.id()).controls().stream()
                .map(id -> TexValues.VALUE
                        .matcher(id)
                        .replaceAll(match -> Matcher.quoteReplacement(
                                scope.get(match.group(2)).text())))
                .flatMap(id -> params.stream().filter(param -> param.id().equals(id)))
                .toList();
    }

    public List<Excerpt> code() {
        return lesson.step(step.id()).code().stream().map(Excerpt::of).toList();
    }

    public List<Excerpt> wrongCode() {
        String mistake = values.mistake();
        return mistake == null
                ? List.of()
                : lesson.mistake(mistake).code().stream().map(Excerpt::of).toList();
    }
}
